import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from rasa_dua.ranking.calibration import Calibration
from rasa_dua.ranking.fusion import fit_weights
from rasa_dua.scorers.base import Evidence


def noisy(size, seed):
    random = np.random.default_rng(seed)
    right = np.eye(5, dtype=bool)[random.integers(0, 5, size)]
    return right + random.normal(0, 0.6, right.shape), right


def test_fusion_trusts_the_scorer_that_is_right():
    useful, right = noisy(500, 0)
    useless, _ = noisy(500, 1)
    weights = fit_weights(np.stack([useful, useless], -1), right, np.ones(2), np.ones(2))
    assert weights == pytest.approx([1 / 0.6**2, 0], abs=0.4)


def test_confidence_tracks_accuracy_even_if_the_scores_are_overconfident():
    def evidence(seed):
        scores, right = noisy(3000, seed)
        return Evidence(6 * scores, np.full(scores.shape, 0.7)), right

    calibration = Calibration.fit(*evidence(0), usual_boundary=0.35)
    new, right = evidence(1)
    probabilities = calibration.probabilities(new)
    accuracy = right[np.arange(3000), new.scores.argmax(1)].mean()
    assert probabilities.max(1).mean() == pytest.approx(accuracy, abs=0.05)


@given(
    arrays(float, (3, 4), elements=st.floats(-30, 30)),
    arrays(float, (3, 4), elements=st.floats(-1, 1)),
    st.floats(-2, 2),
)
def test_probabilities_keep_the_order_and_sum_to_one_at_most(scores, closeness, shift):
    result = Calibration(0.35, shift=shift).probabilities(Evidence(scores, closeness))
    assert (result >= 0).all() and (result.sum(1) <= 1 + 1e-6).all()
    assert result[np.arange(3), scores.argmax(1)] == pytest.approx(result.max(1))
