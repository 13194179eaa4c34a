import numpy as np
import pytest

from rasa_dua.scorers import ridge
from rasa_dua.scorers.base import Lessons
from rasa_dua.scorers.semantic import unit


@pytest.mark.parametrize("shards", [1, 3])
def test_held_out_scores_are_those_of_a_model_that_never_saw_the_text(shards, monkeypatch):
    lessons = Lessons.of([(f"text {i}", i // 5) for i in range(15)], [["a"], ["b"], ["c"]])
    size = lessons.labels.shape[0]
    monkeypatch.setattr(ridge, "SHARD", size // shards)
    vectors = unit(np.random.default_rng(0).normal(size=(size, 6)).astype(np.float32))
    _, held_out = ridge.Ridge.fit(lessons, lambda r, c: vectors[r] @ vectors[c].T, 2.0, 0.1)

    kernel, labels = np.exp(2 * (vectors @ vectors.T - 1)), lessons.labels.toarray()
    order = np.argsort(labels.argmax(1), kind="stable")
    for row, scores in zip(lessons.held_out, held_out.scores, strict=True):
        predictions = []
        for shard in range(shards):
            rest = [other for other in order[shard::shards] if other != row]
            system = kernel[np.ix_(rest, rest)] + 0.1 * np.eye(len(rest))
            predictions.append(kernel[row, rest] @ np.linalg.solve(system, labels[rest]))
        assert scores == pytest.approx(np.mean(predictions, 0), abs=1e-4)
