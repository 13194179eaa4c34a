"""Scores a message by the word and character n-grams that it shares with each class."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from scipy import sparse

from rasa_dua.persistence.tags import stored
from rasa_dua.scorers.base import Evidence, ScorerPriors, Texts, TrainingSet
from rasa_dua.scorers.counts import (
    count,
    inverse_document_frequency,
    row_totals,
    vocabulary_of,
    with_values,
)
from rasa_dua.scorers.ridge import Kernel, Ridge, fit_ridge
from rasa_dua.text import is_chinese, runs

KERNEL = Kernel(sharpness=0, penalty=0.3)


def ngrams(texts: Texts) -> Iterator[list[str]]:
    """Words, word pairs, and pieces of words. Marks keep the three kinds apart."""
    return (
        [f"={stem}" for stem in stems]
        + [f"{first}+{second}" for first, second in pairwise(stems)]
        + [piece for run in runs(text) for piece in _pieces(run)]
        for text, stems in zip(texts.strings, texts.words, strict=True)
    )


@lru_cache(4096)
def _pieces(run: str) -> list[str]:
    run, sizes = (run, (1, 2)) if is_chinese(run) else (f" {run} ", (3, 4))
    return [run[i : i + size] for size in sizes for i in range(len(run) - size + 1)]


@stored("tfidf")
@dataclass(eq=False)
class Tfidf:
    """Weighs counts of terms by their IDF. `fit` and `vectors` count a text's n-grams."""

    vocabulary: dict[str, int]
    idf: np.ndarray  # of each term, then of any unknown one

    @classmethod
    def fit(cls, texts: Texts) -> tuple["Tfidf", sparse.csr_matrix]:
        """The weighting of some texts, and their vectors."""
        vocabulary = vocabulary_of(ngrams(texts))
        counts = count(ngrams(texts), vocabulary)
        tfidf = cls(vocabulary, inverse_document_frequency(counts))
        return tfidf, tfidf.weigh(counts)

    def vectors(self, texts: Texts) -> sparse.csr_matrix:
        """Rows of unit length. Unknown terms take their share of it, and match nothing."""
        return self.weigh(count(ngrams(texts), self.vocabulary))

    def weigh(self, counts: sparse.csr_matrix, sublinear: bool = True) -> sparse.csr_matrix:
        """(texts, terms) counts to rows of unit length."""
        frequencies = 1 + np.log(counts.data) if sublinear else counts.data
        weights = frequencies * self.idf[counts.indices]
        return with_values(counts, weights / np.sqrt(row_totals(counts, weights**2)))

    def over(self, vocabulary: dict[str, int]) -> "Tfidf":
        """The same weights for other terms, so that a new one still matches itself."""
        columns = [self.vocabulary.get(term, -1) for term in vocabulary]
        return Tfidf(vocabulary, self.idf[[*columns, -1]])


@stored("lexical_scorer")
@dataclass(eq=False)
class LexicalScorer:
    tfidf: Tfidf
    ridge: Ridge

    name = "lexical"
    priors = ScorerPriors(weight=18.0, closeness_weight=1.0, boundary=0.24)

    @classmethod
    def fit(cls, training_set: TrainingSet) -> tuple["LexicalScorer", Evidence]:
        tfidf, vectors = Tfidf.fit(training_set.texts)
        ridge, held_out = fit_ridge(training_set, vectors, KERNEL)
        return cls(tfidf, ridge), held_out

    def score(self, texts: Texts) -> Evidence:
        return self.ridge.score(self.tfidf.vectors(texts))
