"""Trains a network to put the right response first, and stops when held-out data says so."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.special import log_softmax
from torch import OutOfMemoryError, distributed

from rasa_dua.data.datasets import RankingDataset
from rasa_dua.neural.devices import give_up, is_first_process, pick_device
from rasa_dua.neural.gradients import Gradients
from rasa_dua.neural.model import NeuralModel
from rasa_dua.neural.networks import score, weights_of
from rasa_dua.neural.run import Run
from rasa_dua.neural.settings import Recipe
from rasa_dua.neural.table import Table
from rasa_dua.progress import progress, tell

SECONDS_BETWEEN_CHECKPOINTS = 60
SORTED_TOGETHER = 50  # batches


def log_loss(scores: np.ndarray) -> float:
    return float(-log_softmax(scores, 1)[:, 0].mean())


def train(
    start: NeuralModel,
    draw: Callable[[np.random.Generator], RankingDataset],
    held_out: RankingDataset,
    recipe: Recipe,
    device: str,
    error_of: Callable[[np.ndarray], float] = log_loss,
    checkpoint: Path | None = None,
) -> tuple[NeuralModel, list[float]]:
    """The model of the best epoch, and each epoch's error. `draw` gives an epoch's examples."""
    while True:
        where = pick_device(device)  # an error, once a GPU that was asked for has been given up
        try:
            return _train(start, draw, held_out, recipe, device, error_of, checkpoint)
        except OutOfMemoryError as error:
            if where.type == "cpu":
                raise
            give_up(where, error)


def _train(
    start: NeuralModel,
    draw: Callable[[np.random.Generator], RankingDataset],
    held_out: RankingDataset,
    recipe: Recipe,
    device: str,
    error_of: Callable[[np.ndarray], float],
    checkpoint: Path | None,
) -> tuple[NeuralModel, list[float]]:
    where = pick_device(device)
    run = Run(replace(start, device=device).network, recipe)
    if checkpoint and checkpoint.exists():
        run.restore(checkpoint)
        tell(f"Going on from a checkpoint, after {run.position.steps:,} steps")
    gradients = Gradients(run.network, recipe, run.scaler)
    dev_set = Table.of(held_out.utterances, start.vocabulary, where)
    saved_at = time.monotonic()

    def save() -> float:
        if checkpoint and is_first_process():
            run.save(checkpoint)
        return time.monotonic()

    while not run.is_over:
        epoch = len(run.position.errors) + 1
        random = np.random.default_rng([recipe.seed, epoch])
        dataset = draw(random)
        table = Table.of(dataset.utterances, start.vocabulary, where)
        batches = _batches(dataset, table, recipe.batch, random)[run.position.steps_of_epoch :]
        steps = gradients.of(table, dataset, batches)
        for _ in progress(steps, f"Training: epoch {epoch}", len(batches)):
            run.step()
            if time.monotonic() > saved_at + SECONDS_BETWEEN_CHECKPOINTS:
                saved_at = save()
        run.end_epoch(_agreed(error_of(score(run.averaged, dev_set, held_out))))
        saved_at = save()
    return replace(start, weights=weights_of(run.best), device=device), run.position.errors


def _batches(
    dataset: RankingDataset, table: Table, size: int, random: np.random.Generator
) -> np.ndarray:
    """(steps, size) example numbers. The first few come round again to fill the last batch."""
    processes = distributed.get_world_size() if distributed.is_initialized() else 1
    size = -(-min(size, len(dataset)) // processes) * processes
    order = np.resize(random.permutation(len(dataset)), -(-len(dataset) // size) * size)
    if table.ids.is_cpu:  # a GPU gives every batch one shape, which suits mixed ones best
        widths = table.host_lengths[dataset.candidates[order]].max(1)
        order = order[np.lexsort([widths, np.arange(len(order)) // (size * SORTED_TOGETHER)])]
    return random.permutation(order.reshape(-1, size))


def _agreed(error: float) -> float:
    """The first process's figure, so that all stop together."""
    shared = [error]
    if distributed.is_initialized():
        distributed.broadcast_object_list(shared)
    return shared[0]
