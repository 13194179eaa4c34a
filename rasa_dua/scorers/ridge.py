"""Kernel ridge regression onto the classes, over dense or sparse vectors of unit length.

A class's score is near 1 among its texts and falls toward 0 away from them. Its closeness is
the mean of that score and the cosine with its nearest text.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import linalg, sparse

from rasa_dua.numeric import Vectors, one_thread, top
from rasa_dua.persistence.tags import stored
from rasa_dua.scorers.base import Evidence, TrainingSet
from rasa_dua.scorers.counts import compact, cosines, rows_of, transposed

# An exact solution takes time cubic in the texts, and a message then reads texts times classes.
MAX_EXACT_TEXTS, MAX_EXACT_CELLS = 5000, 4_000_000
NEAR_CLASSES, NEAR_TEXTS = 12, 96


@stored("kernel")
@dataclass(frozen=True)
class Kernel:
    sharpness: float  # it is exp(sharpness (cosine - 1)); at 0 it is the cosine
    penalty: float

    def of(self, cosines: np.ndarray) -> np.ndarray:
        return np.exp(self.sharpness * (cosines - 1)) if self.sharpness else cosines

    def system(self, cosines: np.ndarray) -> np.ndarray:
        """K + λ I"""
        kernel = self.of(cosines)
        kernel[np.diag_indices_from(kernel)] += self.penalty
        return kernel


@stored("exact_ridge")
@dataclass(eq=False)
class ExactRidge:
    kernel: Kernel
    texts: Vectors  # (width, texts)
    members: sparse.csr_matrix  # (classes, texts)
    coefficients: np.ndarray  # (texts, classes)

    @classmethod
    def fit(
        cls, training_set: TrainingSet, vectors: Vectors, kernel: Kernel
    ) -> tuple["Ridge", Evidence]:
        texts, rows = transposed(vectors), training_set.held_out
        compared = cosines(vectors, texts)
        asked, system = compared[rows], kernel.system(compared)
        factor = linalg.cholesky(system.T, lower=True, overwrite_a=True, check_finite=False)
        root, _ = linalg.lapack.strtri(factor, lower=True, overwrite_c=True)
        coefficients = root.T @ (root @ training_set.labels.toarray())
        model = cls(kernel, texts, training_set.labels.T.tocsr(), coefficients)

        # Leaving text i out lowers its prediction by its coefficient times its leverage.
        leverage = 1 / np.einsum("ij,ij->j", root, root) - kernel.penalty
        scores = kernel.of(asked) @ coefficients - coefficients[rows] * leverage[rows, None]
        asked[np.arange(len(rows)), rows] = 0
        return model, model._evidence(scores, asked)

    def score(self, messages: Vectors) -> Evidence:
        asked = cosines(messages, self.texts)
        return self._evidence(self.kernel.of(asked) @ self.coefficients, asked)

    def _evidence(self, scores: np.ndarray, asked: np.ndarray) -> Evidence:
        members = self.members
        nearest = np.maximum.reduceat(asked[:, members.indices], members.indptr[:-1], axis=1)
        return Evidence(scores, (scores + nearest) / 2)


@stored("local_ridge")
@dataclass(eq=False)
class LocalRidge:
    """For a large bank: solves anew for each message, on the near texts of the near classes."""

    kernel: Kernel
    texts: Vectors  # (texts, width)
    labels: sparse.csr_matrix  # (texts, classes)

    @classmethod
    def fit(
        cls, training_set: TrainingSet, vectors: Vectors, kernel: Kernel
    ) -> tuple["Ridge", Evidence]:
        model = cls(kernel, vectors, training_set.labels)
        with one_thread():
            return model, model.score(vectors[training_set.held_out], training_set.held_out)

    def score(self, messages: Vectors, leave_out: np.ndarray | None = None) -> Evidence:
        sums, squares = self._sums
        products = cosines(messages, sums)
        scores, nearest = np.zeros((2, *products.shape), np.float32)
        for row in range(len(products)):
            own = -1 if leave_out is None else leave_out[row]
            product, square = products[row], squares
            if own >= 0:  # take the text out of the sums of its classes
                is_own = self.labels[own].toarray()[0]
                product, square = product - is_own, square - is_own * (2 * product - 1)
            classes = top(product / np.sqrt(np.maximum(square, 1e-3)), NEAR_CLASSES)
            self._solve(messages[row : row + 1], classes, own, scores[row], nearest[row])
        return Evidence(scores, (scores + nearest) / 2)

    def _solve(
        self,
        message: Vectors,
        classes: np.ndarray,
        own: int,
        scores: np.ndarray,
        nearest: np.ndarray,
    ) -> None:
        members = self._members
        rows = np.unique(np.concatenate([members[label] for label in classes]))
        rows = rows[rows != own]
        asked = (
            self.texts[rows]
            @ (message if isinstance(message, np.ndarray) else message.toarray())[0]
        )
        best = top(asked, NEAR_TEXTS)
        near, labels = compact(self.texts[rows[best]]), self.labels[rows[best]]
        weights = np.linalg.solve(self.kernel.system(near @ near.T), self.kernel.of(asked[best]))
        owners = rows_of(labels)
        np.add.at(scores, labels.indices, weights[owners])
        np.maximum.at(nearest, labels.indices, asked[best][owners])

    @cached_property
    def _members(self) -> list[np.ndarray]:
        members = self.labels.T.tocsr()
        return np.split(members.indices, members.indptr[1:-1])

    @cached_property
    def _sums(self) -> tuple[Vectors, np.ndarray]:
        """(width, classes): the sum of each class's texts; and its squared length."""
        sums = self.labels.T.tocsr() @ self.texts
        squares = sums.power(2) if sparse.issparse(sums) else sums**2
        return transposed(sums), np.asarray(squares.sum(1)).ravel()


Ridge = ExactRidge | LocalRidge


def fit_ridge(
    training_set: TrainingSet, vectors: Vectors, kernel: Kernel
) -> tuple[Ridge, Evidence]:
    """Also scores each held-out text as if it had been left out."""
    texts, classes = training_set.labels.shape
    is_small = texts <= MAX_EXACT_TEXTS and texts * classes <= MAX_EXACT_CELLS
    return (ExactRidge if is_small else LocalRidge).fit(training_set, vectors, kernel)
