"""Counting terms into sparse matrices, and the products of those."""

from array import array
from collections import Counter
from collections.abc import Iterable
from itertools import chain

import numpy as np
from scipy import sparse

from rasa_dua.numeric import Vectors

_ROWS_AT_ONCE = 1024


def vocabulary_of(documents: Iterable[Iterable[str]]) -> dict[str, int]:
    terms = dict.fromkeys(chain.from_iterable(documents))
    return {term: index for index, term in enumerate(terms)}


def count(documents: Iterable[Iterable[str]], vocabulary: dict[str, int]) -> sparse.csr_matrix:
    """Shape (documents, vocabulary + 1). Each unknown term has an entry in the last column."""
    unknown, values, columns, ends = len(vocabulary), array("f"), array("i"), array("i", [0])
    for bag in map(Counter, documents):
        values.extend(bag.values())
        columns.extend([vocabulary.get(term, unknown) for term in bag])
        ends.append(len(values))
    parts = np.array(values), np.array(columns), np.array(ends)
    return sparse.csr_matrix(parts, shape=(len(ends) - 1, unknown + 1))


def transposed(vectors: Vectors) -> Vectors:
    return vectors.T if isinstance(vectors, np.ndarray) else vectors.T.tocsr()


def cosines(rows: Vectors, columns: Vectors) -> np.ndarray:
    """(n, width) times (width, m), as a dense array."""
    if isinstance(rows, np.ndarray):
        return rows @ columns
    if rows.shape[0] == 1:
        return times(rows, columns)
    result = np.empty((rows.shape[0], columns.shape[1]), np.float32)
    for start in range(0, len(result), _ROWS_AT_ONCE):  # the product is all but dense
        part = slice(start, start + _ROWS_AT_ONCE)
        result[part] = (rows[part] @ columns).toarray()
    return result


def compact(vectors: Vectors) -> np.ndarray:
    """Dense vectors with the same dot products: sparse ones lose their empty columns."""
    if isinstance(vectors, np.ndarray):
        return vectors
    return _used_columns(vectors)[1]


def times(left: sparse.csr_matrix, right: sparse.csr_matrix) -> np.ndarray:
    """A sparse product that comes out all but dense. Only the rows that it needs are read."""
    if left.shape[0] == 1:  # a message: scipy's checks would take longer than the sum
        places, rows = entries_of(right, left.indices)
        sums = np.bincount(
            right.indices[places], left.data[rows] * right.data[places], right.shape[1]
        )
        return sums[None].astype(np.float32)
    used, weights = _used_columns(left)
    return (right[used].T @ weights.T).T


def entries_of(matrix: sparse.csr_matrix, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The places of some rows' stored entries, and which of those rows each is in."""
    starts = matrix.indptr[rows]
    lengths = matrix.indptr[rows + 1] - starts
    owners = np.repeat(np.arange(len(rows)), lengths)
    return np.arange(len(owners)) + (starts + lengths - lengths.cumsum())[owners], owners


def _used_columns(matrix: sparse.csr_matrix) -> tuple[np.ndarray, np.ndarray]:
    used, columns = np.unique(matrix.indices, return_inverse=True)
    parts = matrix.data, columns, matrix.indptr
    return used, sparse.csr_matrix(parts, (matrix.shape[0], len(used)), np.float32).toarray()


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


def inverse_document_frequency(counts: sparse.csr_matrix) -> np.ndarray:
    """Inverse document frequency of each column; highest for unknown terms."""
    documents = np.bincount(counts.indices, minlength=counts.shape[1])
    return (1 + np.log((1 + counts.shape[0]) / (1 + documents))).astype(np.float32)
