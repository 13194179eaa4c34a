"""Memory over many turns and on a large corpus, and the time of the corpus commands."""

import random
import shutil
from pathlib import Path

from benchmarks.projects import read_lines
from benchmarks.running import ROOT, load, run
from benchmarks.speed import clock
from benchmarks.speed.bots import Figures

TURNS = 20_000


def many_turns(data: Path, scratch: Path) -> Figures:
    """Distinct messages, each after an exchange."""
    from rasa.shared.core.events import BotUttered, UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker

    folder = shutil.copytree(ROOT / "benchmarks/bots/snacks", scratch / "bot")
    clock.rasa_train(folder, rounds=1)
    parse, rng = clock.parser_of(load(folder)), random.Random(0)
    texts = [row["text"] for row in read_lines(data / "clinc150/train.jsonl")]
    for turn in range(1, TURNS + 1):
        events = [UserUttered(rng.choice(texts)), BotUttered("We have walnuts.")]
        parse((f"{rng.choice(texts)} {turn}", DialogueStateTracker.from_events("a", events)))
        if turn % (TURNS // 4) == 0:
            yield "ours", {f"MB after {turn}": clock.resident_bytes() / 1e6}


def million_pairs(data: Path, scratch: Path) -> Figures:
    """One epoch of a narrow DUA: the corpus takes the memory, and the widths take the time."""
    run(scratch, "benchmarks.synthetic", 1_000_000, "train.tsv")
    run(scratch, "benchmarks.synthetic", 2000, "dev.tsv")
    files = "--train", "train.tsv", "--dev", "dev.tsv", "--out", "model", "--vectors", "random"
    narrow = "--embedding", 8, "--hidden", 8, "--max-words", 8, "--max-turns", 2, "--epochs", 1
    command = "corpus", "train", "--model", "dua", "--preset", "paper", *files, *narrow
    yield "ours", {"train, GB": run(scratch, "rasa_dua.cli", *command).gigabytes}


def corpus_commands(data: Path, scratch: Path) -> Figures:
    for name, test in [("sgd", "test.r10.tsv"), ("jddc_chat_zh", "test.jsonl")]:
        train, dev = data / name / "train.jsonl", data / name / "dev.jsonl"
        files = "--train", train, "--dev", dev, "--out", name
        commands = {
            "replies": ["replies", train],
            "corpus build": ["corpus", "build", train, "--out", f"{name}.1"],
            "with bm25": ["corpus", "build", train, "--out", f"{name}.2", "--sampling", "bm25"],
            "corpus train, relevance": ["corpus", "train", "--model", "relevance", *files],
            "corpus evaluate": ["corpus", "evaluate", name, "--test", data / name / test],
        }
        yield name, {n: clock.command(scratch, *words) for n, words in commands.items()}
