"""`rasa-dua corpus train` and `evaluate`. These need no Rasa."""

import os
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from rasa_dua.errors import DUAError
from rasa_dua.neural.run import Run
from rasa_dua.tasks.corpus.plan import Plan
from rasa_dua.tasks.corpus.saved import load_ranker, starting_point
from tests.commands import error_of, result_of, run
from tests.corpus import write_lists, write_log

TINY = "--embedding", 32, "--hidden", 16, "--max-turns", 3, "--max-words", 16, "--device", "cpu"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    return SimpleNamespace(
        train=write_lists(folder / "train.tsv", 1200, 2),
        dev=write_lists(folder / "dev.tsv", 40, 5, seed=1),
        test=write_lists(folder / "test.tsv", 40, 10, seed=2),
    )


def training(model, files, out, *more):
    data = "--train", files.train, "--dev", files.dev, "--out", out
    return "corpus", "train", "--model", model, *data, *TINY, "--vectors", "random", *more


@pytest.mark.parametrize("model", ["tfidf", "relevance", "dual-encoder", "dua", "full"])
def test_each_model_learns_the_corpus(model, files, tmp_path):
    result_of(*training(model, files, tmp_path, "--epochs", 6))
    assert [path.name for path in tmp_path.iterdir()] == ["model.npz"]
    figures = result_of("corpus", "evaluate", tmp_path, "--test", files.test)
    assert list(figures) == ["R10@1", "R10@2", "R10@5", "MAP", "MRR", "P@1"]
    assert figures["R10@1"] > 0.9
    assert result_of("corpus", "evaluate", tmp_path, "--test", files.test, "--bank")["R32@1"] > 0.8
    if model in ("tfidf", "relevance"):
        with pytest.raises(DUAError, match="no network to start from"):
            starting_point(str(tmp_path))
    else:
        assert "nut1" in starting_point(str(tmp_path)).vocabulary.ids


def test_contexts_may_have_several_right_answers_or_none(files, tmp_path):
    result_of(*training("tfidf", files, tmp_path))
    lists = {"nut1": "1 1 0", "tea1": "0 0 0"}
    (tmp_path / "test").write_text(
        "".join(
            f"{label}\t{context}\t{response}\n"
            for context, labels in lists.items()
            for label, response in zip(labels.split(), ["nut1", "nut1 oil1", "jam1"], strict=True)
        )
    )
    figures = result_of("corpus", "evaluate", tmp_path, "--test", tmp_path / "test")
    assert figures == {"R3@1": 0.5, "R3@2": 1, "MAP": 1, "MRR": 1, "P@1": 1}


def test_the_papers_presets():
    dua, dual = (Plan.of(model, "paper") for model in ("dua", "dual-encoder"))
    assert (dua.vectors, dua.pairs, dua.recipe.pairwise) == ("word2vec", 200, True)
    sizes = dual.settings.embedding, dual.settings.hidden, dual.pairs, dual.settings.max_words
    assert sizes == (100, 300, 512, 160)


def test_chat_logs_word2vec_and_an_ablation_train(tmp_path):
    log = write_log(tmp_path / "log.jsonl", 30)
    data = "--train", log, "--dev", log, "--out", tmp_path, "--preset", "paper", "--epochs", 1
    result_of("corpus", "train", "--model", "dua", *data, *TINY, "--no-attention-flow")
    assert load_ranker(tmp_path).network.flow is None
    command = "corpus", "train", "--model", "dual-encoder", *data, "--fusion", "sum"
    assert "--fusion is for DUA" in error_of(*command)


def test_a_stopped_run_keeps_the_good_model_and_goes_on(files, tmp_path, monkeypatch):
    result_of(*training("tfidf", files, tmp_path))
    good, step, steps = (tmp_path / "model.npz").read_bytes(), Run.step, []

    def step_until_stopped(run):
        steps.append(run.position.steps)
        if len(steps) == 45:
            raise KeyboardInterrupt
        step(run)

    monkeypatch.setattr(Run, "step", step_until_stopped)
    command = training("dual-encoder", files, tmp_path, "--epochs", 2)
    assert run(*command).exit_code != 0
    assert (tmp_path / "model.npz").read_bytes() == good
    assert len(result_of(*command)["dev_accuracy_by_epoch"]) == 2
    assert steps[45] == 38  # the first step of the second epoch


def test_two_processes_train_what_one_does(files, tmp_path):
    options = "--epochs", 1, "--negatives", 1, "--pairwise"
    result_of(*training("dua", files, tmp_path / "one", *options))
    torchrun = "-m", "torch.distributed.run", "--standalone", "--local-addr", "127.0.0.1"
    command = *torchrun, "--nproc-per-node", 2, "-m", "rasa_dua.cli"
    arguments = map(str, (*command, *training("dua", files, tmp_path / "two", *options)))
    environment = os.environ | {"GLOO_SOCKET_IFNAME": socket.if_indextoname(1)}  # loopback
    subprocess.run([sys.executable, *arguments], check=True, timeout=200, env=environment)
    one, two = (load_ranker(tmp_path / name).weights for name in ("one", "two"))
    for name, weights in one.items():
        assert two[name] == pytest.approx(weights, abs=2e-3), name


def test_a_folder_without_a_model_is_named(files, tmp_path):
    assert "has no model" in error_of("corpus", "evaluate", tmp_path, "--test", files.test)
