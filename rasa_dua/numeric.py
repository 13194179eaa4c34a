"""Helpers for array work: unit vectors, the best of many scores, and a limit on threads."""

import sys
from contextlib import AbstractContextManager
from functools import cache
from typing import TypeAlias

import numpy as np
from scipy import sparse
from threadpoolctl import ThreadpoolController

Vectors: TypeAlias = np.ndarray | sparse.csr_matrix


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / (np.sqrt(np.einsum("...d,...d", vectors, vectors))[..., None] + 1e-9)


def top(scores: np.ndarray, size: int) -> np.ndarray:
    """The places of the highest scores, the best first. A tie goes to the earlier place."""
    if len(scores) <= max(size, 200):  # so few are sorted faster than partitioned
        return np.argsort(-scores, kind="stable")[:size]
    cut_off = -np.partition(-scores, size - 1)[size - 1]
    above = np.flatnonzero(scores > cut_off)
    places = np.concatenate([above, np.flatnonzero(scores == cut_off)[: size - len(above)]])
    return places[np.argsort(-scores[places], kind="stable")]


def one_thread() -> AbstractContextManager[object]:
    """A context that keeps work on small matrices, such as a reply, on one core.

    More threads would only spin between calls, on cores that the next Sanic worker needs.
    """
    return _pools("torch" in sys.modules).limit(limits=1)


@cache
def _pools(has_torch: bool) -> ThreadpoolController:
    """Finding them is slow, and torch brings one more."""
    return ThreadpoolController()
