"""What a message straight after "do you have ...?" is about: that thing, and no earlier one."""

from rasa_dua.dialogue import Conversation
from rasa_dua.ranking.matcher.lexicon import NO_WORD, Lexicon
from rasa_dua.ranking.speech_acts import (
    PRONOUN,
    asks_a_price,
    asks_what_is_offered,
    needs_a_referent,
)
from rasa_dua.text import normalise

TELLING = 0.58  # the least rarity of a word that names a thing; "sell" and "offer" have less


def latest_offer(text: str, history: Conversation) -> Conversation:
    """The last exchange, if the bot answered such a question and `text` asks a price; or none."""
    exchange = _enquiry(history)
    is_answered = len(exchange) > 1 and exchange[1].key and not exchange[0].refused
    return exchange if is_answered and asks_a_price(text) else ()


def with_new_thing(text: str, history: Conversation, lexicon: Lexicon) -> str:
    """If only new words named the thing, "how long does it take?" has one for its pronoun."""
    if not (exchange := _enquiry(history)) or not needs_a_referent(text):
        return text
    asked = lexicon.parse(exchange[0].text)
    telling = asked.rarity > TELLING
    if not telling.any() or (asked.ids[telling] != NO_WORD).any():
        return text
    return PRONOUN.sub(asked.words[asked.rarity.argmax()], text, count=1)


def _enquiry(history: Conversation) -> Conversation:
    """The turns from the user's last one on, if that asked what is on offer."""
    asked = max((place for place, turn in enumerate(history) if turn.speaker == "user"), default=0)
    exchange = history[asked:]
    return exchange if exchange and asks_what_is_offered(normalise(exchange[0].text)) else ()
