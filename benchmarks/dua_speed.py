"""DUA's training speed at the paper's sizes, against a plain port. Needs no Rasa."""

import argparse
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import torch
from torch.nn import functional

from benchmarks.plain_dua import PlainDUA
from benchmarks.results import keep, kept, publish
from benchmarks.synthetic import corpus
from rasa_dua.data.datasets import RankingDataset
from rasa_dua.neural.devices import pick_device
from rasa_dua.neural.model import NeuralModel
from rasa_dua.neural.settings import DUASettings, Recipe
from rasa_dua.neural.table import Table
from rasa_dua.neural.training import train
from rasa_dua.neural.vocabulary import Vocabulary

SIZES = DUASettings()
RECIPE = Recipe(epochs=1, batch=100, learning_rate=1e-3, pairwise=True, averaged=False)
ROUNDS = 3
# Ours runs a whole epoch, set-up and a small dev set included. The port runs a few warm steps.
PAIRS = {"cpu": 10_000, "cuda": 1_000_000}
PLAIN_STEPS = {"cpu": 1, "cuda": 50}


def plain_steps(
    dataset: RankingDataset, vocabulary: Vocabulary, device: torch.device, mixed: bool
) -> Callable[[], None]:
    """It too gets its data on the device, and fused Adam."""
    some = dataset[: RECIPE.batch * PLAIN_STEPS[device.type]]
    rows = np.column_stack([some.contexts[:, ::-1].repeat(2, 0), some.candidates.ravel()])
    table = Table.of(dataset.utterances, vocabulary, device)
    ids = table.words(torch.tensor(rows[..., None]).to(device), torch.arange(50, device=device))
    labels = torch.tensor([1.0, 0.0] * RECIPE.batch, device=device)
    network = PlainDUA(len(vocabulary), SIZES).to(device)
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    scaler = torch.amp.GradScaler(enabled=mixed)

    def run() -> None:
        for batch in ids.split(len(labels)):
            optimiser.zero_grad()
            with torch.autocast("cuda", enabled=mixed):
                loss = functional.binary_cross_entropy_with_logits(network(batch), labels)
            scaler.scale(loss).backward()
            scaler.step(optimiser)
            scaler.update()
        loss.item()

    run()
    return run


def measure(device: torch.device, rounds: int) -> dict[str, float]:
    """Median pairs a second."""
    pairs, plain_pairs = PAIRS[device.type], 2 * RECIPE.batch * PLAIN_STEPS[device.type]
    dataset, dev_set = corpus(pairs), corpus(200)
    vocabulary = Vocabulary.learn(dataset.utterances.words)
    start = NeuralModel.untrained(SIZES, vocabulary, {}, 0)
    jobs: dict[str, tuple[int, Callable[[], object]]] = {
        "ours": (pairs, partial(train, start, lambda _: dataset, dev_set, RECIPE, device.type)),
        "plain": (plain_pairs, plain_steps(dataset, vocabulary, device, False)),
    }
    if device.type == "cuda":
        jobs["plain, mixed"] = plain_pairs, plain_steps(dataset, vocabulary, device, True)
    rates: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, (size, job) in jobs.items():
            began = time.perf_counter()
            job()
            rates[name].append(size / (time.perf_counter() - began))
    return {name: float(np.median(values)) for name, values in rates.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    arguments = parser.parse_args()
    device = pick_device(arguments.device)
    machine = torch.cuda.get_device_name() if device.type == "cuda" else "CPU"
    keep("dua speed", machine, "pairs a second", measure(device, arguments.rounds))

    rows = []
    for machine, results in kept("dua speed").items():
        rates = results["pairs a second"]
        ours, peers = rates["ours"], [rates["plain"], rates.get("plain, mixed")]
        against = [peer and f"{peer:,.0f} ({ours / peer:.1f}x)" for peer in peers]
        epoch = f"{1e6 / ours:.0f} s" if machine != "CPU" else None
        rows.append([machine, f"{ours:,.0f}", *against, epoch])
    header = ["Pairs a second", "Ours", "Plain port", "In mixed precision", "A million pairs"]
    publish("dua speed", header, rows)


if __name__ == "__main__":
    main()
