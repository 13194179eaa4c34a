"""Finds what a message asks for that the catalog lacks."""

from dataclasses import dataclass, field

from rasa_dua.evaluation.review.bot import ReviewedBot
from rasa_dua.items.names import Mention
from rasa_dua.items.spelling import zipf
from rasa_dua.language import standardise
from rasa_dua.ranking.speech_acts import refers_back
from rasa_dua.text import tokens

MAX_TRIALS = 1000  # replies asked of the bot; each serves all messages that differ only in the name
MAX_WORDS = 3  # in a name
A_NOUN = 5.5  # Zipf frequency; "please" and "today" have more, "oil" and "nuts" less
SURE = 0.95  # a name alone lifts any frame, such as "do you ...", past the bot's threshold


@dataclass
class ThingFinder:
    bot: ReviewedBot
    _trials: dict[str, bool] = field(default_factory=dict)

    def thing_in(self, text: str, mentions: list[Mention]) -> str | None:
        """A near name ("Nova 4"), or new words where a name would be ("kayaks", "walnut oil")."""
        templates = self.bot.model.templates
        if not templates:
            return None
        for mention in (mention for mention in mentions if not mention.items):
            return standardise(text[mention.start : mention.end])
        names = [standardise(text[mention.start : mention.end]) for mention in mentions]
        text, usage = standardise(text), templates.tracker.finder.usage
        words = [(text[start:end], start, end) for _, start, end in tokens(text)]
        named = {i for i, (word, *_) in enumerate(words) if any(word in name for name in names)}
        new = {i for i, (word, *_) in enumerate(words) if usage.is_unexplained(word)} - named
        if not new | named or refers_back(text):
            return None
        first, last = min(new | named), max(new | named)
        ends = [last] * bool(new)
        if last + 1 < len(words) and zipf(words[last + 1][0]) < A_NOUN:  # "macadamia nuts"
            ends.append(last + 1)
        for last in (end for end in ends if end - first < min(MAX_WORDS, len(words) - 1)):
            start, end = words[first][1], words[last][2]
            if self._takes_a_name(text[:start], text[end:]):
                return text[start:end]
        return None

    def _takes_a_name(self, before: str, after: str) -> bool:
        """Whether the bot would surely answer about an item, were its name between these."""
        assert self.bot.model.catalog
        text = before + self.bot.model.catalog.labels[0] + after
        if text not in self._trials and len(self._trials) < MAX_TRIALS:
            answers = self.bot.reply(text).answers
            self._trials[text] = any(a.item and a.confidence >= SURE for a in answers)
        return self._trials.get(text, False)
