"""The words of many documents, as compact arrays."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from rasa_dua.progress import progress
from rasa_dua.text import normalise, split, stem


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
