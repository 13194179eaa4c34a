"""What a network is asked: contexts, and the responses that compete to follow each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from rasa_dua.neural.words import Words
from rasa_dua.progress import progress
from rasa_dua.scorers.counts import Vectors

NO_TURN = 0
_ROWS_AT_ONCE = 64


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

    def compact(self) -> "Contests":
        """The same, without the utterances that they do not use."""
        used = np.union1d([NO_TURN], np.union1d(self.contexts, self.candidates))
        rows = (np.searchsorted(used, numbers) for numbers in (self.contexts, self.candidates))
        return Contests(Utterances([self.utterances.texts[number] for number in used]), *rows)

    def turns(self, weights: np.ndarray) -> sparse.csr_matrix:
        """(contests, utterances): each context's turns, with the weight given for their age."""
        recent, weights = self.contexts[:, : len(weights)], weights[: self.contexts.shape[1]]
        rows, ages = np.nonzero((recent != NO_TURN) & (weights > 0))
        entries = weights[ages].astype(np.float32), (rows, recent[rows, ages])
        return sparse.csr_matrix(entries, (len(self), len(self.utterances.texts)))

    def products(self, contexts: Callable[[slice], Vectors], utterances: Vectors) -> np.ndarray:
        """(contests, candidates) dot products. `contexts` gives the vectors of some contests."""
        result = np.empty(self.candidates.shape, np.float32)
        for start in progress(range(0, len(self), _ROWS_AT_ONCE), "Scoring"):
            rows = slice(start, start + _ROWS_AT_ONCE)
            used, columns = np.unique(self.candidates[rows], return_inverse=True)
            table = utterances[used] @ contexts(rows).T
            table = table if isinstance(table, np.ndarray) else table.toarray()
            result[rows] = np.take_along_axis(table.T, columns.reshape(result[rows].shape), 1)
        return result
