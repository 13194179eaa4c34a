"""Trains the matcher's networks with torch."""

from typing import NamedTuple

import numpy as np
import torch

from benchmarks.matcher.dataset import Readings
from rasa_dua.ranking.matcher.network import RIVALS, Matcher, forward, rivals_of

HIDDEN, MIXED = 96, 32
BATCH, LEARNING_RATE, WEIGHT_DECAY, DROPOUT = 128, 6e-3, 0.2, 0.15
# How often a kind of case is drawn. People's own words are the scarcest, and count most.
IMPORTANCE = {
    **dict.fromkeys(["near miss", "no question", "after_uncovered", "worldly"], 3.0),
    **dict.fromkeys(["follow-up", "named", "reworded", "two or more", "half answerable"], 2.0),
    **dict.fromkeys(["new_item", "filled", "other_word", "accessory", "absent_item"], 2.0),
    "beside_uncovered": 2.0,
}


class Caution(NamedTuple):
    """The importance of doubtful cases. Half of the networks have each of two settings."""

    after_two: float  # a follow-up to a turn that names two things
    rare_refusals: float  # one to a thing that the bot lacks, or any refusal of a tiny bot


CAUTIONS = Caution(3.0, 3.0), Caution(1.0, 2.5)
_FLOOR = 1e-4


def fit_matcher(data: Readings, members: int, epochs: int) -> Matcher:
    sample = data.features[::7][data.is_candidate[::7]].astype(np.float32)
    mean, deviation = sample.mean(0), sample.std(0) + 0.05
    trained = [
        _fit_member(data, _importance(data, caution), mean, deviation, epochs, seed)
        for caution in CAUTIONS
        for seed in range(members // len(CAUTIONS))
    ]
    weights = {name: np.stack([member[name] for member in trained]) for name in trained[0]}
    return Matcher(data.names.tolist(), mean, deviation, weights)


def _fit_member(
    data: Readings,
    importance: np.ndarray,
    mean: np.ndarray,
    deviation: np.ndarray,
    epochs: int,
    seed: int,
) -> dict[str, np.ndarray]:
    torch.manual_seed(seed)
    random, width = np.random.default_rng(seed), len(mean)
    shapes = {
        "W_1": (width, HIDDEN),
        "v": (HIDDEN, 1),
        "w": (MIXED, 1),
        "g": (MIXED, 1),
        "s": (width, 1),
    }
    shapes |= dict.fromkeys(["W_2", *RIVALS], (HIDDEN, MIXED))
    weights = {name: torch.randn(shape) * 0.6 / shape[0] ** 0.5 for name, shape in shapes.items()}
    weights |= {
        "b_1": torch.zeros(1, HIDDEN),
        "b_2": torch.zeros(1, MIXED),
        "b_g": torch.full((1, 1), -1.0),
        "b": torch.full((1, 1), -2.0),
    }
    starts = np.flatnonzero(data.is_first)
    cases = np.split(np.arange(len(data.is_first)), starts[1:])
    steps = epochs * (len(cases) // BATCH)
    optimiser = torch.optim.AdamW(
        [w.requires_grad_() for w in weights.values()], weight_decay=WEIGHT_DECAY, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, steps, pct_start=0.1)
    importance = importance[starts]
    for batch in random.choice(len(cases), (steps, BATCH), p=importance / importance.sum()):
        rows = np.concatenate([cases[case] for case in batch])
        x = torch.from_numpy(data.features[rows]).float()
        first_stage = x[..., data.names.tolist().index("probability")].clone()
        kept = (torch.rand(len(rows), 1, width) > DROPOUT) / (1 - DROPOUT)
        x.sub_(torch.from_numpy(mean)).mul_(kept / torch.from_numpy(deviation))
        rivals = torch.from_numpy(
            rivals_of(data.ages[rows]) & data.is_candidate[rows, None]
        ).float()
        is_candidate = torch.from_numpy(data.is_candidate[rows])
        optimiser.zero_grad()
        _loss(forward(weights, x, rivals, first_stage, is_candidate), data, rows).backward()
        optimiser.step()
        schedule.step()
    return {name: weight.detach().numpy() for name, weight in weights.items()}


def _importance(data: Readings, caution: Caution) -> np.ndarray:
    """How often each row's case is drawn."""
    by_kind = IMPORTANCE | {"after_two": caution.after_two}
    importance = np.array([by_kind.get(kind, 1.0) for kind in data.kinds])
    is_after_refusal = (data.features[..., data.names.tolist().index("refused: new")] > 0).any(1)
    is_rare = (is_after_refusal & (data.kinds == "follow_up")) | (data.is_candidate.sum(1) <= 3)
    return np.where(is_rare & ~data.has_answer, caution.rare_refusals, importance)


def _loss(p: torch.Tensor, data: Readings, rows: np.ndarray) -> torch.Tensor:
    """The whole should give a right answer, some part each question's, and none a wrong one."""
    questions, is_whole = (torch.from_numpy(a[rows]) for a in (data.questions, data.is_first))
    case, is_several = is_whole.cumsum(0) - 1, torch.from_numpy(data.is_several[rows])[is_whole]

    def highest(values: torch.Tensor) -> torch.Tensor:
        return torch.zeros(BATCH).scatter_reduce(0, case, values.float(), "amax")

    def surprise(is_right: torch.Tensor) -> torch.Tensor:
        """At the best of a case's right candidates, if it has any."""
        return -(highest((p * is_right).amax(1)) + _FLOOR).log() * highest(is_right.any(1))

    of_parts = sum(surprise((questions == n) & ~is_whole[:, None]) for n in range(1, 4))
    of_whole, has_parts = surprise((questions > 0) & is_whole[:, None]), torch.bincount(case) > 1
    of_one = torch.where(
        has_parts, 0.5 * of_whole + 0.4 * surprise(questions > 0) + 0.2 * of_parts, of_whole
    )
    of_wrong = -((1 - highest((p * (questions == 0)).sum(1))).clip(0) + _FLOOR).log()
    is_settled = ~has_parts & (highest(questions.any(1)) > 0)  # its softmax already does that
    return (torch.where(is_several & has_parts, of_parts, of_one) + of_wrong * ~is_settled).mean()
