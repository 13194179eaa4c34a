"""Predicts the next action with one hidden layer over hashed features of the history."""

from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy import sparse
from scipy.special import log_softmax

from rasa_dua.persistence.tags import stored
from rasa_dua.tasks.next_action.situations import Situations


@stored("history_mlp")
@dataclass(eq=False)
class HistoryMLP:
    """It keeps weights and the hashes of common features, and no text."""

    hashes: np.ndarray  # sorted
    sparse_weights: np.ndarray  # (hashes, hidden)
    dense_weights: np.ndarray  # (vectors' width, hidden)
    actions: np.ndarray  # (actions, hidden)
    bias: np.ndarray  # (actions,)

    def log_probabilities(self, situations: Situations) -> np.ndarray:
        features = select(feature_matrix(situations), self.hashes)
        hidden = (
            features @ self.sparse_weights + np.hstack(situations.meanings) @ self.dense_weights
        )
        return log_softmax(np.maximum(hidden, 0) @ self.actions.T + self.bias, 1)


def feature_matrix(situations: Situations) -> sparse.csr_matrix:
    """(situations, every possible hash)"""
    hashes, weights = zip(*situations.features(), strict=True)
    return sparse.csr_matrix(
        (
            np.fromiter(chain(*weights), np.float32),
            np.fromiter(chain(*hashes), np.int64),
            np.cumsum([0, *map(len, hashes)]),
        ),
        shape=(len(hashes), 2**32),
    )


def select(features: sparse.csr_matrix, hashes: np.ndarray) -> sparse.csr_matrix:
    """Keep the columns of the given hashes."""
    columns = np.minimum(np.searchsorted(hashes, features.indices), len(hashes) - 1)
    values = features.data * (hashes[columns] == features.indices)
    kept = sparse.csr_matrix(
        (values, columns, features.indptr.copy()), (features.shape[0], len(hashes))
    )
    kept.eliminate_zeros()
    return kept
