"""Finds the names of a bot's subjects in a text."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rasa_dua.storage import stored
from rasa_dua.text import units, without

Name = tuple[str, ...]  # the stems of `text.units`


class Mention(NamedTuple):
    subject: str
    start: int
    end: int


@stored
@dataclass(eq=False)
class Names:
    subjects: dict[Name, str]  # each way to name a subject, and the subject's usual name

    def find(self, text: str) -> list[Mention]:
        """The names in normalised text, from left to right; the longest wins an overlap."""
        if not self.subjects:
            return []
        found, position = [], 0
        tokens = units(text)
        stems = tuple(token.stem for token in tokens)
        while position < len(stems):
            size = 1
            for length in self._lengths.get(stems[position], ()):
                name = stems[position : position + length]
                if name in self.subjects:
                    size = len(name)
                    span = tokens[position].start, tokens[position + size - 1].end
                    found.append(Mention(self.subjects[name], *span))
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
    def _lengths(self) -> dict[str, list[int]]:
        """For each first stem, the lengths of the names that it starts, longest first."""
        lengths: dict[str, set[int]] = {}
        for name in self.subjects:
            lengths.setdefault(name[0], set()).add(len(name))
        return {stem: sorted(sizes, reverse=True) for stem, sizes in lengths.items()}
