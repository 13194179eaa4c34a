"""Trains a `HistoryMLP` with torch."""

import numpy as np
import torch
from scipy import sparse
from torch import nn
from torch.nn import functional

from rasa_dua.progress import progress
from rasa_dua.tasks.next_action.history_mlp import HistoryMLP

MEMBERS, HIDDEN = 3, 256
BATCH = 128
MIN_PASSES, MAX_PASSES = 10, 32
MIN_STEPS, USUAL_STEPS = 200, 800
LEARNING_RATE = 5e-3  # it is raised for a run of fewer steps than usual
TOTAL_DECAY = 0.75  # learning rate times weight decay, summed over all steps
DROPOUT = 0.55
DENSE_SCALE = 2.0


def train_mlp(
    hashes: np.ndarray,
    features: sparse.csr_matrix,
    vectors: np.ndarray,
    actions: np.ndarray,
    label_embeddings: np.ndarray,
    seed: int,
) -> HistoryMLP:
    """Row i of `features` and `vectors` is followed by `actions[i]`.

    `label_embeddings` has a vector for each action. Similar actions share what is learned, which
    helps those that are seldom seen. Several networks are trained apart, and joined side by side
    into one that gives the mean of their scores.
    """
    seeds = range(seed * MEMBERS, (seed + 1) * MEMBERS)
    members = [
        _train_member(features, vectors, actions, label_embeddings, own_seed) for own_seed in seeds
    ]
    table, projection, outputs, biases = zip(*members, strict=True)
    joined = np.hstack(table), np.hstack(projection), np.hstack(outputs) / MEMBERS
    return HistoryMLP(hashes, *joined, np.mean(biases, 0))


def _train_member(
    features: sparse.csr_matrix,
    vectors: np.ndarray,
    actions: np.ndarray,
    label_embeddings: np.ndarray,
    seed: int,
) -> list[np.ndarray]:
    random = np.random.default_rng(seed)
    dense, embedded = torch.from_numpy(vectors * DENSE_SCALE), torch.from_numpy(label_embeddings)
    fewest, most = (passes * len(actions) // BATCH for passes in (MIN_PASSES, MAX_PASSES))
    steps = max(fewest, min(most, USUAL_STEPS), MIN_STEPS)
    rate = LEARNING_RATE * max(USUAL_STEPS / steps, 1) ** 0.6
    order = random.permutation(np.resize(np.arange(len(actions)), steps * BATCH)).reshape(steps, -1)

    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        rows = features.shape[1], dense.shape[1], *label_embeddings.shape
        table, projection, own, shared = (nn.Parameter(torch.randn(n, HIDDEN) / 50) for n in rows)
        bias = nn.Parameter(torch.zeros(len(label_embeddings)))
        optimiser = torch.optim.AdamW(
            [table, projection, own, shared, bias],
            rate,
            weight_decay=TOTAL_DECAY / (rate * steps),
            fused=True,
        )
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, steps)
        for batch in progress(order, "Learning the conversations"):
            bags = features[batch]
            hidden = _dropout(dense[batch]) @ projection
            hidden += functional.embedding_bag(
                torch.from_numpy(bags.indices).long(),
                table,
                torch.from_numpy(bags.indptr[:-1]).long(),
                mode="sum",
                per_sample_weights=_dropout(torch.from_numpy(bags.data)),
            )
            logits = _dropout(hidden.relu()) @ (own + embedded @ shared).T
            optimiser.zero_grad()
            functional.cross_entropy(logits + bias, torch.from_numpy(actions[batch])).backward()
            optimiser.step()
            schedule.step()

    parts = table, projection * DENSE_SCALE, own + embedded @ shared, bias
    return [part.detach().numpy() for part in parts]


def _dropout(values: torch.Tensor) -> torch.Tensor:
    """On a CPU, torch's own would be a quarter of a step's time."""
    return values * torch.rand_like(values).gt_(DROPOUT).div_(1 - DROPOUT)
