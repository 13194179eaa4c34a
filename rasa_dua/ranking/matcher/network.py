"""The context matcher's network: from the features of K candidates to their probabilities.

    h_k = ReLU(W_1 x_k + b_1)
    r_k = Σ_j e^(v·h_j) U h_j / (1 + Σ_j e^(v·h_j)), over each of three sets of rivals j of k
    z_k = w·ReLU(W_2 h_k + Σ r_k + b_2) + s·x_k + b
    P(k) = (1 - g) e^(z_k) / (1 + Σ_j e^(z_j)) + g p_k

The 1 is "none of them". The rivals are all other candidates, those supplied by a later turn, and
those supplied by the same turn. p is the first stage's probability, and the gate g, which is read
off the first stage's best candidate, hands over to it where context adds nothing.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import e
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import softmax

from rasa_dua.errors import DUAError
from rasa_dua.persistence import storage
from rasa_dua.persistence.tags import stored
from rasa_dua.ranking.matcher.features import Candidates

SHIPPED = Path(__file__).parents[2] / "weights" / "matcher.npz"
_LEAST_NONE = 1e-5  # below this, single precision says nothing
FIRST_STAGE_SAY = 2.0  # against the networks' 1; set on the single questions' dev splits
RIVALS = "other", "later", "same turn"


def rivals_of(ages: np.ndarray) -> np.ndarray:
    """(..., K) ages to (3, ..., K, K): whether candidate j is such a rival of candidate k."""
    own, others = ages[..., :, None], ages[..., None, :]
    is_other = ~np.eye(ages.shape[-1], dtype=bool)
    return np.stack([is_other & (own >= 0), others < own, is_other & (others == own)])


def forward(
    weights: Mapping[str, Any], x: Any, rivals: Any, first_stage: Any, is_real: Any = 1
) -> Any:
    """(..., K) probabilities from (..., K, features). It takes NumPy's arrays and torch's alike.

    `is_real` is 0 for a candidate that is only padding.
    """
    h = (x @ weights["W_1"] + weights["b_1"]).clip(0)
    strength = e ** (h @ weights["v"]).clip(-20, 20)
    mixed = h @ weights["W_2"] + weights["b_2"]
    for name, is_rival in zip(RIVALS, rivals, strict=True):
        mixed = mixed + is_rival @ (strength * h) @ weights[name] / (1 + is_rival @ strength)
    z = (mixed.clip(0) @ weights["w"] + x @ weights["s"] + weights["b"])[..., 0]
    odds = e ** z.clip(-40, 40) * is_real
    gate = 1 / (
        1 + e ** -(mixed[..., :1, :].clip(0) @ weights["g"] + weights["b_g"])[..., 0].clip(-20, 20)
    )
    return (1 - gate) * odds / (1 + odds.sum(-1)[..., None]) + gate * first_stage


@stored("context_matcher")
@dataclass(frozen=True, eq=False)
class Matcher:
    """Several networks, whose probabilities are averaged. Each weight's first axis is theirs."""

    features: list[str]
    mean: np.ndarray  # of each feature
    deviation: np.ndarray
    weights: dict[str, np.ndarray]
    stretch: float = 1.0  # with `shift`, what adapts it to a bot
    shift: float = 0.0

    def probabilities(self, candidates: Candidates) -> np.ndarray:
        """(K,). What is missing from a total of 1 is the probability of none."""
        logits = self.stretch * self.logits(candidates) + self.shift * explained(candidates)
        p = softmax(np.append(logits, 0))[:-1]
        # Where neither history nor twins bear on the answer, the first stage knows as much and
        # errs elsewhere. It then has a say in which answer, but none in whether to answer.
        say = (candidates.column("twins") * (1 - candidates.column("share supplied")) ** 3)[
            p.argmax()
        ]
        mixed = p + FIRST_STAGE_SAY * say * candidates.column("probability")
        return mixed * (p.sum() / mixed.sum())

    def logits(self, candidates: Candidates) -> np.ndarray:
        """(K,), before the stretch and the shift."""
        x = candidates.features
        if candidates.names != self.features:  # a saved model may know fewer
            x = x[:, [*map(candidates.names.index, self.features)]]
        x = (x - self.mean) / self.deviation
        rivals = rivals_of(candidates.ages).astype(np.float32)
        first_stage = candidates.column("probability")
        p = forward(self.weights, x, rivals, first_stage).mean(0, dtype=float)
        return np.log(p / max(1 - p.sum(), _LEAST_NONE))


def explained(candidates: Candidates) -> np.ndarray:
    """(K,): the share of the message that a candidate or its twins have words for.

    A bot's own questions say nothing of new words, so only this share is adapted to them.
    """
    return np.maximum(*map(candidates.column, ("message in twins", "message like questions")))


def load_matcher(file: str | None = None) -> Matcher:
    """The weights in the file that the `matcher` option names, or the shipped ones."""
    path = Path(file).expanduser() if file else SHIPPED
    matcher = storage.read(path, path) if path.is_file() else None
    if not isinstance(matcher, Matcher):
        raise DUAError(
            f"`matcher` is '{path}', which has no matcher's weights. Remove the option, or give "
            "a file that `python -m benchmarks.matcher` wrote."
        )
    return matcher
