"""Trains the whole engine."""

from collections.abc import Sequence

from rasa_dua.dialogue import Answer, Example
from rasa_dua.encoders.runtime import remembering
from rasa_dua.encoders.source import choose_encoder
from rasa_dua.errors import DUAError
from rasa_dua.neural.model import NeuralModel
from rasa_dua.ranking.ensemble import RELEVANCE_ALONE, WITH_ENCODER, WITHOUT_ENCODER
from rasa_dua.ranking.options import Options
from rasa_dua.selection.engine import Engine
from rasa_dua.selection.report import report
from rasa_dua.selection.teaching import fit_shortlist
from rasa_dua.tasks.faq.reranking import Rank, response_texts, train_reranker
from rasa_dua.text import normalise

MAX_ANSWERS, MAX_EXAMPLES = 50_000, 500_000


def train_engine(
    answers: Sequence[Answer],
    examples: Sequence[Example],
    options: Options,
    language: str = "en",
    earlier: NeuralModel | None = None,
) -> tuple[Engine, list[str]]:
    """The full engine, and a report on it. `earlier` is a DUA to go on from."""
    _check_size(answers, examples)
    options.check_device()
    encoder = choose_encoder(options.encoder, language)
    fits = WITH_ENCODER if encoder else WITHOUT_ENCODER
    with remembering(encoder):
        shortlist, validation = fit_shortlist(answers, examples, fits, encoder, options.random_seed)

    def ranker_for(some: Sequence[Example]) -> Rank:
        fitted = shortlist
        if len(some) < len(examples):
            fitted, _ = fit_shortlist(answers, some, fits, encoder, options.random_seed)
        return lambda text, history: fitted.rank(normalise(text), history)

    reranker, outcome = train_reranker(answers, examples, ranker_for, options, encoder, earlier)
    engine = Engine(shortlist, reranker, response_texts(answers) if reranker else [])
    return engine, report(shortlist, validation, options.threshold, outcome)


def train_relevance(
    answers: Sequence[Answer], examples: Sequence[Example], options: Options
) -> tuple[Engine, list[str]]:
    """An engine with the relevance model as its only scorer, and a report on it."""
    _check_size(answers, examples)
    shortlist, validation = fit_shortlist(
        answers, examples, RELEVANCE_ALONE, None, options.random_seed
    )
    return Engine(shortlist), report(shortlist, validation, options.threshold, None)


def _check_size(answers: Sequence[Answer], examples: Sequence[Example]) -> None:
    if len(answers) > MAX_ANSWERS or len(examples) > MAX_EXAMPLES:
        raise DUAError(
            f"{len(answers):,} answers with {len(examples):,} examples are too many: the limits "
            f"are {MAX_ANSWERS:,} and {MAX_EXAMPLES:,}. Keep fewer, or split the bot."
        )
