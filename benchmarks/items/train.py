"""Trains the item resolver's weights, on model-written conversations and the banks' dev splits."""

import argparse
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from wordfreq import top_n_list

from benchmarks.items.data import LANGUAGES, Bank, banks, composed, grammar, written
from rasa_dua.data.datasets import Words
from rasa_dua.encoders.source import default_encoder, load_encoder
from rasa_dua.items.labelling import LabelledTurn
from rasa_dua.items.masking import MARKS, OTHER, THIS
from rasa_dua.items.resolver import WEIGHTS, ItemResolver, MaskedDUA
from rasa_dua.items.training import contested, fit, packed
from rasa_dua.neural.settings import DUASettings, Recipe
from rasa_dua.neural.vectors import from_encoder
from rasa_dua.neural.vocabulary import Vocabulary
from rasa_dua.persistence import storage
from rasa_dua.persistence.files import replacing
from rasa_dua.ranking.validation import split_stories

# With the attention flow an epoch took nearly twice as long, and DUA learned no faster.
SIZES = DUASettings(
    embedding=64, hidden=48, matching=32, max_words=26, max_turns=6, attention_flow=False
)
RECIPE = Recipe(epochs=10, batch=64, learning_rate=3e-3, patience=10)
COMMON_WORDS = 6500  # a language's file then stays under 1.5 MB
COMPOSED, REPEATS = 11_000, 2  # in an epoch: new conversations, and uses of each public one
REPLAYED = 2000  # conversations
WORD_LENGTH, MASK_LENGTH = 2.0, 4.0  # of the starting vectors
EMBEDDING = "embedding.weight"


def untrained(language: str, rng: random.Random) -> MaskedDUA:
    """It knows a language's common words and the phrases', by the sentence encoder's vectors."""
    parts = grammar(language)
    phrases = {turn.text for _ in range(COMPOSED) for turn in composed(parts, rng).conversation}
    words = Words.of([top_n_list(language, COMMON_WORDS), sorted(phrases)])
    known = Vocabulary({}).extended(stem for stem in words.stems if stem.isalpha() or len(stem) < 3)
    vectors = from_encoder(load_encoder(default_encoder(language)), words, known, SIZES.embedding)
    model = MaskedDUA.untrained(SIZES, known.extended(MARKS), vectors, RECIPE.seed)
    weights, masks = model.weights, model.vocabulary.encode([THIS, OTHER])

    # The masks get two axes of their own: one for being a name, and one for whose it is.
    weights[EMBEDDING] *= WORD_LENGTH
    weights[EMBEDDING][:, :2] = weights[EMBEDDING][masks] = 0
    weights[EMBEDDING][masks, :2] = MASK_LENGTH * np.array([[1, 1], [1, -1]])
    # A one-word response leaves the matching matrices nearly blank. Blanks must start silent.
    weights["matching.convolution.bias"][:] = -0.3
    weights["matching.projection.weight"] *= 3
    weights["bilinear"] *= 0.3
    # The GRUs' update gates start with a range of memories, from one word to a whole turn.
    for gru in ("encoder", "aggregation.gru"):
        update = np.split(weights[f"{gru}.bias_hh_l0"], 3)[1]
        update[:] = np.linspace(-1, 3, len(update))
    return MaskedDUA(SIZES, model.vocabulary, weights)


def train(language: str, sources: Sequence[Bank], device: str) -> ItemResolver:
    rng = random.Random(RECIPE.seed)
    public = [turn for bank in sources for turn in bank.cases() + bank.logged()]
    held_out, _ = split_stories(list(dict.fromkeys(turn.story for turn in public)), rng)
    dev = written("dev", language) + contested([t for t in public if t.story in held_out])
    public = [turn for turn in public if turn.story not in held_out]
    parts, real = grammar(language, public), contested(public)

    def draw() -> list[LabelledTurn]:
        return contested([composed(parts, rng) for _ in range(COMPOSED)]) + real * REPEATS

    dua = untrained(language, rng)
    resolver = fit(ItemResolver(dua, np.ones(2), packed(dua, [])), draw, dev, RECIPE, device)
    replay = [composed(grammar(language), rng) for _ in range(REPLAYED)]  # with no public words
    return replace(resolver, replay=packed(dua, replay))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder for the weights")
    parser.add_argument("--leave-out", nargs="+", default=[], metavar="BANK")
    parser.add_argument("--languages", nargs="+", default=LANGUAGES, choices=LANGUAGES)
    parser.add_argument("--device", default="auto")
    args = parser.parse_args()
    sources = {bank.folder.name: bank for bank in banks(args.data)}
    if not sources or not sources.keys() >= set(args.leave_out):
        parser.error(f"'{args.data}' has these banks with a catalog: {list(sources)}")
    kept = [bank for name, bank in sources.items() if name not in args.leave_out]
    for language in args.languages:
        resolver = train(language, [b for b in kept if b.language == language], args.device)
        with replacing(args.out / f"resolver_{language}.npz") as path:
            storage.write(resolver, path)


if __name__ == "__main__":
    main()
