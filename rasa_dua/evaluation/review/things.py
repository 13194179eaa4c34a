"""Finds what a message asks for that the catalog lacks."""

from dataclasses import dataclass, field

from rasa_dua.evaluation.review.bot import ReviewedBot
from rasa_dua.items.names import Mention
from rasa_dua.language import standardise
from rasa_dua.ranking.speech_acts import refers_back
from rasa_dua.text import tokens

MAX_TRIALS = 1000  # replies asked of the bot; each serves all messages that differ only in the name
MAX_WORDS = 3  # in a name


@dataclass
class ThingFinder:
    bot: ReviewedBot
    _trials: dict[str, bool] = field(default_factory=dict)

    def thing_in(self, text: str, mentions: list[Mention]) -> str | None:
        """A near name ("walnut oil"), or new words that stand where a name would ("kayaks")."""
        templates = self.bot.model.templates
        if not templates:
            return None
        if mentions:
            lacking = (text[m.start : m.end] for m in mentions if not m.items)
            return next(map(standardise, lacking), None)
        text, usage = standardise(text), templates.tracker.finder.usage
        words = tokens(text)
        new = [i for i, word in enumerate(words) if usage.is_unexplained(text[slice(*word[1:])])]
        if not new or new[-1] - new[0] >= MAX_WORDS or refers_back(text):
            return None
        start, end = words[new[0]].start, words[new[-1]].end
        is_a_name = len(new) < len(words) and self._asks_for_a_template(text[:start], text[end:])
        return text[start:end] if is_a_name else None

    def _asks_for_a_template(self, before: str, after: str) -> bool:
        """Whether the bot would answer about an item, were its name between these."""
        assert self.bot.model.catalog
        text = before + self.bot.model.catalog.labels[0] + after
        if text not in self._trials and len(self._trials) < MAX_TRIALS:
            self._trials[text] = any(answer.item for answer in self.bot.reply(text).answers)
        return self._trials.get(text, False)
