"""The words that a network knows."""

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from rasa_dua.data.datasets import Words
from rasa_dua.persistence.tags import stored

MAX_WORDS = 50_000
BUCKETS = 512  # other words are hashed into these, so that a new word still matches itself
FIRST_WORD = 1 + BUCKETS  # after the padding and the buckets
_LONG_NUMBER = re.compile(r"\d{3}")  # an order's or a phone's, perhaps


@stored("vocabulary")
@dataclass(eq=False)
class Vocabulary:
    ids: dict[str, int]

    @classmethod
    def learn(cls, words: Words, min_uses: int = 1) -> "Vocabulary":
        """The words that `min_uses` documents have, the commonest first."""
        uses = words.counts(words.vocabulary).getnnz(0)
        common = np.argsort(-uses, kind="stable")[: min(np.sum(uses >= min_uses), MAX_WORDS)]
        stems = (words.stems[index] for index in common)
        return cls({}).extended(s for s in stems if min_uses == 1 or not _LONG_NUMBER.search(s))

    def extended(self, stems: Iterable[str]) -> "Vocabulary":
        known = dict.fromkeys([*self.ids, *stems])
        return Vocabulary({stem: index for index, stem in enumerate(known, FIRST_WORD)})

    def __len__(self) -> int:
        return FIRST_WORD + len(self.ids)

    def encode(self, stems: Iterable[str]) -> np.ndarray:
        ids = [self.ids.get(s) or 1 + zlib.crc32(s.encode()) % BUCKETS for s in stems]
        return np.array(ids, np.int32)
