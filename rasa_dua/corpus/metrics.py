"""The papers' measures of a ranking."""

import numpy as np

CUT_OFFS = 1, 2, 5


def metrics(scores: np.ndarray, right: np.ndarray, any_will_do: bool = False) -> dict[str, float]:
    """Means over rows of candidates. Each row has a right one, which loses its ties.

    Recall is the share of a row's right answers that are found or, with `any_will_do`, whether
    one is. The first is the DUA paper's measure, and the second is for a whole bank.
    """
    size = scores.shape[1]
    order = np.lexsort([right, -np.nan_to_num(scores, nan=-np.inf)])
    rows, places = np.nonzero(np.take_along_axis(right, order, 1))
    firsts = np.searchsorted(rows, np.arange(len(right)))
    found, share = np.arange(len(rows)) - firsts[rows] + 1, 1 / right.sum(1)[rows]

    def recall(k: int) -> float:
        return (places[firsts] < k).mean() if any_will_do else share[places < k].sum() / len(right)

    results = {f"R{size}@{k}": recall(k) for k in CUT_OFFS if k < size or k == 1}
    results["MAP"] = (share * found / (places + 1)).sum() / len(right)
    results["MRR"] = (1 / (places[firsts] + 1)).mean()
    results["P@1"] = (places[firsts] == 0).mean()
    return {name: float(value) for name, value in results.items()}


def error_rate(scores: np.ndarray) -> float:
    """How often the first candidate, which is the right one, does not beat all the others."""
    return float(1 - (scores[:, 0] > scores[:, 1:].max(1)).mean())
