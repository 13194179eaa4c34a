"""The papers' baseline: the cosine between the words of a context and of a response."""

from dataclasses import dataclass

import numpy as np

from rasa_dua.neural.contests import Contests
from rasa_dua.neural.words import Words
from rasa_dua.scorers.counts import idf, unit_rows, with_values
from rasa_dua.storage import stored


@stored
@dataclass(eq=False)
class TfidfRanker:
    rarity: dict[str, float]
    unknown: float  # the rarity of a new word, which still matches itself

    @classmethod
    def fit(cls, words: Words) -> "TfidfRanker":
        *rarity, unknown = idf(words.counts(words.vocabulary)).tolist()
        return cls(dict(zip(words.stems, rarity, strict=True)), unknown)

    def score(self, contests: Contests) -> np.ndarray:
        words = contests.utterances.words
        counts = words.counts(words.vocabulary)
        rarity = np.array([self.rarity.get(stem, self.unknown) for stem in words.stems])
        weighed = with_values(counts, counts.data * rarity[counts.indices])
        contexts = unit_rows(contests.turns(np.ones(contests.contexts.shape[1])) @ weighed)
        return contests.products(contexts.__getitem__, unit_rows(weighed))
