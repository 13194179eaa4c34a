"""The cross-language relevance model: equations 1 to 3 of Alavi, Leuski and Traum (2020).

Equation 2 smooths a text S with the background distribution b of its side of the corpus:

    p_S(w) = λ #(w, S) / |S| + (1 - λ) b(w)

so that

    log p_S(w) = log((1 - λ) b(w)) + log1p(λ #(w, S) / (|S| (1 - λ) b(w)))

The first term is the same for every S, and cancels from equation 1 and from any comparison
under equation 3. The second is zero unless w is in S. Each equation is thus a sparse product.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from rasa_dua.progress import progress
from rasa_dua.scorers.base import Evidence, Habits, Lessons, Texts
from rasa_dua.scorers.counts import count, idf, row_totals, vocabulary_of, with_values
from rasa_dua.storage import stored
from rasa_dua.text import words

QUESTION_LAMBDAS = (0.5, 0.3, 0.7, 0.15, 0.85, 0.05, 0.95)  # ties go to the first
ANSWER_LAMBDAS = (0.99, 0.9, 0.7, 0.4)
_ROWS_AT_ONCE = 256


@stored
@dataclass(eq=False)
class LanguageModels:
    """Equation 2 for each text of one side of the corpus."""

    counts: sparse.csr_matrix  # (texts, words): #(w, S)
    smoothing: float  # λ

    @cached_property
    def frequencies(self) -> sparse.csr_matrix:
        """#(w, S) / |S|"""
        counts = self.counts
        return with_values(counts, counts.data / row_totals(counts, counts.data))

    @cached_property
    def background(self) -> np.ndarray:
        """b(w)"""
        return np.asarray(self.counts.sum(0)).ravel() / max(self.counts.sum(), 1)

    @cached_property
    def log_lift(self) -> sparse.csr_matrix:
        """(words, texts): the `log1p` term of log p_S(w)."""
        own, odds = self.frequencies, self.smoothing / (1 - self.smoothing)
        lift = np.log1p(odds * own.data / self.background[own.indices])
        return with_values(own, lift).T.tocsr()


@stored
@dataclass(eq=False)
class RelevanceScorer:
    vocabulary: dict[str, int]  # of the questions
    questions: LanguageModels
    answers: LanguageModels
    pairs: sparse.csr_matrix  # (questions, answers), 1 for each training pair (q, a)

    name = "relevance"
    habits = Habits(weight=6.0, voice=0.2, border=0.25)

    @classmethod
    def fit(cls, lessons: Lessons) -> tuple["RelevanceScorer", Evidence]:
        """Count the corpus, and pick the lambdas that rank held-out questions best."""
        questions = lessons.texts.words
        # A word of its own keeps apart two answers that have the same text.
        answers = [[*words(text), f"#{i}"] for i, text in enumerate(lessons.responses)]
        vocabulary = vocabulary_of(questions)
        model = cls(
            vocabulary,
            LanguageModels(count(questions, vocabulary), QUESTION_LAMBDAS[0]),
            LanguageModels(count(answers, vocabulary_of(answers)), ANSWER_LAMBDAS[0]),
            lessons.labels,
        )
        rows, right = lessons.held_out, lessons.right
        asked = model.questions.counts[rows]
        answer_models = [replace(model.answers, smoothing=value) for value in ANSWER_LAMBDAS]

        best = (-1, model, np.zeros(right.shape, np.float32))
        for value in progress(QUESTION_LAMBDAS, "Tuning the relevance model"):
            trial = replace(model, questions=replace(model.questions, smoothing=value))
            shares = trial._answer_shares(asked, leave_out=rows)
            for answer_model in answer_models:
                trial = replace(trial, answers=answer_model)
                scores = trial._similarity(shares)
                hits = right[np.arange(len(rows)), scores.argmax(1)].sum()
                if hits > best[0]:
                    best = (hits, trial, scores)
        _, model, scores = best
        return model, _evidence(scores, model._coverage(asked, own=right))

    def score(self, texts: Texts) -> Evidence:
        asked = count(texts.words, self.vocabulary)
        return _evidence(self.similarity(asked), self._coverage(asked))

    def similarity(self, asked: sparse.csr_matrix) -> np.ndarray:
        """-D(Q||A) of equation 3 for each answer, up to one constant a question."""
        return self._similarity(self._answer_shares(asked))

    def _answer_shares(
        self, asked: sparse.csr_matrix, leave_out: np.ndarray | None = None
    ) -> np.ndarray:
        """Equation 1: the weight that each answer's p_a has in P(w|Q)."""
        shares = np.empty((asked.shape[0], self.pairs.shape[1]), np.float32)
        for start in range(0, len(shares), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            log_products = (asked[rows] @ self.questions.log_lift).toarray()
            if leave_out is not None:
                log_products[np.arange(len(log_products)), leave_out[rows]] = -np.inf
            shares[rows] = np.exp(log_products - log_products.max(1, keepdims=True)) @ self.pairs
        return shares / shares.sum(1, keepdims=True)

    def _similarity(self, shares: np.ndarray) -> np.ndarray:
        """Equation 3: the sum over w of P(w|Q) log p_A(w)."""
        answers, smoothing = self.answers, self.answers.smoothing
        expected = smoothing * (shares @ answers.frequencies) + (1 - smoothing) * answers.background
        return expected @ answers.log_lift

    def _coverage(self, asked: sparse.csr_matrix, own: np.ndarray | None = None) -> np.ndarray:
        """The share of a message, rare words counting more, that each answer's questions use."""
        rarity = self._idf[asked.indices]
        weights = with_values(asked, rarity / row_totals(asked, rarity))
        coverage = (weights @ self._used).toarray()
        if own is not None:  # a held-out question must not vouch for its own words
            coverage[own] = (weights @ (self._uses > 1)).toarray()[own]
        return coverage

    @cached_property
    def _idf(self) -> np.ndarray:
        return idf(self.questions.counts)

    @cached_property
    def _uses(self) -> sparse.csr_matrix:
        """(words, answers): how many of the answer's questions have the word."""
        return (self.questions.counts.sign().T @ self.pairs).tocsr()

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
