"""What became of each message of a chat log, which records less than a tracker does."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rasa_dua.data.bank import DEFAULT_RESPONSE, REFUSALS
from rasa_dua.data.chat_logs import timed_conversations_in
from rasa_dua.data.defaults import DID_YOU_MEAN, wording
from rasa_dua.data.exchanges import Exchange, Outcome
from rasa_dua.data.sayable import sayable
from rasa_dua.dialogue import Choice, Conversation, Reply, Turn, texts_of
from rasa_dua.errors import DUAError
from rasa_dua.evaluation.review.bot import ReviewedBot
from rasa_dua.text import normalise

_ASKED, _REFUSED = (name.removeprefix("utter_") for name in (DID_YOU_MEAN, DEFAULT_RESPONSE))


@dataclass(frozen=True)
class LogReader:
    """A reply that is known by its label or its text stands. Otherwise the bot is asked."""

    bot: ReviewedBot
    since: float | None

    def conversations(self, path: Path) -> Iterator[list[Exchange]]:
        for line, time, turns in timed_conversations_in(path):
            if self.since is not None and time is None:
                raise DUAError(
                    f"'{path}', line {line}: --since needs a time. Give each conversation one, as "
                    '"time": "2027-03-01T09:30", or leave --since out.'
                )
            if self.since is None or (time or 0) >= self.since:
                yield self._exchanges(turns, time)

    def _exchanges(self, turns: Conversation, time: float | None) -> list[Exchange]:
        exchanges: list[Exchange] = []
        for place, (turn, after) in enumerate(zip(turns, (*turns[1:], None), strict=False)):
            if turn.speaker == "user":
                reply = after if after and after.speaker == "bot" else Turn("bot", "")
                offered = exchanges[-1].options if exchanges else []
                outcome, answers, options = self._result(turn.text, reply, turns[:place], offered)
                exchanges.append(Exchange(turn.text, time, outcome, reply.text, answers, options))
        return exchanges

    def _result(
        self, text: str, said: Turn, history: Conversation, offered: list[Choice]
    ) -> tuple[Outcome, list[Choice], list[Choice]]:
        """The outcome, the answers and the options."""
        key = said.key or self._keys.get(normalise(said.text))
        if key in (_REFUSED, self._fallback, *REFUSALS):
            return Outcome.REFUSED, [], []
        if key == _ASKED:
            return Outcome.ASKED, [], self._reply(text, history).options
        if text.startswith("/"):
            return Outcome.ANSWERED, [Choice(key or text[1:].partition("{")[0])], []
        if offered and (choice := self.bot.model.chosen(text, offered)):
            return Outcome.ANSWERED, [choice], []
        if key:
            return Outcome.ANSWERED, [Choice(key, confidence=0.0)], []
        reply = self._reply(text, history)
        missed = Outcome.ASKED if reply.options else Outcome.REFUSED
        return Outcome.ANSWERED if reply.answers else missed, reply.answers, reply.options

    def _reply(self, text: str, history: Conversation) -> Reply:
        return sayable(self.bot.reply(text, history))

    @cached_property
    def _fallback(self) -> str:
        return self.bot.model.bank.fallback.utter_action.removeprefix("utter_")

    @cached_property
    def _keys(self) -> dict[str, str]:
        """By the text of each of the bot's replies."""
        bank = self.bot.model.bank
        responses = bank.responses | {_REFUSED: bank.fallback.responses}
        keys = {text: key for key in responses for text in texts_of(responses[key])}
        keys[wording(DID_YOU_MEAN, self.bot.language)] = _ASKED
        return {normalise(text): key for text, key in keys.items()}
