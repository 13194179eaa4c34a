"""The resolver to test a bank with: one whose training left it out."""

from pathlib import Path

from benchmarks.matcher import folds
from rasa_dua.items.resolver import WEIGHTS

WORK = folds.WORK.with_name("items")


def fold_folder(fold: tuple[str, ...]) -> Path:
    return WORK / f"without_{fold[0]}"


def resolver_without(bank: str) -> Path:
    """The folder of its weights. A bank in no fold took no part in the shipped ones."""
    folder = next((fold_folder(fold) for fold in folds.FOLDS if bank in fold), WEIGHTS)
    if not folder.exists():
        raise SystemExit("Run `python -m benchmarks.items.train --data DATA` first.")
    return folder
