"""Trains and runs the whole engine."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from rasa_dua.dialogue import Answer, Conversation, Example, Ranking, Turn
from rasa_dua.encoder.source import choose_encoder
from rasa_dua.errors import DUAError
from rasa_dua.neural.model import NeuralModel
from rasa_dua.selection.options import Options
from rasa_dua.selection.reader import RELEVANCE_ALONE, WITH_ENCODER, WITHOUT_ENCODER
from rasa_dua.selection.report import report
from rasa_dua.selection.reranker import Reranker
from rasa_dua.selection.shortlist import Shortlist
from rasa_dua.selection.teaching import teach
from rasa_dua.storage import stored
from rasa_dua.text import normalise

MAX_CELLS = 200_000_000  # examples times answers; each scorer holds a table of that size

logger = logging.getLogger(__name__)


@stored
@dataclass(eq=False)
class Engine:
    shortlist: Shortlist
    reranker: Reranker | None = None

    @property
    def keys(self) -> list[str]:
        """The answers, in the order of a ranking's confidences."""
        return self.shortlist.keys

    def rank(self, text: str, history: Conversation = ()) -> Ranking:
        text = normalise(text)
        confidences = self.shortlist.rank(text, history)
        if self.reranker and history and not self.shortlist.verbatim.answer_to(text):
            try:
                return self.reranker.rerank(text, history, confidences)
            except RuntimeError as error:  # torch's, when a GPU runs out of memory for one
                if not self._has_failed:
                    logger.error("DUA failed, so the shortlist answers in its place: %s", error)
                self._has_failed = True
        return Ranking(confidences)

    def warm_up(self) -> None:
        """Do all that waits for first use, so that the first user does not wait for it."""
        for text in islice(self.shortlist.verbatim.questions, 1):
            self.rank(f"{text} {text}", (Turn("user", text),))

    _has_failed = False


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
    shortlist, exam = teach(answers, examples, fits, encoder, options.random_seed)

    engine = Engine(shortlist)
    has_stories = any(example.context for example in examples)
    if options.dua is False:
        verdict = "switched off. Trained on cpu"
    elif len(answers) < 2 or not examples or not (has_stories or earlier or options.dua is True):
        verdict = "not used, as there are no conversations to learn from. Trained on cpu"
    else:
        from rasa_dua.selection.audition import audition  # imports torch

        engine.reranker, verdict = audition(shortlist, exam, answers, examples, earlier, options)
    return engine, report(shortlist, exam, options.threshold, verdict)


def train_relevance(
    answers: Sequence[Answer], examples: Sequence[Example], options: Options
) -> tuple[Engine, list[str]]:
    """An engine with the relevance model as its only scorer, and a report on it."""
    _check_size(answers, examples)
    shortlist, exam = teach(answers, examples, RELEVANCE_ALONE, None, options.random_seed)
    return Engine(shortlist), report(shortlist, exam, options.threshold, None)


def _check_size(answers: Sequence[Answer], examples: Sequence[Example]) -> None:
    if len(answers) * (len(answers) + len(examples)) > MAX_CELLS:
        raise DUAError(
            f"{len(answers):,} answers with {len(examples):,} examples are too many: answers "
            f"times texts may be {MAX_CELLS:,} at most. Keep fewer examples, or split the bot."
        )
