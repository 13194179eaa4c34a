"""Fits the weights of a sum of scores, by the likelihood of the right answers."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax


def _log_loss(logits: np.ndarray, right: np.ndarray) -> float:
    """Minus the log of the probability of the right answers, summed over rows."""
    return float((logsumexp(logits, 1) - logsumexp(np.where(right, logits, -np.inf), 1)).sum())


def error_rate(scores: np.ndarray) -> float:
    """How often the first candidate, which is the right one, does not beat all the others."""
    return float(1 - (scores[:, 0] > scores[:, 1:].max(1)).mean())


def fit_weights(
    scores: np.ndarray,
    right: np.ndarray,
    usual: np.ndarray,
    spread: np.ndarray,
    base: np.ndarray | float = 0.0,
) -> np.ndarray:
    """Weights of 0 or more for `base + scores @ weights`; scores is (rows, answers, models).

    They have a normal prior of mean `usual` and deviation `spread`, which is all that a bot
    with too little to hold out has to go on.
    """
    if not len(scores):
        return usual
    scaled = scores * spread

    def objective(steps: np.ndarray) -> tuple[float, np.ndarray]:
        logits = base + scaled @ steps
        excess = softmax(logits, 1) - softmax(np.where(right, logits, -np.inf), 1)
        drift = steps - usual / spread
        return _log_loss(logits, right) + drift @ drift / 2, np.tensordot(excess, scaled) + drift

    bounds = [(0, None)] * len(usual)
    return minimize(objective, usual / spread, jac=True, bounds=bounds).x * spread
