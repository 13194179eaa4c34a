"""Scores a message with the relevance model, whose equations are in `relevance_model.py`."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from rasa_dua.persistence.storage import stored
from rasa_dua.progress import progress
from rasa_dua.scorers.base import Evidence, ScorerPriors, Texts, TrainingSet
from rasa_dua.scorers.counts import (
    count,
    inverse_document_frequency,
    row_totals,
    times,
    vocabulary_of,
    with_values,
)
from rasa_dua.scorers.relevance_model import LanguageModels, RelevanceModel
from rasa_dua.text import words

QUESTION_LAMBDAS = (0.5, 0.3, 0.7, 0.15, 0.85, 0.05, 0.95)  # ties go to the first
ANSWER_LAMBDAS = (0.99, 0.9, 0.7, 0.4)


@stored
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
        asked, most = questions[rows], -1

        for value in progress(QUESTION_LAMBDAS, "Tuning the relevance model"):
            model = RelevanceModel(
                LanguageModels(questions, value), answer_models[0], training_set.labels
            )
            frequencies = model.answer_frequencies(asked, leave_out=rows)
            for trial in (replace(model, answers=answers) for answers in answer_models):
                scores = trial.similarity(frequencies)
                hits = right[np.arange(len(rows)), scores.argmax(1)].sum()
                if hits > most:
                    most, scorer, best_scores = hits, cls(vocabulary, trial), scores
        return scorer, _evidence(best_scores, scorer._coverage(asked, own=right))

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
