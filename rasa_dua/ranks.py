"""Picks the best of many scores without sorting them all."""

import numpy as np


def top(scores: np.ndarray, size: int) -> np.ndarray:
    """The places of the highest scores, the best first. A tie goes to the earlier place."""
    if len(scores) <= size:
        return np.argsort(-scores, kind="stable")
    border = -np.partition(-scores, size - 1)[size - 1]
    above = np.flatnonzero(scores > border)
    places = np.concatenate([above, np.flatnonzero(scores == border)[: size - len(above)]])
    return places[np.argsort(-scores[places], kind="stable")]
