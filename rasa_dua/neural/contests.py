"""What a network is asked: contexts, and the responses that compete to follow each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rasa_dua.neural.words import Words

NO_TURN = 0


class Choice(NamedTuple):
    """A context, oldest turn first, and candidate responses."""

    context: Sequence[str]
    candidates: Sequence[str]


@dataclass(eq=False)
class Utterances:
    """Distinct texts. The first is empty, and stands for no turn."""

    texts: Sequence[str]

    @cached_property
    def words(self) -> Words:
        return Words.of([[text] for text in self.texts])


@dataclass(frozen=True)
class Contests:
    """Choices as rows of utterance numbers. In training, the first candidate is the right one."""

    utterances: Utterances
    contexts: np.ndarray  # (contests, turns), the latest turn first, then NO_TURN
    candidates: np.ndarray  # (contests, candidates)

    @classmethod
    def of(cls, choices: Sequence[Choice], max_turns: int) -> "Contests":
        """All choices have the same number of candidates."""
        numbers: dict[str, int] = {}

        def number(text: str) -> int:
            return numbers.setdefault(text, len(numbers) + 1)

        contexts = np.full((len(choices), max_turns), NO_TURN)
        for row, choice in zip(contexts, choices, strict=True):
            recent = choice.context[::-1][:max_turns]
            row[: len(recent)] = [*map(number, recent)]
        candidates = np.array([[*map(number, choice.candidates)] for choice in choices])
        return cls(Utterances(["", *numbers]), contexts, candidates)

    def __len__(self) -> int:
        return len(self.contexts)

    def __getitem__(self, rows: np.ndarray | slice) -> "Contests":
        return replace(self, contexts=self.contexts[rows], candidates=self.candidates[rows])
