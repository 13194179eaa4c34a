"""Counting terms into sparse matrices."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
from scipy import sparse


def vocabulary_of(documents: Iterable[Iterable[str]]) -> dict[str, int]:
    terms = dict.fromkeys(chain.from_iterable(documents))
    return {term: index for index, term in enumerate(terms)}


def count(documents: Sequence[Iterable[str]], vocabulary: dict[str, int]) -> sparse.csr_matrix:
    """Shape (documents, vocabulary + 1). Each unknown term has an entry in the last column."""
    bags = [Counter(document) for document in documents]
    unknown = len(vocabulary)
    return sparse.csr_matrix(
        (
            np.array([n for bag in bags for n in bag.values()], np.float32),
            np.array([vocabulary.get(term, unknown) for bag in bags for term in bag], np.int32),
            np.cumsum([0, *map(len, bags)]),
        ),
        shape=(len(bags), unknown + 1),
    )


def rows_of(matrix: sparse.csr_matrix) -> np.ndarray:
    """The row of each stored entry."""
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def row_totals(matrix: sparse.csr_matrix, values: np.ndarray) -> np.ndarray:
    """For each stored entry, the sum of `values` over the entries of its row."""
    rows = rows_of(matrix)
    return np.bincount(rows, values)[rows].astype(np.float32)


def with_values(matrix: sparse.csr_matrix, values: np.ndarray) -> sparse.csr_matrix:
    """The same entries with other values."""
    parts = (values.astype(np.float32), matrix.indices.copy(), matrix.indptr.copy())
    return sparse.csr_matrix(parts, shape=matrix.shape)


def unit_rows(matrix: sparse.csr_matrix) -> sparse.csr_matrix:
    return with_values(matrix, matrix.data / np.sqrt(row_totals(matrix, matrix.data**2)))


def idf(counts: sparse.csr_matrix) -> np.ndarray:
    """Inverse document frequency of each column; highest for unknown terms."""
    documents = np.bincount(counts.indices, minlength=counts.shape[1])
    return (1 + np.log((1 + counts.shape[0]) / (1 + documents))).astype(np.float32)
