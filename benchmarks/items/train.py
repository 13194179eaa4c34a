"""Trains the item resolver's weights, on model-written conversations and the banks' dev splits.

It also writes weights with each fold of banks left out, which the benchmarks use.
"""

import argparse
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.items.data import Bank, banks, composed, grammar, written
from benchmarks.items.folds import WORK, fold_folder
from benchmarks.items.pretraining import pretrained
from benchmarks.matcher.folds import FOLDS
from rasa_dua.items.labelling import LabelledTurn
from rasa_dua.items.resolver import WEIGHTS, ItemResolver, MaskedDUA
from rasa_dua.items.training import contested, fit, packed
from rasa_dua.neural.settings import Recipe
from rasa_dua.persistence import storage
from rasa_dua.persistence.files import replacing
from rasa_dua.ranking.validation import split_stories

RECIPE = Recipe(epochs=1, batch=64, learning_rate=1e-3)
COMPOSED, REPEATS = 3000, 3  # new conversations, and uses of each public one
REPLAYED = 1500  # conversations
FUSION = np.array([1.0, 1.0])  # where the fit of the fusion weights starts


def adapted(dua: MaskedDUA, language: str, sources: Sequence[Bank], device: str) -> ItemResolver:
    """Goes on with people's conversations, and with model-written ones that borrow their words."""
    rng, own = random.Random(RECIPE.seed), grammar(language)
    public = [turn for bank in sources for turn in bank.cases() + bank.logged()]
    held_out, _ = split_stories(list(dict.fromkeys(turn.story for turn in public)), rng)
    dev = written("dev", language) + contested([t for t in public if t.story in held_out])
    public = [turn for turn in public if turn.story not in held_out]
    parts = grammar(language, public)

    def draw() -> list[LabelledTurn]:
        return contested([composed(parts, rng) for _ in range(COMPOSED)] + public * REPEATS)

    start = ItemResolver(replace(dua, frozen_words=True).exported(), FUSION, packed(dua, []))
    replay = [composed(own, rng) for _ in range(REPLAYED)]  # with no public words
    return replace(fit(start, draw, dev, RECIPE, device), replay=packed(dua, replay))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--device", default="auto")
    args = parser.parse_args()
    if not (sources := banks(args.data)):
        parser.error(f"'{args.data}' has no banks with a catalog.")
    checkpoint = WORK / "pretraining.pt"
    for language, dua in pretrained(args.device, checkpoint).items():
        own = {bank.folder.name: bank for bank in sources if bank.language == language}
        folds = {fold_folder(fold): fold for fold in FOLDS if own.keys() & fold}
        for folder, left_out in {WEIGHTS: (), **folds}.items():
            kept = [bank for name, bank in own.items() if name not in left_out]
            with replacing(folder / f"resolver_{language}.npz") as path:
                storage.write(adapted(dua, language, kept, args.device), path)
    checkpoint.unlink()


if __name__ == "__main__":
    main()
