"""Finds the names of a bot's subjects in a text."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import NamedTuple

from rasa_dua.persistence.tags import stored
from rasa_dua.text import units, without

Name = tuple[str, ...]  # the stems of `text.units`

MIN_TYPO_LETTERS = 6
MIN_TYPO_LIKENESS = 0.86


class Mention(NamedTuple):
    subject: str
    start: int
    end: int
    is_whole: bool  # "rice dumplings", as against "dumplings"


@stored("names")
@dataclass(eq=False)
class Names:
    subjects: dict[Name, str]  # each way to name a subject, and the subject's usual name

    def find(self, text: str) -> list[Mention]:
        """The names in normalised text, from left to right; the longest wins an overlap."""
        if not self.subjects:
            return []
        found, position = [], 0
        tokens = units(text)
        stems = tuple(self._respell(token.stem) for token in tokens)
        while position < len(stems):
            size = 1
            for length in self._lengths.get(stems[position], ()):
                name = stems[position : position + length]
                if name in self.subjects:
                    size = len(name)
                    subject = self.subjects[name]
                    span = tokens[position].start, tokens[position + size - 1].end
                    found.append(Mention(subject, *span, size >= len(units(subject))))
                    break
            position += size
        return found

    def named_in(self, text: str) -> list[str]:
        return list(dict.fromkeys(mention.subject for mention in self.find(text)))

    def cut(self, text: str) -> str:
        """The text without its subject. One that names several, as a comparison does, is kept."""
        mentions = self.find(text)
        if len({mention.subject for mention in mentions}) != 1:
            return text
        return without(text, [(mention.start, mention.end) for mention in mentions])

    @cached_property
    def _respell(self) -> Callable[[str], str]:
        """Mends a small slip in a long word of a name: "pistacios"."""
        words = sorted({stem for name in self.subjects for stem in name if stem.isalpha()})

        @lru_cache(4096)
        def respell(stem: str) -> str:
            if len(stem) < MIN_TYPO_LETTERS or not stem.isalpha():
                return stem
            near = [word for word in words if word[0] == stem[0]]
            return next(iter(get_close_matches(stem, near, 1, MIN_TYPO_LIKENESS)), stem)

        return respell

    @cached_property
    def _lengths(self) -> dict[str, list[int]]:
        """For each first stem, the lengths of the names that it starts, longest first."""
        lengths: dict[str, set[int]] = {}
        for name in self.subjects:
            lengths.setdefault(name[0], set()).add(len(name))
        return {stem: sorted(sizes, reverse=True) for stem, sizes in lengths.items()}
