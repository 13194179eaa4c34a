"""Runs the parts that are named, or all, and writes the tables."""

import argparse
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.results import keep
from benchmarks.speed import bots, catalogs, memory, policies
from benchmarks.speed.tables import write_docs

PARTS: dict[str, Callable[[Path, Path], bots.Figures]] = {
    "small-en": partial(bots.small, "en"),
    "small-zh": partial(bots.small, "zh"),
    "medium": bots.medium,
    "example-en": partial(bots.example, "en"),
    "example-zh": partial(bots.example, "zh"),
    "catalog": catalogs.catalog,
    "large": bots.large,
    "policy": policies.policy,
    "many-turns": memory.many_turns,
    "million-pairs": memory.million_pairs,
    "corpus-commands": memory.corpus_commands,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
parser.add_argument("--parts", nargs="*", choices=PARTS, default=PARTS)
arguments = parser.parse_args()
for part in arguments.parts:
    found: dict[str, dict[str, float]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        for system, figures in PARTS[part](arguments.data.resolve(), Path(scratch)):
            print(part, system, {name: round(v, 2) for name, v in figures.items()}, flush=True)
            found[system] = found.get(system, {}) | figures
            keep("speed", part, system, found[system])
write_docs()
