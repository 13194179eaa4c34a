"""Scores a message with the relevance model, whose equations are in `relevance_model.py`."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from rasa_dua.persistence.tags import stored
from rasa_dua.scorers.base import Evidence, ScorerPriors, Texts, TrainingSet
from rasa_dua.scorers.counts import (
    count,
    inverse_document_frequency,
    row_totals,
    times,
    vocabulary_of,
    with_values,
)
from rasa_dua.scorers.relevance_model import LanguageModels, RelevanceModel, tune
from rasa_dua.text import words

QUESTION_LAMBDAS = (0.5, 0.3, 0.7, 0.15, 0.85, 0.05, 0.95)  # ties go to the first
ANSWER_LAMBDAS = (0.99, 0.9, 0.7, 0.4)


@stored("relevance_scorer")
@dataclass(eq=False)
class RelevanceScorer:
    vocabulary: dict[str, int]  # of the questions
    model: RelevanceModel

    name = "relevance"
    priors = ScorerPriors(weight=6.0, closeness_weight=0.2, boundary=0.25)

    @classmethod
    def fit(cls, training_set: TrainingSet) -> tuple["RelevanceScorer", Evidence]:
        """Count the corpus, and pick the lambdas that rank held-out questions best."""
        vocabulary = vocabulary_of(training_set.texts.words)
        questions = count(training_set.texts.words, vocabulary)
        # A word of its own keeps apart two answers that have the same text.
        said = [[*words(text), f"#{i}"] for i, text in enumerate(training_set.responses)]
        answers = count(said, vocabulary_of(said))
        answer_models = [LanguageModels(answers, value) for value in ANSWER_LAMBDAS]
        rows, right = training_set.held_out, training_set.right
        asked, pairs = questions[rows], training_set.labels

        def error_of(model: RelevanceModel, frequencies: np.ndarray) -> float:
            return np.sum(~right[np.arange(len(rows)), model.similarity(frequencies).argmax(1)])

        best = tune(questions, QUESTION_LAMBDAS, answer_models, pairs, asked, error_of, rows)
        scorer, scores = cls(vocabulary, best.model), best.model.similarity(best.frequencies)
        return scorer, _evidence(scores, scorer._coverage(asked, own=right))

    def score(self, texts: Texts) -> Evidence:
        asked = count(texts.words, self.vocabulary)
        similarity = self.model.similarity(self.model.answer_frequencies(asked))
        return _evidence(similarity, self._coverage(asked))

    def _coverage(self, asked: sparse.csr_matrix, own: np.ndarray | None = None) -> np.ndarray:
        """The share of a message, rare words counting more, that each answer's questions use."""
        idf = self._idf[asked.indices]
        weights = with_values(asked, idf / row_totals(asked, idf))
        coverage = times(weights, self._used)
        if own is not None:  # a held-out question must not vouch for its own words
            coverage[own] = times(weights, self._uses > 1)[own]
        return coverage

    @cached_property
    def _idf(self) -> np.ndarray:
        return inverse_document_frequency(self.model.questions.counts)

    @cached_property
    def _uses(self) -> sparse.csr_matrix:
        """(words, answers): how many of the answer's questions have the word."""
        return (self.model.questions.counts.sign().T @ self.model.pairs).tocsr()

    @cached_property
    def _used(self) -> sparse.csr_matrix:
        return self._uses.sign()


def _evidence(similarity: np.ndarray, coverage: np.ndarray) -> Evidence:
    """Keep the order, on a scale that acts as log-odds.

    Similarity is linear in probability, and says less the less of the message is known.
    """
    gain = similarity - similarity.min(1, keepdims=True)
    scale = 0.05 + coverage.max(1, keepdims=True) ** 2
    return Evidence(scale * np.log(gain / (gain.max(1, keepdims=True) + 1e-9) + 0.01), coverage)
