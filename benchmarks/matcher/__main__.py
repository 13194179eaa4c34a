"""Trains the context matcher's weights on public and model-written conversations."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import torch

from benchmarks.matcher.dataset import Readings
from benchmarks.matcher.fitting import fit_matcher
from benchmarks.matcher.folds import FOLDS, WORK, fold_file
from benchmarks.matcher.sources import readings_of, sources
from rasa_dua.persistence import storage
from rasa_dua.ranking.matcher.network import SHIPPED

MEMBERS, EPOCHS = 6, 5


def train(paths: dict[str, Path], file: Path, left_out: tuple[str, ...]) -> None:
    torch.set_num_threads(1)
    data = Readings.joined(
        readings_of(p, WORK) for name, p in paths.items() if name not in left_out
    )
    storage.write(fit_matcher(data, MEMBERS, EPOCHS), file)
    print(f"Wrote {file}, from {data.is_first.sum():,} messages", flush=True)


def prepare(source: Path) -> None:
    readings_of(source, WORK)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=f"Features are kept in {WORK}. Delete it after a change to them or to the data.",
    )
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    paths = sources(parser.parse_args().data)
    WORK.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(prepare, paths.values()))
        list(pool.map(partial(train, paths), [SHIPPED, *map(fold_file, FOLDS)], [(), *FOLDS]))


if __name__ == "__main__":
    main()
