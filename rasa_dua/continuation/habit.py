"""Learns which move follows which situation: one hidden layer over features of the history."""

from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy import sparse
from scipy.special import log_softmax

from rasa_dua.continuation.situations import Situations
from rasa_dua.storage import stored


@stored
@dataclass(eq=False)
class Habit:
    """It keeps weights and the hashes of common features, and no text."""

    hashes: np.ndarray  # sorted
    sparse_weights: np.ndarray  # (hashes, hidden)
    dense_weights: np.ndarray  # (vectors' width, hidden)
    moves: np.ndarray  # (moves, hidden)
    bias: np.ndarray  # (moves,)

    def log_chances(self, situations: Situations) -> np.ndarray:
        clues = select(all_clues(situations), self.hashes)
        hidden = clues @ self.sparse_weights + np.hstack(situations.meanings) @ self.dense_weights
        return log_softmax(np.maximum(hidden, 0) @ self.moves.T + self.bias, 1)


def all_clues(situations: Situations) -> sparse.csr_matrix:
    """(situations, every possible hash)"""
    hashes, weights = zip(*situations.clues(), strict=True)
    return sparse.csr_matrix(
        (
            np.fromiter(chain(*weights), np.float32),
            np.fromiter(chain(*hashes), np.int64),
            np.cumsum([0, *map(len, hashes)]),
        ),
        shape=(len(hashes), 2**32),
    )


def select(clues: sparse.csr_matrix, hashes: np.ndarray) -> sparse.csr_matrix:
    """Keep the columns of the given hashes."""
    columns = np.minimum(np.searchsorted(hashes, clues.indices), len(hashes) - 1)
    values = clues.data * (hashes[columns] == clues.indices)
    kept = sparse.csr_matrix((values, columns, clues.indptr.copy()), (clues.shape[0], len(hashes)))
    kept.eliminate_zeros()
    return kept
