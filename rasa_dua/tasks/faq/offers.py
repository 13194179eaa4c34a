"""A price that is asked straight after "do you have ...?" is that thing's, and no earlier one's."""

from rasa_dua.dialogue import Conversation
from rasa_dua.ranking.speech_acts import asks_a_price, asks_what_is_offered
from rasa_dua.text import normalise


def latest_offer(text: str, history: Conversation) -> Conversation:
    """The last exchange, if the bot answered such a question and `text` asks a price; or none."""
    asked = max((place for place, turn in enumerate(history) if turn.speaker == "user"), default=0)
    exchange = history[asked:]
    is_answered = len(exchange) > 1 and exchange[1].key and not exchange[0].refused
    is_an_offer = is_answered and asks_what_is_offered(normalise(exchange[0].text))
    return exchange if is_an_offer and asks_a_price(text) else ()
