"""Scores a message by the word and character n-grams that it shares with each class."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from scipy import sparse

from rasa_dua.scorers.base import Evidence, Habits, Lessons, Texts
from rasa_dua.scorers.counts import count, idf, row_totals, vocabulary_of, with_values
from rasa_dua.scorers.ridge import Ridge
from rasa_dua.storage import stored
from rasa_dua.text import is_chinese, runs

PENALTY = 0.3
_ROWS_AT_ONCE = 1024


def ngrams(texts: Texts) -> list[list[str]]:
    """Words, word pairs, and pieces of words. Marks keep the three kinds apart."""
    return [
        [f"={stem}" for stem in stems]
        + [f"{first}+{second}" for first, second in pairwise(stems)]
        + [piece for run in runs(text) for piece in _pieces(run)]
        for text, stems in zip(texts.strings, texts.words, strict=True)
    ]


@lru_cache(4096)
def _pieces(run: str) -> list[str]:
    run, sizes = (run, (1, 2)) if is_chinese(run) else (f" {run} ", (3, 4))
    return [run[i : i + size] for size in sizes for i in range(len(run) - size + 1)]


def tfidf(counts: sparse.csr_matrix, rarity: np.ndarray) -> sparse.csr_matrix:
    """Rows of unit length. Unknown terms take their share of it, and match nothing."""
    weights = (1 + np.log(counts.data)) * rarity[counts.indices]
    return with_values(counts, weights / np.sqrt(row_totals(counts, weights**2)))


@stored
@dataclass(eq=False)
class LexicalScorer:
    vocabulary: dict[str, int]
    rarity: np.ndarray
    texts: sparse.csr_matrix  # (terms, texts)
    ridge: Ridge

    name = "lexical"
    habits = Habits(weight=18.0, voice=1.0, border=0.24)

    @classmethod
    def fit(cls, lessons: Lessons) -> tuple["LexicalScorer", Evidence]:
        terms = ngrams(lessons.texts)
        vocabulary = vocabulary_of(terms)
        counts = count(terms, vocabulary)
        rarity = idf(counts)
        vectors = tfidf(counts, rarity)

        def cosines(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
            result = np.empty((len(rows), len(columns)), np.float32)
            others = vectors[columns].T.tocsr()
            for start in range(0, len(rows), _ROWS_AT_ONCE):  # the product is all but dense
                part = slice(start, start + _ROWS_AT_ONCE)
                result[part] = (vectors[rows[part]] @ others).toarray()
            return result

        ridge, held_out = Ridge.fit(lessons, cosines, sharpness=0, penalty=PENALTY)
        return cls(vocabulary, rarity, vectors.T.tocsr(), ridge), held_out

    def score(self, texts: Texts) -> Evidence:
        vectors = tfidf(count(ngrams(texts), self.vocabulary), self.rarity)
        return self.ridge.score((vectors @ self.texts).toarray())
