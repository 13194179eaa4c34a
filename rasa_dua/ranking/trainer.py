"""Trains DUA on a bot's own conversations, from nothing or from an earlier model."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from rasa_dua.data.datasets import RankingExample, Words
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.neural.model import NeuralModel
from rasa_dua.neural.settings import SMALL, Recipe
from rasa_dua.neural.vectors import from_encoder
from rasa_dua.neural.vocabulary import Vocabulary
from rasa_dua.ranking.options import Options
from rasa_dua.ranking.reranker import Reranker
from rasa_dua.ranking.validation import MIN_STORIES, ValidationSet, has_room_to_gain, validate

FINETUNING_RATE = 2e-3


@dataclass(frozen=True)
class RerankerData:
    draw: Callable[[], Sequence[RankingExample]]  # an epoch's examples, the right candidate first
    documents: Sequence[Iterable[str]]  # DUA knows the words that `min_uses` of these have
    min_uses: int
    dev: ValidationSet | None
    test: ValidationSet | None


def reason_to_skip(options: Options, can_test: bool) -> str | None:
    """The report's line if DUA is not to be trained at all."""
    if options.dua is False:
        return "switched off"
    if options.dua is True or can_test:
        return None
    return f"not used, as there are too few conversations to test it on: it needs {MIN_STORIES}"


def fit_reranker(
    data: RerankerData,
    options: Options,
    encoder: Encoder | None,
    earlier: NeuralModel | None,
    depth: int,
    min_share: float = 0.0,
) -> tuple[Reranker | None, str]:
    """Train and validate DUA. Returns the reranker if it is to be used, and the report's line."""
    dev = data.dev if data.dev and data.dev.right.any() else None
    if reason := reason_to_skip(options, bool(dev and data.test)):
        return None, reason
    if options.dua == "auto" and data.test and not has_room_to_gain(data.test):
        return None, "not tried, as too few test turns are wrong without it to show a gain"
    from rasa_dua.neural.devices import pick_device, training_on  # imports torch
    from rasa_dua.neural.training import train

    words, recipe = Words.of(data.documents), Recipe(options.epochs, seed=options.random_seed)
    vocabulary = Vocabulary.learn(words, data.min_uses)
    if earlier:
        start, recipe = earlier.extended(vocabulary), replace(recipe, learning_rate=FINETUNING_RATE)
    else:
        vectors = from_encoder(encoder, words, vocabulary, SMALL.embedding)
        start = NeuralModel.untrained(SMALL, vocabulary, vectors, recipe.seed)
    stop_on = dev.answerable()[0] if dev else start.dataset(data.draw())
    with training_on(options.device):
        model, _ = train(
            start, lambda _: start.dataset(data.draw()), stop_on, recipe, options.device
        )
    unweighted = Reranker(model, 0.0, depth, min_share)
    reranker, summary = validate(unweighted, dev, data.test, forced=options.dua is True)
    return reranker, f"{summary}. Trained on {pick_device(options.device)}"
