"""Trains DUA on a bot's own conversations, from nothing or from a model of a corpus."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from rasa_dua.data.datasets import RankingExample, Words
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.neural.devices import training_on
from rasa_dua.neural.model import NeuralModel
from rasa_dua.neural.settings import SMALL, Recipe
from rasa_dua.neural.training import train
from rasa_dua.neural.vectors import from_encoder
from rasa_dua.neural.vocabulary import Vocabulary
from rasa_dua.ranking.options import Options

GENTLE_RATE = 2e-3  # for a model that has already learned


def train_dua(
    draw: Callable[[], Sequence[RankingExample]],
    held_out: Sequence[RankingExample],
    documents: Sequence[Iterable[str]],
    min_uses: int,
    encoder: Encoder | None,
    earlier: NeuralModel | None,
    options: Options,
) -> NeuralModel:
    """`draw` gives an epoch's choices. DUA knows the words that `min_uses` documents have."""
    words, recipe = Words.of(documents), Recipe(options.epochs, seed=options.random_seed)
    vocabulary = Vocabulary.learn(words, min_uses)
    if earlier:
        start, recipe = earlier.extended(vocabulary), replace(recipe, learning_rate=GENTLE_RATE)
    else:
        vectors = from_encoder(encoder, words, vocabulary, SMALL.embedding)
        start = NeuralModel.untrained(SMALL, vocabulary, vectors, recipe.seed)
    with training_on(options.device):
        dev_set = start.dataset(held_out)
        return train(start, lambda _: start.dataset(draw()), dev_set, recipe, options.device)[0]
