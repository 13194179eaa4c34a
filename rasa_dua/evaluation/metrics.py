"""The papers' ranking metrics, and a corpus model's results on a test file."""

import numpy as np

from rasa_dua.data.corpora import Corpus
from rasa_dua.errors import DUAError
from rasa_dua.tasks.corpus.training import Ranker

CUT_OFFS = 1, 2, 5
PAIRS_AT_ONCE = 8_000_000
MAX_BANK_PAIRS = 1_000_000_000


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


def evaluate(ranker: Ranker, test_set: Corpus, whole_bank: bool = False) -> dict[str, float]:
    """Contexts with no right answer are left out, as in the DUA paper."""
    if whole_bank and len(test_set.contexts) * len(np.unique(test_set.candidates)) > MAX_BANK_PAIRS:
        raise DUAError(
            f"Contexts times responses may be {MAX_BANK_PAIRS:,} at most with --bank. "
            "Use a part of the file."
        )
    dataset, right = test_set.against_bank() if whole_bank else test_set.lists()
    rows = np.flatnonzero(right.any(1))
    parts = np.array_split(rows, -(-len(rows) * right.shape[1] // PAIRS_AT_ONCE))
    results = [metrics(ranker.score(dataset[part]), right[part], whole_bank) for part in parts]
    sizes = [*map(len, parts)]
    means = {name: np.average([r[name] for r in results], weights=sizes) for name in results[0]}
    return {name: float(mean) for name, mean in means.items()}
