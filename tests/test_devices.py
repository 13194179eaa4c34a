"""What runs on a GPU, tried without one: with mocks, and on torch's meta device."""

from dataclasses import replace
from unittest import mock

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from rasa_dua.data.datasets import RankingDataset, RankingExample
from rasa_dua.errors import DUAError
from rasa_dua.neural import devices, gradients, networks, training
from rasa_dua.neural.devices import pick_device
from rasa_dua.neural.gradients import Gradients
from rasa_dua.neural.run import Run
from rasa_dua.neural.settings import DualEncoderSettings, DUASettings, Recipe
from rasa_dua.neural.table import Table
from rasa_dua.neural.vocabulary import Vocabulary
from tests.test_networks import DUAL, VARIANTS
from tests.test_training import NAMES, recall_task, train_on_recall, untrained

META = torch.device("meta")
TOO_OLD = RuntimeError("CUDA error: no kernel image is available\nFor debugging consider...")


@pytest.fixture
def cards(monkeypatch):
    """Installs GPUs, each with the error that it raises or None."""

    def install(*errors, starts=True):
        def probe(gpu):
            if errors[gpu.index]:
                raise errors[gpu.index]

        monkeypatch.setattr(torch.cuda, "is_available", lambda: starts)
        monkeypatch.setattr(torch.cuda, "device_count", lambda: len(errors))
        monkeypatch.setattr(devices, "_probe", probe)
        monkeypatch.setattr(devices, "_faults", {})

    return install


def test_auto_passes_over_a_card_that_does_not_work_and_says_so_once(cards, capsys):
    cards(TOO_OLD)
    assert [str(pick_device("auto")) for _ in range(2)] == ["cpu", "cpu"]
    assert capsys.readouterr().err.count("cuda:0 is not used: CUDA error: no kernel image") == 1
    with pytest.raises(DUAError, match=r"no kernel image is available\. Check the driver"):
        pick_device("cuda")
    cards(TOO_OLD, None)
    assert str(pick_device("auto")) == "cuda:1"


def test_the_probe_runs_a_network_and_minds_the_free_memory(monkeypatch):
    monkeypatch.setattr(torch.cuda, "mem_get_info", mock.Mock(side_effect=[(2**30, 0), (2**20, 0)]))
    devices._probe(torch.device("cpu"))
    with pytest.raises(RuntimeError, match="only 1 MB"):
        devices._probe(torch.device("cpu"))


def test_a_card_that_is_counted_and_cannot_start_is_an_error(cards):
    cards(None, starts=False)
    with pytest.raises(DUAError, match="no such GPU"):
        pick_device("cuda")


@pytest.mark.parametrize(("name", "first"), [("auto", 0), ("cuda", 0), ("cuda:2", 2)])
def test_each_process_of_torchrun_has_its_own_card(cards, monkeypatch, name, first):
    cards(*[None] * 4)
    monkeypatch.setenv("TORCHELASTIC_RUN_ID", "run")
    for rank in range(2):
        monkeypatch.setenv("LOCAL_RANK", str(rank))
        assert pick_device(name).index == first + rank


def test_a_card_that_fills_up_in_training_is_given_up(cards, monkeypatch):
    full = torch.OutOfMemoryError("CUDA out of memory")
    monkeypatch.setattr(training, "_train", mock.Mock(side_effect=[full, "trained", full]))
    cards(None)
    assert train_on_recall(Recipe(1), device="auto", size=9) == "trained"
    assert str(pick_device("auto")) == "cpu"
    cards(None)
    with pytest.raises(DUAError, match="out of memory"):
        train_on_recall(Recipe(1), device="cuda", size=9)


def test_a_failed_capture_trains_the_same_model_without_graphs(monkeypatch, capsys):
    expected, _ = train_on_recall(Recipe(2), size=64)
    monkeypatch.setattr(Gradients, "_wants_graph", lambda self, *_: self.can_capture)
    monkeypatch.setattr(gradients, "_capture", mock.Mock(side_effect=RuntimeError("no capture")))
    np.testing.assert_equal(train_on_recall(Recipe(2), size=64)[0].weights, expected.weights)
    assert capsys.readouterr().err.count("without CUDA graphs") == 1


def test_a_resumed_run_has_its_gradient_scale(tmp_path):
    def run(scale):
        started = Run(replace(untrained(), device="cpu").network, Recipe())
        started.scaler = torch.amp.GradScaler("cpu", scale or 1.0, enabled=bool(scale))
        return started

    for saved, resumed, expected in [(8.0, 1024.0, 8), (None, 1024.0, 1024), (8.0, None, 1)]:
        run(saved).save(tmp_path / "run")
        (later := run(resumed)).restore(tmp_path / "run")
        assert later.scaler.get_scale() == expected


class OnlyMeta(TorchDispatchMode):
    """Fails on a host tensor in any operation. A wait for a value fails by itself on meta."""

    largest = 0

    def __torch_dispatch__(self, operation, types, args=(), kwargs=None):
        result = operation(*args, **kwargs or {})
        tensors = [t for t in tree_leaves((args, kwargs, result)) if isinstance(t, torch.Tensor)]
        assert all(t.is_meta or t.numel() <= 1 for t in tensors), operation
        self.largest = max([self.largest, *(t.numel() for t in tensors)])
        return result


def on_meta(settings, examples):
    """A network, and the arguments of its forward pass."""
    network = networks.build(settings, len(Vocabulary({}))).to(META)
    dataset = RankingDataset.of(examples, settings.max_turns)
    table = Table.of(dataset.utterances, Vocabulary({}), META)
    arrays = networks.recent_turns(dataset, settings), dataset.candidates
    shape = network.shape(*(table.host_lengths[array][None] for array in arrays))
    return network, (table, *(torch.tensor(array, device=META) for array in arrays), shape)


@pytest.mark.parametrize("settings", [*VARIANTS.values(), DUAL], ids=[*VARIANTS, "dual"])
def test_a_step_stays_on_its_device_and_never_waits_for_it(settings):
    network, arguments = on_meta(settings, recall_task(NAMES, 4, 0))
    with OnlyMeta():
        Gradients(network, Recipe(), torch.amp.GradScaler(enabled=False))._backward(*arguments)
    assert all(parameter.grad.is_meta for parameter in network.parameters())


@pytest.mark.parametrize(
    ("settings", "candidates"),
    [(DUASettings(), 2), (DUASettings(), 999), (DualEncoderSettings(), 1)],
)
def test_a_scoring_batch_of_the_papers_size_is_bounded(settings, candidates):
    rows, columns = networks.batch_size(settings, candidates, "cuda")
    text = "word " * settings.max_words
    example = RankingExample([text] * settings.max_turns, [text] * columns)
    network, arguments = on_meta(settings, [example] * rows)
    with torch.no_grad(), OnlyMeta() as mode:
        network(*arguments)
    assert networks.VALUES_AT_ONCE / 32 < mode.largest <= networks.VALUES_AT_ONCE
