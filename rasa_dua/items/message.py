"""A text as the name finder reads it: units, their capitals and spacing, and Chinese words."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import groupby, pairwise

from rasa_dua.items.spelling import UNIT, fold, is_number
from rasa_dua.text import MAX_CHARACTERS, chinese_tokenizer, is_chinese

_WITHIN_A_NAME = re.compile(r"(['’][sS])?[ -]?")
_SENTENCE_END = re.compile(r"[.?!:\n]")


@dataclass
class Message:
    """Positions count units, and a range is from `start` up to but without `end`."""

    text: str
    spans: list[tuple[int, int]]  # of each unit in the text
    units: list[str]  # folded
    cuts: list[int]  # the positions between words

    @classmethod
    def read(cls, text: str) -> "Message":
        text = text[:MAX_CHARACTERS]
        matches = list(UNIT.finditer(text))
        message = cls(text, [m.span() for m in matches], [fold(m[0]) for m in matches], [0])
        marked = (
            " " * bool(message.gap(i)) + unit if is_chinese(unit) else "|"
            for i, unit in enumerate(message.units)
        )
        for is_other, run in groupby("".join(marked), "|".__eq__):
            # Without its HMM, jieba joins only what its dictionary has.
            for word in run if is_other else chinese_tokenizer().cut("".join(run), HMM=False):
                message.cuts += [message.cuts[-1] + len(word)] * (word != " ")
        return message

    def __len__(self) -> int:
        return len(self.units)

    def unit(self, position: int) -> str:
        """The unit at a position, or "" outside the text."""
        return self.units[position] if 0 <= position < len(self) else ""

    def word_ranges(self, start: int, end: int) -> list[tuple[int, int]]:
        inner = self.cuts[bisect_right(self.cuts, start) : bisect_left(self.cuts, end)]
        return list(pairwise([start, *inner, end])) if start < end else []

    def words(self, start: int, end: int) -> list[str]:
        return ["".join(self.units[a:b]) for a, b in self.word_ranges(start, end)]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where a range of units stands in the text."""
        return self.spans[start][0], self.spans[end - 1][1]

    def gap(self, position: int) -> str:
        """What stands between a unit and the one before. The ends of the text are line breaks."""
        if not 0 < position < len(self):
            return "\n"
        return self.text[self.spans[position - 1][1] : self.spans[position][0]]

    def runs_on(self, position: int) -> bool:
        """Whether no punctuation parts a unit from the one before."""
        return _WITHIN_A_NAME.fullmatch(self.gap(position)) is not None

    def is_glued(self, position: int) -> bool:
        """Whether a unit and the one before are written as one word, like "S24+"."""
        pair = self.unit(position - 1), self.unit(position)
        return not self.gap(position) and not any(map(is_chinese, pair))

    def starts_a_code(self, position: int) -> bool:
        """Whether a unit is joined to a number, as in a model's code: "S24" or "ST-10"."""
        is_joined = self.is_glued(position + 1) or self.gap(position + 1) == "-"
        return is_joined and is_number(self.unit(position + 1)) and self.units[position].isalpha()

    def has_capital(self, position: int) -> bool:
        """Whether a unit has a capital that neither grammar nor shouting explains."""
        return (
            not _SENTENCE_END.search(self.gap(position))
            and self.text[self.spans[position][0]].isupper()
            and self.units[position] != "i"
            and not self.text.isupper()
        )
