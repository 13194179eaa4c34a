"""Scores a trained model on an exam."""

import numpy as np

from rasa_dua.corpus.data import Corpus
from rasa_dua.corpus.metrics import metrics
from rasa_dua.corpus.training import Ranker
from rasa_dua.errors import DUAError

PAIRS_AT_ONCE = 8_000_000
MAX_BANK_PAIRS = 1_000_000_000


def evaluate(ranker: Ranker, exam: Corpus, whole_bank: bool = False) -> dict[str, float]:
    """Contexts with no right answer are left out, as in the DUA paper."""
    if whole_bank and len(exam.contexts) * len(np.unique(exam.candidates)) > MAX_BANK_PAIRS:
        raise DUAError(
            f"Contexts times responses may be {MAX_BANK_PAIRS:,} at most with --bank. "
            "Use a part of the file."
        )
    contests, right = exam.against_bank() if whole_bank else exam.lists()
    rows = np.flatnonzero(right.any(1))
    parts = np.array_split(rows, -(-len(rows) * right.shape[1] // PAIRS_AT_ONCE))
    results = [metrics(ranker.score(contests[part]), right[part], whole_bank) for part in parts]
    sizes = [*map(len, parts)]
    means = {name: np.average([r[name] for r in results], weights=sizes) for name in results[0]}
    return {name: float(mean) for name, mean in means.items()}
