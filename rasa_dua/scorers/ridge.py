"""Kernel ridge regression onto the classes, with leave-one-out scores in closed form.

A class's score is near 1 among its texts and falls toward 0 away from them. Its closeness is
the mean of that score and the cosine with its nearest text.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import linalg, sparse

from rasa_dua.scorers.base import Evidence, Lessons
from rasa_dua.storage import stored

# An exact solution is cubic in the texts. Past this many they are dealt into shards whose
# predictions are averaged, so time grows linearly.
SHARD = 10_000

Cosines = Callable[[np.ndarray, np.ndarray], np.ndarray]


@stored
@dataclass(eq=False)
class Ridge:
    coefficients: np.ndarray  # (texts, classes)
    members: sparse.csr_matrix  # (classes, texts)
    sharpness: float  # the kernel is exp(sharpness (cosine - 1)); at 0 it is the cosine

    @classmethod
    def fit(
        cls, lessons: Lessons, cosines: Cosines, sharpness: float, penalty: float
    ) -> tuple["Ridge", Evidence]:
        """`cosines(rows, columns)` compares two sets of the lessons' texts."""
        everything, held_out = np.arange(lessons.labels.shape[0]), lessons.held_out
        members = lessons.labels.T.tocsr()
        model = cls(np.zeros(lessons.labels.shape, np.float32), members, sharpness)
        shards = -(-len(everything) // SHARD)
        by_class = np.argsort(lessons.labels.indices[lessons.labels.indptr[:-1]], kind="stable")
        leverage = np.empty(len(everything), np.float32)
        for shard in range(shards):
            rows = by_class[shard::shards]
            kernel = model._kernel(cosines(rows, rows))
            kernel[np.diag_indices_from(kernel)] += penalty
            factor = linalg.cholesky(kernel.T, lower=True, overwrite_a=True, check_finite=False)
            root, _ = linalg.lapack.strtri(factor, lower=True, overwrite_c=True)
            model.coefficients[rows] = root.T @ (root @ lessons.labels[rows].toarray()) / shards
            leverage[rows] = 1 / np.einsum("ij,ij->j", root, root) - penalty

        # Leaving text i out lowers its prediction by its coefficient times its leverage.
        compared = cosines(held_out, everything)
        scores = model._kernel(compared.copy()) @ model.coefficients
        scores -= model.coefficients[held_out] * leverage[held_out, None]
        compared[np.arange(len(held_out)), held_out] = 0
        return model, Evidence(scores, (scores + model._nearest(compared)) / 2)

    def score(self, cosines: np.ndarray) -> Evidence:
        """Score messages from their cosines with the training texts, which this uses up."""
        nearest = self._nearest(cosines)
        scores = self._kernel(cosines) @ self.coefficients
        return Evidence(scores, (scores + nearest) / 2)

    def _kernel(self, cosines: np.ndarray) -> np.ndarray:
        if self.sharpness:
            cosines -= 1
            cosines *= self.sharpness
            np.exp(cosines, out=cosines)
        return cosines

    def _nearest(self, cosines: np.ndarray) -> np.ndarray:
        members = self.members
        return np.maximum.reduceat(cosines[:, members.indices], members.indptr[:-1], axis=1)
