"""The cross-language relevance model: equations 1 to 3 of Alavi, Leuski and Traum (2020).

Equation 2 smooths a text S with the background distribution b of its side of the corpus:

    p_S(w) = λ #(w, S) / |S| + (1 - λ) b(w)

so that

    log p_S(w) = log((1 - λ) b(w)) + log1p(λ #(w, S) / (|S| (1 - λ) b(w)))

The first term is the same for every S, and cancels from equation 1 and from any comparison
under equation 3. The second is zero unless w is in S. Each equation is thus a sparse product.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from rasa_dua.persistence.tags import stored
from rasa_dua.progress import progress
from rasa_dua.scorers.counts import row_totals, times, with_values

_CELLS_AT_ONCE = 2_000_000


@stored("language_models")
@dataclass(eq=False)
class LanguageModels:
    """Equation 2 for each text of one side of the corpus."""

    counts: sparse.csr_matrix  # (texts, words): #(w, S)
    smoothing: float  # λ

    @cached_property
    def frequencies(self) -> sparse.csr_matrix:
        """#(w, S) / |S|"""
        return _frequencies(self.counts)

    @cached_property
    def background(self) -> np.ndarray:
        """b(w)"""
        return np.asarray(self.counts.sum(0)).ravel() / max(self.counts.sum(), 1)

    def smoothed(self, frequencies: np.ndarray) -> np.ndarray:
        """p_S(w)"""
        return self.smoothing * frequencies + (1 - self.smoothing) * self.background

    def lift_of(self, counts: sparse.csr_matrix) -> sparse.csr_matrix:
        """(texts, words): the `log1p` term of log p_S(w). A word that b lacks has none."""
        own, odds = _frequencies(counts), self.smoothing / (1 - self.smoothing)
        background = np.where(self.background > 0, self.background, np.inf)
        return with_values(own, np.log1p(odds * own.data / background[own.indices]))

    @cached_property
    def lift(self) -> sparse.csr_matrix:
        """(words, texts): the same for the corpus's own texts."""
        return self.lift_of(self.counts).T.tocsr()


@stored("relevance_model")
@dataclass(eq=False)
class RelevanceModel:
    questions: LanguageModels
    answers: LanguageModels
    pairs: sparse.csr_matrix  # (questions, answers), 1 for each training pair (q, a)

    def answer_frequencies(
        self, asked: sparse.csr_matrix, leave_out: np.ndarray | None = None
    ) -> np.ndarray:
        """Equation 1, (asked, words): P(w|Q) is this once smoothed, as smoothing is linear.

        Each training answer counts by the product of p_q(v) over the words v of Q.
        """
        result = np.empty((asked.shape[0], self.answers.counts.shape[1]), np.float32)
        step = max(_CELLS_AT_ONCE // self.pairs.shape[0], 1)
        for start in range(0, len(result), step):
            rows = slice(start, start + step)
            log_products = times(asked[rows] if len(result) > step else asked, self.questions.lift)
            if leave_out is not None:
                log_products[np.arange(len(log_products)), leave_out[rows]] = -np.inf
            shares = self._pairs_by_answer @ np.exp(log_products.T - log_products.max(1))
            result[rows] = (self._frequencies_by_word @ (shares / shares.sum(0))).T
        return result

    def similarity(self, answer_frequencies: np.ndarray) -> np.ndarray:
        """Equation 3, (asked, answers): -D(Q||A) = Σ_w P(w|Q) log p_A(w) + a constant of Q."""
        return self.answers.smoothed(answer_frequencies) @ self.answers.lift

    @cached_property
    def _pairs_by_answer(self) -> sparse.csr_matrix:
        return self.pairs.T.tocsr()

    @cached_property
    def _frequencies_by_word(self) -> sparse.csr_matrix:
        return self.answers.frequencies.T.tocsr()


class Tuned(NamedTuple):
    error: float
    model: RelevanceModel
    frequencies: np.ndarray  # its `answer_frequencies` of the held-out questions


def tune(
    questions: sparse.csr_matrix,
    question_lambdas: Sequence[float],
    answer_models: Sequence[LanguageModels],
    pairs: sparse.csr_matrix,
    asked: sparse.csr_matrix,
    error_of: Callable[[RelevanceModel, np.ndarray], float],
    leave_out: np.ndarray | None = None,
) -> Tuned:
    """Of each questions' λ with each answers' model, the first with least error on `asked`."""

    def candidates() -> Iterator[Tuned]:
        for value in progress(question_lambdas, "Tuning the relevance model"):
            first = RelevanceModel(LanguageModels(questions, value), answer_models[0], pairs)
            frequencies = first.answer_frequencies(asked, leave_out)  # the same for any answers' λ
            for model in (replace(first, answers=answers) for answers in answer_models):
                yield Tuned(error_of(model, frequencies), model, frequencies)

    return min(candidates(), key=lambda tuned: tuned.error)


def _frequencies(counts: sparse.csr_matrix) -> sparse.csr_matrix:
    return with_values(counts, counts.data / row_totals(counts, counts.data))
