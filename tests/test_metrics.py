import numpy as np
import pytest
import pytrec_eval
from hypothesis import given
from hypothesis import strategies as st

from rasa_dua.evaluation.metrics import metrics
from rasa_dua.numeric import top

THEIRS = {"R10@1": "recall_1", "R10@2": "recall_2", "R10@5": "recall_5"}
THEIRS |= {"MAP": "map", "MRR": "recip_rank", "P@1": "P_1"}


@given(st.integers(0, 1000))
def test_the_metrics_are_trec_evals(seed):
    random = np.random.default_rng(seed)
    scores, right = random.random((20, 10)), random.random((20, 10)) < 0.2
    scores, right = scores[right.any(1)], right[right.any(1)]
    truth, run = (
        {str(i): dict(zip("abcdefghij", row, strict=True)) for i, row in enumerate(table.tolist())}
        for table in (right.astype(int), scores)
    )
    wanted = {"recall.1,2,5", "map", "recip_rank", "P.1"}
    rows = pytrec_eval.RelevanceEvaluator(truth, wanted).evaluate(run).values()
    expected = {ours: np.mean([row[name] for row in rows]) for ours, name in THEIRS.items()}
    assert metrics(scores, right) == pytest.approx(expected)


@pytest.mark.parametrize("place", [0, 9])
@pytest.mark.parametrize("score", [0.0, np.nan])
def test_a_tie_never_favours_the_right_answer(place, score):
    figures = metrics(np.full((1, 10), score), np.arange(10)[None] == place)
    assert (figures["R10@5"], figures["MRR"]) == (0, 0.1)


@given(st.lists(st.integers(0, 4), max_size=30), st.integers(1, 12))
def test_top_is_the_start_of_a_stable_sort(scores, size):
    scores = np.array(scores, float)
    assert top(scores, size).tolist() == np.argsort(-scores, kind="stable")[:size].tolist()
