"""Trains DUA to put the right response first, and stops when held-out data says so."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
import torch

from rasa_dua.dua.batch import Batch, Contest
from rasa_dua.dua.choice import Choice
from rasa_dua.dua.devices import pick_device
from rasa_dua.dua.model import DUAModel
from rasa_dua.dua.network import DUA
from rasa_dua.dua.settings import Sizes
from rasa_dua.dua.vocabulary import Vocabulary
from rasa_dua.progress import progress

BATCH = 32
LEARNING_RATE = 4e-3
AVERAGING = 0.97  # the weights that are kept are a moving average, which is steadier
MIN_PROGRESS = 0.03  # an epoch must take this share off the held-out loss
PATIENCE = 1  # epochs without such progress that are put up with


def train_dua(
    draw: Callable[[], Sequence[Choice]],
    held_out: Sequence[Choice],
    vocabulary: Vocabulary,
    vectors: np.ndarray,
    *,
    sizes: Sizes,
    epochs: int,
    device: str,
    seed: int,
) -> DUAModel:
    """`draw` gives an epoch's choices. `vectors` start the last rows of the embedding."""
    where, random = pick_device(device), np.random.default_rng(seed)
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        network = DUA(len(vocabulary), sizes)
    network.embedding.weight.data[len(vocabulary) - len(vectors) :] = torch.from_numpy(vectors)
    averaged = torch.optim.swa_utils.AveragedModel(
        network, where, multi_avg_fn=torch.optim.swa_utils.get_ema_multi_avg_fn(AVERAGING)
    )
    network.to(where)
    optimiser = torch.optim.Adam(network.parameters(), LEARNING_RATE, fused=True)
    encode = cache(vocabulary.encode)

    def batches(choices: Sequence[Choice]) -> list[list[Contest]]:
        """Contests of like length share a batch, so that little of it is padding."""
        contests = [Contest.of(choice, encode, sizes) for choice in choices]
        contests.sort(key=lambda c: (max(map(len, c.candidates)) // 8, max(map(len, c.context))))
        return [contests[i : i + BATCH] for i in range(0, len(contests), BATCH)]

    def loss(model: torch.nn.Module, contests: list[Contest]) -> torch.Tensor:
        return -model(Batch.of(contests, sizes, where)).log_softmax(1)[:, 0].sum() / BATCH

    exam = batches(held_out)
    best, weights, stalled = np.inf, dict[str, np.ndarray](), 0
    for epoch in range(1, epochs + 1):
        lessons = batches(draw())
        for index in progress(random.permutation(len(lessons)), f"Training DUA: epoch {epoch}"):
            optimiser.zero_grad()
            loss(network, lessons[index]).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimiser.step()
            averaged.update_parameters(network)
        with torch.no_grad():
            result = float(sum(loss(averaged, contests) for contests in exam))
        stalled = 0 if result < best * (1 - MIN_PROGRESS) else stalled + 1
        if result < best or not weights:
            state = averaged.module.state_dict()
            best, weights = result, {name: t.cpu().numpy().copy() for name, t in state.items()}
        if stalled > PATIENCE:
            break
    return DUAModel(sizes, vocabulary, weights, device)
