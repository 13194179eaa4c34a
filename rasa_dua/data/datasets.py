"""Ranking datasets: contexts and their candidate responses, as compact arrays."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from rasa_dua.numeric import Vectors
from rasa_dua.progress import progress
from rasa_dua.text import normalise, split, stem

NO_TURN = 0
_ROWS_AT_ONCE = 64


@dataclass(frozen=True)
class Words:
    """A text with no word gets an empty one."""

    stems: list[str]
    spellings: list[str]  # how each stem was first written
    ids: np.ndarray  # of the stems, document after document
    offsets: np.ndarray  # (documents + 1,) where each starts

    @classmethod
    def of(cls, documents: Sequence[Iterable[str]]) -> "Words":
        seen: dict[str, int] = {}
        found, offsets = array("i"), array("q", [0])
        for texts in progress(documents, "Reading the words"):
            for text in texts:
                found.extend(
                    [seen.setdefault(word, len(seen)) for word in split(normalise(text)) or [""]]
                )
            offsets.append(len(found))
        first: dict[str, tuple[int, str]] = {}
        merged = [first.setdefault(stem(word), (len(first), word))[0] for word in seen]
        spellings = [word for _, word in first.values()]
        return cls(list(first), spellings, np.array(merged, np.int32)[found], np.array(offsets))

    @cached_property
    def vocabulary(self) -> dict[str, int]:
        return {stem: index for index, stem in enumerate(self.stems)}

    def counts(self, vocabulary: dict[str, int]) -> sparse.csr_matrix:
        """(documents, vocabulary + 1). The last column counts the other words."""
        columns = np.array([vocabulary.get(s, len(vocabulary)) for s in self.stems], np.int32)
        parts = np.ones(len(self.ids), np.float32), columns[self.ids], self.offsets.copy()
        counts = sparse.csr_matrix(parts, (len(self.offsets) - 1, len(vocabulary) + 1))
        counts.sum_duplicates()
        return counts


class RankingExample(NamedTuple):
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
class RankingDataset:
    """Examples as rows of utterance numbers. In training, the first candidate is the right one."""

    utterances: Utterances
    contexts: np.ndarray  # (examples, turns), the latest turn first, then NO_TURN
    candidates: np.ndarray  # (examples, candidates)

    @classmethod
    def of(cls, examples: Sequence[RankingExample], max_turns: int) -> "RankingDataset":
        """All examples have the same number of candidates."""
        numbers: dict[str, int] = {}

        def number(text: str) -> int:
            return numbers.setdefault(text, len(numbers) + 1)

        contexts = np.full((len(examples), max_turns), NO_TURN)
        for row, example in zip(contexts, examples, strict=True):
            recent = example.context[::-1][:max_turns]
            row[: len(recent)] = [*map(number, recent)]
        candidates = np.array([[*map(number, example.candidates)] for example in examples])
        return cls(Utterances(["", *numbers]), contexts, candidates)

    def __len__(self) -> int:
        return len(self.contexts)

    def __getitem__(self, rows: np.ndarray | slice) -> "RankingDataset":
        return replace(self, contexts=self.contexts[rows], candidates=self.candidates[rows])

    @property
    def right(self) -> np.ndarray:
        """(examples, candidates), true for the first candidates."""
        return np.broadcast_to(np.arange(self.candidates.shape[1]) == 0, self.candidates.shape)

    def compact(self) -> "RankingDataset":
        """The same, without the utterances that they do not use."""
        used = np.union1d([NO_TURN], np.union1d(self.contexts, self.candidates))
        rows = (np.searchsorted(used, numbers) for numbers in (self.contexts, self.candidates))
        return RankingDataset(Utterances([self.utterances.texts[number] for number in used]), *rows)

    def turns(self, weights: np.ndarray) -> sparse.csr_matrix:
        """(examples, utterances): each context's turns, with the weight given for their age."""
        recent, weights = self.contexts[:, : len(weights)], weights[: self.contexts.shape[1]]
        rows, ages = np.nonzero((recent != NO_TURN) & (weights > 0))
        entries = weights[ages].astype(np.float32), (rows, recent[rows, ages])
        return sparse.csr_matrix(entries, (len(self), len(self.utterances.texts)))

    def products(self, contexts: Callable[[slice], Vectors], utterances: Vectors) -> np.ndarray:
        """(examples, candidates) dot products. `contexts` gives the vectors of some examples."""
        result = np.empty(self.candidates.shape, np.float32)
        for start in progress(range(0, len(self), _ROWS_AT_ONCE), "Scoring"):
            rows = slice(start, start + _ROWS_AT_ONCE)
            used, columns = np.unique(self.candidates[rows], return_inverse=True)
            table = utterances[used] @ contexts(rows).T
            table = table if isinstance(table, np.ndarray) else table.toarray()
            result[rows] = np.take_along_axis(table.T, columns.reshape(result[rows].shape), 1)
        return result
