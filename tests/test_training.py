"""Training a network. These need torch and no Rasa, so they also run on a GPU machine."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from rasa_dua.data.datasets import RankingExample
from rasa_dua.errors import DUAError
from rasa_dua.neural import training
from rasa_dua.neural.devices import pick_device
from rasa_dua.neural.gradients import WORTH_A_GRAPH, Gradients
from rasa_dua.neural.model import NeuralModel
from rasa_dua.neural.run import Run
from rasa_dua.neural.settings import DualEncoderSettings, DUASettings, Recipe
from rasa_dua.neural.table import Table
from rasa_dua.neural.vocabulary import Vocabulary
from rasa_dua.persistence import storage

NAMES = [f"name{i}" for i in range(30)]
DUA = DUASettings(embedding=32, hidden=8, filters=4, matching=8, max_words=20, max_turns=3)
DUAL = DualEncoderSettings(embedding=32, hidden=32)
needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


def recall_task(names, size, seed):
    """The right response repeats a name from two turns back."""
    random = np.random.default_rng(seed)
    pairs = (random.choice(names, 2, replace=False) for _ in range(size))
    return [
        RankingExample(
            [f"about {a}", "sure " * random.geometric(0.3), "price"], [f"{a} cost", f"{b} cost"]
        )
        for a, b in pairs
    ]


def untrained(settings=DUA):
    vocabulary = Vocabulary({}).extended([*NAMES, "about", "sure", "price", "cost"])
    return NeuralModel.untrained(settings, vocabulary, {}, 0)


def train_on_recall(recipe, settings=DUA, device="cpu", size=1500, **arguments):
    start = untrained(settings)
    training_set, dev_set = (
        start.dataset(recall_task(NAMES, *task)) for task in [(size, 0), (50, 1)]
    )
    return training.train(start, lambda _: training_set, dev_set, recipe, device, **arguments)


def accuracy(model, names):
    scores = model.score_examples(recall_task(names, 100, 2))
    return np.mean(scores[:, 0] > scores[:, 1])


@pytest.mark.parametrize("pairwise", [False, True])
def test_dua_learns_to_match_words_that_it_never_saw(pairwise):
    model, _ = train_on_recall(Recipe(5, pairwise=pairwise, patience=5))
    assert accuracy(model, [f"new{i}" for i in range(30)]) > 0.9


def test_the_dual_encoder_learns_the_words_that_it_saw():
    assert accuracy(train_on_recall(Recipe(5), DUAL)[0], NAMES) > 0.9


def test_it_keeps_the_best_epoch_and_stops_when_progress_does():
    def with_errors(errors, epochs):
        feed = iter(errors)
        return train_on_recall(Recipe(epochs), size=100, error_of=lambda _: next(feed))

    model, errors = with_errors([3, 1, 2, 0.99 + 0.02, 0], 9)
    assert len(errors) == 4
    np.testing.assert_equal(model.weights, with_errors([3, 1], 2)[0].weights)


def test_an_interrupted_run_goes_on_to_the_same_model(tmp_path, monkeypatch):
    whole, _ = train_on_recall(Recipe(2), size=200)
    step, steps = Run.step, []

    def step_until_interrupted(run):
        steps.append(run.position.steps)
        if len(steps) == 10:
            raise KeyboardInterrupt
        step(run)

    monkeypatch.setattr(training, "SECONDS_BETWEEN_CHECKPOINTS", -1)
    monkeypatch.setattr(Run, "step", step_until_interrupted)
    with pytest.raises(KeyboardInterrupt):
        train_on_recall(Recipe(2), size=200, checkpoint=tmp_path / "run")
    resumed, _ = train_on_recall(Recipe(2), size=200, checkpoint=tmp_path / "run")
    assert steps == [*range(10), *range(9, 14)]
    np.testing.assert_equal(resumed.weights, whole.weights)


def test_more_words_leave_the_scores_as_they_were():
    model, task = untrained(), recall_task(["name1", "new1", "new2"], 9, 0)
    extended = model.extended(Vocabulary({}).extended(["new1", "name1"]))
    assert len(extended.vocabulary) == len(model.vocabulary) + 1
    assert extended.score_examples(task) == pytest.approx(model.score_examples(task))


def test_a_gpu_model_opens_anywhere(tmp_path):
    storage.write(replace(untrained(), device="cuda:63"), tmp_path / "m")
    task = recall_task(NAMES, 5, 2)
    assert storage.read(tmp_path / "m", "m").score_examples(task) == pytest.approx(
        untrained().score_examples(task), abs=1e-3
    )


def test_a_missing_gpu_is_an_error_when_training():
    with pytest.raises(DUAError, match="no such GPU"):
        pick_device("cuda:63")


@needs_cuda
@pytest.mark.parametrize("settings", [DUA, DUAL])
def test_a_model_trained_on_a_gpu_scores_the_same_on_a_cpu(tmp_path, settings):
    model, _ = train_on_recall(Recipe(5, patience=5), settings, "auto")
    assert model.network.bilinear.is_cuda
    assert accuracy(model, NAMES) > 0.9
    storage.write(replace(model, device="cpu"), tmp_path / "m")
    task = recall_task(NAMES, 20, 2)
    assert storage.read(tmp_path / "m", "m").score_examples(task) == pytest.approx(
        model.score_examples(task), abs=2e-2
    )


def steps_on(device, settings, steps):
    model = replace(untrained(settings), device=device)
    dataset, run = model.dataset(recall_task(NAMES, steps * 16, 0)), Run(model.network, Recipe())
    table = Table.of(dataset.utterances, model.vocabulary, torch.device(device))
    batches = np.arange(len(dataset)).reshape(steps, -1)
    return run, Gradients(run.network, run.recipe, run.scaler).of(table, dataset, batches)


@needs_cuda
@pytest.mark.parametrize("settings", [DUA, DUAL])
@pytest.mark.parametrize("steps", [2, WORTH_A_GRAPH])
def test_a_gpu_finds_the_gradients_that_a_cpu_does(settings, steps):
    (cpu, on_cpu), (gpu, on_gpu) = (steps_on(name, settings, steps) for name in ("cpu", "cuda"))
    for _ in zip(on_cpu, on_gpu, strict=True):
        exact, mixed = (
            torch.cat([p.grad.flatten().cpu() for p in run.network.parameters()])
            / run.scaler.get_scale()
            for run in (cpu, gpu)
        )
        assert (mixed - exact).norm() < 0.05 * exact.norm()


@needs_cuda
@pytest.mark.parametrize("steps", [5, WORTH_A_GRAPH])
def test_no_step_waits_for_the_gpu(steps):
    run, gradients = steps_on("cuda", DUA, steps)
    next(gradients)
    run.step()
    torch.cuda.set_sync_debug_mode("error")
    try:
        for _ in gradients:
            run.step()
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert run.position.steps == steps
