"""Trains the item resolver, and fine-tunes it on a bot's own conversations."""

import json
import random
import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from scipy.special import softmax

from rasa_dua.data.datasets import RankingDataset, RankingExample
from rasa_dua.items.labelling import LabelledTurn
from rasa_dua.items.masking import MARKS, UNKNOWN
from rasa_dua.items.resolver import CANDIDATES, ItemResolver, MaskedDUA, candidates, features
from rasa_dua.neural.settings import Recipe
from rasa_dua.numeric import top
from rasa_dua.ranking.fusion import fit_weights
from rasa_dua.ranking.options import Options
from rasa_dua.ranking.validation import MIN_STORIES, ValidationSet, gate, split_stories

WORD_DROPOUT, WORD_SWAPS, NEIGHBOURS = 0.06, 0.08, 12
FINETUNING = Recipe(learning_rate=4e-3, patience=5)  # a bot's epochs are short, and so uneven
MAX_TURNS_AN_EPOCH = 5000
_SPREAD = np.array([0.3, 1.0])  # how far each fusion weight may be expected to move


def contested(turns: Sequence[LabelledTurn]) -> list[LabelledTurn]:
    """The turns whose item is one of several candidates. Only those can be learned from."""
    return [t for t in turns if len(items := candidates(t.conversation)) > 1 and t.item in items]


def fit(
    start: ItemResolver,
    draw: Callable[[], Sequence[LabelledTurn]],
    dev: Sequence[LabelledTurn],
    recipe: Recipe,
    device: str,
) -> ItemResolver:
    """Train on the contested turns that `draw` gives each epoch. `dev` stops it and fits fusion."""
    from rasa_dua.neural.devices import training_on  # imports torch
    from rasa_dua.neural.training import train

    dua, rng = start.model, random.Random(recipe.seed)
    noise, replay = _noise(dua, rng), _unpacked(start.replay)

    def epoch(_: object) -> RankingDataset:
        new = examples_of(dua, draw())
        return dua.dataset([*map(noise, new + rng.sample(replay, min(len(replay), len(new))))])

    with training_on(device):
        trained, _ = train(dua, epoch, dua.dataset(examples_of(dua, dev)), recipe, device, error_of)
    dua = replace(dua, weights={name: a.astype(np.float16) for name, a in trained.weights.items()})
    table, padding = _features(dua, dev)
    weights = fit_weights(table, _right(dev), start.weights, _SPREAD, padding)
    return replace(start, model=dua, weights=weights)


def fine_tune(
    start: ItemResolver, turns: Sequence[LabelledTurn], options: Options
) -> tuple[ItemResolver, str]:
    """The fine-tuned resolver if it is clearly better on test stories, or `start`; and a summary.

    Words and their vectors stay those of `start`, so the result holds no word of a log.
    """
    turns, rng = contested(turns), random.Random(options.random_seed)
    dev_stories, test_stories = split_stories(list(dict.fromkeys(t.story for t in turns)), rng)
    if not test_stories:
        return start, f"not fine-tuned, as under {MIN_STORIES} conversations name several items"
    dev, test = ([t for t in turns if t.story in part] for part in (dev_stories, test_stories))
    rest = [t for t in turns if t.story not in dev_stories and t.story not in test_stories]
    recipe = replace(FINETUNING, epochs=options.epochs, seed=options.random_seed)
    size = min(len(rest), MAX_TURNS_AN_EPOCH)
    frozen = replace(start, model=replace(start.model, frozen_words=True))
    tuned = fit(frozen, lambda: rng.sample(rest, size), dev, recipe, options.device)

    before, after = (
        ValidationSet.of([], _shares(r, test), _right(test), 0) for r in (start, tuned)
    )
    was, now = (held.outcomes(held.logits)[1].mean() for held in (before, after))
    figures = f"{was:.1%} right before and {now:.1%} after, on {len(test)} test turns"
    if gate(before, after.logits).keep:
        return tuned, f"fine-tuned: {figures}"
    return start, f"not fine-tuned, as that does not clearly help: {figures}"


def packed(dua: MaskedDUA, turns: Sequence[LabelledTurn]) -> np.ndarray:
    """The turns' masked examples as compressed JSON, for a resolver's `replay`."""
    return np.frombuffer(zlib.compress(json.dumps(examples_of(dua, turns)).encode(), 9), np.uint8)


def _unpacked(replay: np.ndarray) -> list[RankingExample]:
    return [RankingExample(*fields) for fields in json.loads(zlib.decompress(replay.tobytes()))]


def examples_of(dua: MaskedDUA, turns: Sequence[LabelledTurn]) -> list[RankingExample]:
    """An example for each candidate of each turn, with the right response first."""
    return [
        example if item == turn.item else example._replace(candidates=example.candidates[::-1])
        for turn in turns
        for item, example in zip(
            candidates(turn.conversation), dua.examples(turn.conversation), strict=True
        )
    ]


def _noise(dua: MaskedDUA, rng: random.Random) -> Callable[[RankingExample], RankingExample]:
    """Hides some words, and swaps others for near ones, which training would not otherwise meet."""
    stems = [stem for stem in dua.vocabulary.ids if stem not in MARKS]
    vectors = dua.weights["embedding.weight"][dua.vocabulary.encode(stems)].astype(np.float32)
    places = {stem: place for place, stem in enumerate(stems)}

    @cache
    def neighbours(stem: str) -> list[str]:
        return [stems[place] for place in top(vectors @ vectors[places[stem]], NEIGHBOURS)]

    def changed(stem: str) -> str:
        if (luck := rng.random()) >= WORD_DROPOUT + WORD_SWAPS or stem in MARKS:
            return stem
        return UNKNOWN if luck < WORD_DROPOUT else rng.choice(neighbours(stem))

    return lambda e: e._replace(context=[" ".join(map(changed, t.split())) for t in e.context])


def error_of(scores: np.ndarray) -> float:
    """The mean probability of the wrong response. Unlike log loss, one bad label cannot rule it."""
    return float(softmax(scores, 1)[:, 1].mean())


def _features(dua: MaskedDUA, turns: Sequence[LabelledTurn]) -> tuple[np.ndarray, np.ndarray]:
    """(turns, CANDIDATES, 2) features, and logits that rule out the places with no candidate."""
    table = np.zeros((len(turns), CANDIDATES, len(_SPREAD)))
    padding = np.full(table.shape[:2], -np.inf)
    for row, turn in enumerate(turns):
        scores = dua.score_examples(dua.examples(turn.conversation))
        table[row, : len(scores)] = features(turn.conversation, scores)
        padding[row, : len(scores)] = 0
    return table, padding


def _shares(resolver: ItemResolver, turns: Sequence[LabelledTurn]) -> np.ndarray:
    table, padding = _features(resolver.model, turns)
    return softmax(padding + table @ resolver.weights, 1)


def _right(turns: Sequence[LabelledTurn]) -> np.ndarray:
    places = [candidates(turn.conversation).index(turn.item) for turn in turns]
    return np.eye(CANDIDATES, dtype=bool)[places]
