"""Turns fused scores into the probability of being right, "none of them" included.

    confidence = P(the message is in scope) P(the top class is right | it is in scope)

The first factor is a logistic curve over the message's closeness to the top class. Messages out
of scope are simulated: a held-out question, with its own class taken off the list, has no answer.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit, softmax

from rasa_dua.persistence.tags import stored
from rasa_dua.scorers.base import Evidence

OUT_OF_SCOPE_SHARE = 0.1  # the weight of a simulated message against a real one
USUAL_SLOPE, SLOPE_SPREAD = 25.0, 0.15  # the spread is of its logarithm
BOUNDARY_SPREAD = 0.02
STRETCH_SPREAD, SHIFT_SPREAD = 0.1, 0.2
HANDICAP = 0.25  # in log-odds: a held-out question faces a class that is one example short
_EDGE = 1e-6


@stored("calibration")
@dataclass(frozen=True)
class Calibration:
    boundary: float  # the closeness at which a message is as likely in scope as not
    slope: float = USUAL_SLOPE
    stretch: float = 1.0  # Platt scaling of the top class's share
    shift: float = 0.0

    @classmethod
    def fit(cls, held_out: Evidence, right: np.ndarray, usual_boundary: float) -> "Calibration":
        top, share, closeness = _top(held_out)
        correct = right[np.arange(len(top)), top]
        others = ~right.all(1)
        unanswerable = np.where(right, -np.inf, held_out.scores)[others]
        _, _, outside = _top(Evidence(unanswerable, held_out.closeness[others]))

        # Each parameter is searched in units of its prior's deviation.
        def gate(steps: np.ndarray) -> Calibration:
            slope = USUAL_SLOPE * np.exp(SLOPE_SPREAD * steps[1])
            return cls(usual_boundary + BOUNDARY_SPREAD * steps[0], slope)

        def gate_loss(steps: np.ndarray) -> float:
            inside_loss = _surprise(gate(steps)._in_scope(closeness[correct]))
            outside_loss = _surprise(1 - gate(steps)._in_scope(outside))
            return inside_loss + OUT_OF_SCOPE_SHARE * outside_loss + steps @ steps / 2

        gated = gate(minimize(gate_loss, np.zeros(2)).x)

        def scaled(steps: np.ndarray) -> Calibration:
            stretch = np.exp(STRETCH_SPREAD * steps[0])
            return replace(gated, stretch=stretch, shift=SHIFT_SPREAD * steps[1])

        def scaled_loss(steps: np.ndarray) -> float:
            confidence = scaled(steps)._confidence(share, closeness)
            return _surprise(np.where(correct, confidence, 1 - confidence)) + steps @ steps / 2

        fitted = scaled(minimize(scaled_loss, np.zeros(2)).x)
        return replace(fitted, shift=fitted.shift + HANDICAP)

    def probabilities(self, evidence: Evidence) -> np.ndarray:
        """(messages, classes), in the order of the scores. Each row sums to 1 at most."""
        top, share, closeness = _top(evidence)
        confidence = self._confidence(share, closeness)
        scale = np.minimum(confidence / share, (1 - confidence) / np.maximum(1 - share, _EDGE))
        result = softmax(evidence.scores.astype(float), 1) * scale[:, None]
        result[np.arange(len(top)), top] = confidence
        return result

    def _in_scope(self, closeness: np.ndarray) -> np.ndarray:
        return expit(self.slope * (closeness - self.boundary))

    def _confidence(self, share: np.ndarray, closeness: np.ndarray) -> np.ndarray:
        odds = logit(np.clip(share, _EDGE, 1 - _EDGE))
        return self._in_scope(closeness) * expit(self.stretch * odds + self.shift)


def _top(evidence: Evidence) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each message's best class, that class's share of the softmax, and its closeness."""
    top = evidence.scores.argmax(1)
    share = softmax(evidence.scores.astype(float), 1).max(1)
    return top, share, evidence.closeness[np.arange(len(top)), top].astype(float)


def _surprise(probabilities: np.ndarray) -> float:
    return float(-np.log(probabilities + _EDGE).sum())
