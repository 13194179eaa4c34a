"""Weighs DUA's opinion on held-out conversations, and decides whether to use it."""

from dataclasses import dataclass

import numpy as np

from rasa_dua.neural.devices import pick_device
from rasa_dua.ranking.fusion import fit_weights, log_loss
from rasa_dua.ranking.options import Options

MIN_GAIN = 2.0  # in held-out log-likelihood: about one nat a fitted weight, as Akaike has it
MIN_STEP = 0.01  # in held-out accuracy; less is not worth the time that DUA takes
FORCED_WEIGHT = 0.1


@dataclass(frozen=True)
class GateResult:
    weights: np.ndarray
    in_use: bool
    summary: str


def weigh_dua(
    opinions: np.ndarray, base: np.ndarray, options: Options, tellings: int = 1
) -> GateResult:
    """`opinions` is (turns, candidates, weights) and `base` is the shortlist's logits.

    The right candidate is the first. `tellings` is how many of the turns each message makes.
    """
    right = np.broadcast_to(np.arange(base.shape[1]) == 0, base.shape)
    size = opinions.shape[2]
    weights = fit_weights(opinions, right, np.zeros(size), np.ones(size), base)
    is_forced = options.dua is True
    if is_forced:
        weights = np.maximum(weights, FORCED_WEIGHT)
    device = f"Trained on {pick_device(options.device)}"
    if not len(base):
        return GateResult(weights, is_forced, f"in use, though nothing is held out. {device}")

    fused = base + opinions @ weights
    gain = (log_loss(base, right) - log_loss(fused, right)) / tellings
    in_use = is_forced or (gain > MIN_GAIN and _accuracy(fused) >= _accuracy(base) + MIN_STEP)
    return GateResult(
        weights,
        in_use,
        f"{'in use' if in_use else 'not used, as it does not clearly help'}. {device}; "
        f"{_accuracy(base):.1%} right without it and {_accuracy(fused):.1%} with it, "
        f"on {len(base)} held-out turns",
    )


def _accuracy(logits: np.ndarray) -> float:
    """A tie does not count for the right candidate."""
    return float((logits[:, 0] > logits[:, 1:].max(1)).mean())
