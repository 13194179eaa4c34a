"""Counts served messages as they stream by, and keeps only those that got no answer."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from rasa_dua.data.defaults import declines
from rasa_dua.data.exchanges import Exchange, Outcome
from rasa_dua.data.privacy import masked
from rasa_dua.text import MAX_CHARACTERS


class Miss(NamedTuple):
    """A message that was refused or asked back. Its texts are masked."""

    text: str
    conversation: int
    outcome: Outcome
    before: str  # the bot's last answer or, if it had none, the message before
    chosen: str | None  # the key of the answer that its user then picked


@dataclass
class Traffic:
    conversations: int = 0
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    days: dict[date, Counter[Outcome]] = field(default_factory=lambda: defaultdict(Counter))
    answers: Counter[str] = field(default_factory=Counter)
    misses: list[Miss] = field(default_factory=list)

    @classmethod
    def of(cls, conversations: Iterable[Sequence[Exchange]], since: float | None) -> "Traffic":
        traffic = cls()
        for exchanges in conversations:
            neighbours = zip([None, *exchanges], exchanges, [*exchanges[1:], None], strict=False)
            recent = [n for n in neighbours if since is None or (n[1].time or 0) >= since]
            traffic.conversations += bool(recent)
            for before, exchange, after in recent:
                traffic._add(exchange, None if exchange.starts_session else before, after)
        return traffic

    def _add(self, exchange: Exchange, before: Exchange | None, after: Exchange | None) -> None:
        """A reply to the bot's buttons belongs to the message that was asked back."""
        keys = (answer.key for answer in exchange.answers)
        self.answers.update(key for key in keys if "/" in key or not exchange.is_press)
        if exchange.is_press or (before and _responds(exchange, before)):
            return
        self.outcomes[exchange.outcome] += 1
        if exchange.time is not None:
            self.days[date.fromtimestamp(exchange.time)][exchange.outcome] += 1
        chosen = _chosen(after, exchange) if after else None
        if exchange.outcome == Outcome.ANSWERED or (chosen and _asks_which_item(exchange)):
            return
        text, context = _shown(exchange.text), _shown(_context(before)) if before else ""
        self.misses.append(Miss(text, self.conversations, exchange.outcome, context, chosen))


def _responds(exchange: Exchange, asked: Exchange) -> bool:
    is_declined = asked.outcome == Outcome.ASKED and declines(exchange.text)
    return bool(is_declined or _chosen(exchange, asked))


def _chosen(exchange: Exchange, asked: Exchange) -> str | None:
    """The option that a message picks. A typed choice is certain, unlike a new question."""
    if not exchange.answers or exchange.starts_session:
        return None
    answer = exchange.answers[0]
    is_pick = exchange.is_press or (asked.outcome == Outcome.ASKED and answer.confidence == 1)
    return answer.key if is_pick and any(o.key == answer.key for o in asked.options) else None


def _asks_which_item(asked: Exchange) -> bool:
    """If so, the bot knew the wording already."""
    return len(asked.options) > 1 and len({option.key for option in asked.options}) == 1


def _context(before: Exchange) -> str:
    return before.said if before.outcome == Outcome.ANSWERED or before.is_press else before.text


def _shown(text: str) -> str:
    """Masked, on one line, and no longer than the bot reads."""
    text = text[: 2 * MAX_CHARACTERS]  # what the last cut would halve is masked first
    printable = text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
    return masked(" ".join(printable.split()))[:MAX_CHARACTERS]
