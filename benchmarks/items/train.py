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
from rasa_dua.items.resolver import WEIGHTS, ItemResolver, MaskedDUA
from rasa_dua.items.training import contested, fit, packed
from rasa_dua.neural.settings import Recipe
from rasa_dua.persistence import storage
from rasa_dua.persistence.files import replacing

OWN_WORDS = Recipe(epochs=1, batch=64, learning_rate=2e-3)
WITH_BANKS = replace(OWN_WORDS, learning_rate=1e-3)
COMPOSED, BESIDE_BANKS, REPLAYED = 32_000, 5000, 1000  # model-written conversations
REPEATS = 2  # of each public one
# Of DUA's log-odds and of the latest-name rule. A fit on dev.yml, which is all hard cases, would
# drop the rule; these were set on that and on the dev cases of banks that were left out.
FUSION = np.array([1.0, 3.0])


def specialised(dua: MaskedDUA, language: str, device: str) -> ItemResolver:
    """Goes on in one language, with each word's vector now free to move."""
    rng, parts = random.Random(OWN_WORDS.seed), grammar(language)
    turns = contested([composed(parts, rng) for _ in range(COMPOSED)])
    start = ItemResolver(dua.exported(), FUSION, packed(dua, []))
    return fit(start, lambda: turns, written("dev", language), OWN_WORDS, device)


def adapted(
    start: ItemResolver, language: str, sources: Sequence[Bank], device: str
) -> ItemResolver:
    """Goes on with people's conversations, and with model-written ones that borrow their words."""
    rng, own = random.Random(WITH_BANKS.seed), grammar(language)
    public = [turn for bank in sources for turn in bank.cases() + bank.logged()]
    parts = grammar(language, public)
    turns = contested([composed(parts, rng) for _ in range(BESIDE_BANKS)] + public * REPEATS)
    dua = fit(start, lambda: turns, written("dev", language), WITH_BANKS, device).model
    replay = [composed(own, rng) for _ in range(REPLAYED)]  # with no public words
    return ItemResolver(dua, FUSION, packed(dua, replay))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--device", default="auto")
    args = parser.parse_args()
    if not (sources := banks(args.data)):
        parser.error(f"'{args.data}' has no banks with a catalog.")
    checkpoint = WORK / "pretraining.pt"
    for language, dua in pretrained(args.device, checkpoint).items():
        start = specialised(dua, language, args.device)
        own = {bank.folder.name: bank for bank in sources if bank.language == language}
        folds = {fold_folder(fold): fold for fold in FOLDS if own.keys() & fold}
        for folder, left_out in {WEIGHTS: (), **folds}.items():
            kept = [bank for name, bank in own.items() if name not in left_out]
            with replacing(folder / f"resolver_{language}.npz") as path:
                storage.write(adapted(start, language, kept, args.device), path)
    checkpoint.unlink()


if __name__ == "__main__":
    main()
