import numpy as np
import pytest
from scipy import sparse

from rasa_dua.numeric import unit
from rasa_dua.scorers import ridge
from rasa_dua.scorers.base import TrainingSet

KERNEL = ridge.Kernel(2.0, 0.1)


def bank(classes):
    pairs = [(f"text {i}", i // 5) for i in range(5 * classes)]
    training_set = TrainingSet.of(pairs, [[f"answer {i}"] for i in range(classes)])
    random = np.random.default_rng(0)
    centres = training_set.labels @ random.normal(size=(classes, 24))
    return training_set, unit(centres + 0.4 * random.normal(size=centres.shape)).astype(np.float32)


@pytest.mark.parametrize("model", [ridge.ExactRidge, ridge.LocalRidge])
@pytest.mark.parametrize("form", [np.array, sparse.csr_matrix])
def test_held_out_scores_are_those_of_a_model_that_never_saw_the_text(model, form):
    training_set, vectors = bank(3)
    _, held_out = model.fit(training_set, form(vectors), KERNEL)
    kernel, labels = np.exp(2 * (vectors @ vectors.T - 1)), training_set.labels.toarray()
    for row, scores in zip(training_set.held_out, held_out.scores, strict=True):
        rest = np.delete(np.arange(len(vectors)), row)
        system = kernel[np.ix_(rest, rest)] + 0.1 * np.eye(len(rest))
        expected = kernel[row, rest] @ np.linalg.solve(system, labels[rest])
        assert scores == pytest.approx(expected, abs=1e-4)


def test_a_large_bank_is_solved_locally_to_the_same_answers(monkeypatch):
    training_set, vectors = bank(60)
    exact, _ = ridge.fit_ridge(training_set, vectors, KERNEL)
    monkeypatch.setattr(ridge, "MAX_EXACT_TEXTS", 100)
    local, _ = ridge.fit_ridge(training_set, vectors, KERNEL)
    messages = unit(vectors[::3] + 0.05)
    assert (type(exact), type(local)) == (ridge.ExactRidge, ridge.LocalRidge)
    assert np.array_equal(*(model.score(messages).scores.argmax(1) for model in (exact, local)))
