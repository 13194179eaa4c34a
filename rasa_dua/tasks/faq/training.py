"""Trains a selector's engine on a bot's answers and examples."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rasa_dua.data.bank import Bank
from rasa_dua.data.catalog import Catalog
from rasa_dua.dialogue import Answer, Conversation, Example
from rasa_dua.encoders.runtime import Encoder, remembering
from rasa_dua.encoders.source import choose_encoder
from rasa_dua.errors import DUAError
from rasa_dua.language import standardise
from rasa_dua.neural.model import NeuralModel
from rasa_dua.numeric import one_thread
from rasa_dua.persistence.tags import stored
from rasa_dua.ranking.ensemble import (
    RELEVANCE_ALONE,
    WITH_ENCODER,
    WITHOUT_ENCODER,
    ScorerEnsemble,
    ValidationResults,
)
from rasa_dua.ranking.matcher.adaptation import HeldOut
from rasa_dua.ranking.matcher.index import NO_ANSWER, Index, Wording
from rasa_dua.ranking.matcher.lexicon import Embedder, Lexicon, capitalised
from rasa_dua.ranking.matcher.network import Matcher, load_matcher
from rasa_dua.ranking.options import Options
from rasa_dua.scorers.base import Texts, TrainingSet
from rasa_dua.tasks.faq.conversations import Logs, train_resolver
from rasa_dua.tasks.faq.engine import Engine
from rasa_dua.tasks.faq.model import SelectorModel
from rasa_dua.tasks.faq.questions import listed_twice, small_talk, titles
from rasa_dua.tasks.faq.report import report, with_item_picking
from rasa_dua.tasks.faq.reranking import Rank, response_texts, train_reranker
from rasa_dua.tasks.faq.stories import Stories
from rasa_dua.tasks.faq.templates import Templates
from rasa_dua.tasks.faq.verbatim import Verbatim, unambiguous, verbatim_form
from rasa_dua.text import sentences, words

MAX_ANSWERS, MAX_EXAMPLES = 50_000, 500_000


def train_model(
    answers: Sequence[Answer],
    examples: Sequence[Example],
    bank: Bank,
    options: Options,
    language: str = "en",
    catalog: Catalog | None = None,
    logs: Sequence[Conversation] = (),
    earlier: NeuralModel | None = None,
    relevance_alone: bool = False,
) -> tuple[SelectorModel, list[str]]:
    """The model, and a report on it. Templates come with their `{column}` braces."""
    templates = Templates.of(answers, examples, bank, catalog) if catalog else None
    masked = templates.masked(answers, examples) if templates else (answers, examples)
    engine, lines = train_engine(*masked, options, language, earlier, relevance_alone)
    model = SelectorModel(
        engine,
        bank,
        titles(answers, examples),
        listed_twice(masked[1]),
        small_talk(engine),
        templates,
    )
    labelled = Logs(logs, answers, templates, options)
    if templates:
        lines.append(
            f"Catalog: {len(templates.catalog):,} items, {len(templates.columns)} templates"
        )
    if templates and not relevance_alone:
        tracker = templates.tracker
        tracker.resolver, line = train_resolver(tracker, examples, labelled, options, language)
        lines = with_item_picking(lines, line)
    if logs:
        model.wordings, line = labelled.wordings(engine)
        lines.append(line)
    return model, lines


def train_engine(
    answers: Sequence[Answer],
    examples: Sequence[Example],
    options: Options,
    language: str = "en",
    earlier: NeuralModel | None = None,
    relevance_alone: bool = False,
) -> tuple[Engine, list[str]]:
    """The engine, and a report on it. `earlier` is a DUA to go on from."""
    if len(answers) > MAX_ANSWERS or len(examples) > MAX_EXAMPLES:
        raise DUAError(
            f"{len(answers):,} answers with {len(examples):,} examples are too many: the limits "
            f"are {MAX_ANSWERS:,} and {MAX_EXAMPLES:,}. Keep fewer, or split the bot."
        )
    options.check_device()
    encoder = None if relevance_alone else choose_encoder(options.encoder, language)
    trainer = Trainer(answers, examples, encoder, language, relevance_alone, options)
    with remembering(encoder):
        with one_thread():  # BLAS gains little from more, and crawls if another job holds a core
            engine, held_out = trainer.adapted()

        def ranker_for(some: Sequence[Example]) -> Rank:
            fitted = trainer.engine(engine.matcher, some)
            return lambda text, history: fitted.rank(text, history).confidences

        outcome = None
        if not relevance_alone:
            engine.reranker, outcome = train_reranker(
                answers, examples, ranker_for, options, encoder, earlier
            )
    engine.responses = response_texts(answers) if engine.reranker else []
    return engine, report(engine, trainer.first_stage[1], held_out, options.threshold, outcome)


@stored("faq_trainer")  # the migration of an earlier format builds one
@dataclass(frozen=True)
class Trainer:
    """Fits all of an engine but DUA. Examples with no context train the first stage."""

    answers: Sequence[Answer]
    examples: Sequence[Example]
    encoder: Encoder | None
    language: str
    relevance_alone: bool = False
    options: Options = Options()  # noqa: RUF009 (it is frozen)

    def adapted(self) -> tuple[Engine, HeldOut]:
        """The engine with its matcher adapted to this bot, and the questions that did that."""
        engine = self.engine(load_matcher(self.options.matcher), self.examples)
        held_out = HeldOut.of(engine.index, self._questions, *self.first_stage)
        engine.matcher = held_out.adapt(engine.matcher)
        return engine, held_out

    def engine(self, matcher: Matcher, examples: Sequence[Example]) -> Engine:
        """An engine that knows the stories' later turns among `examples`."""
        stories = Stories.of(examples, self._verbatim, self._places, self._usual_answer)
        listed = [Wording(t, a, NO_ANSWER) for t, a in self._pairs if self._is_ambiguous(t)]
        wordings = list(dict.fromkeys([*listed, *stories.wordings]))
        known = *self._questions, *self._responses, *self._sentences
        texts = [text for some in known for text in some]
        lexicon = Lexicon.of([*texts, *(wording.text for wording in wordings)], self._embedder)
        index = Index.of(
            lexicon, self._questions, self._responses, self._sentences, wordings, self._names
        )
        keys = [answer.key for answer in self.answers]
        return Engine(
            keys,
            self.first_stage[0],
            index,
            matcher,
            self._verbatim,
            stories.replies,
            stories.redirects,
            stories.only_replies,
        )

    @cached_property
    def first_stage(self) -> tuple[ScorerEnsemble, ValidationResults]:
        encoder, seed = self.encoder, self.options.random_seed
        fits = (
            WITH_ENCODER
            if encoder
            else RELEVANCE_ALONE
            if self.relevance_alone
            else WITHOUT_ENCODER
        )
        training_set = TrainingSet.of(self._pairs, self._responses, encoder, seed)
        return ScorerEnsemble.fit(replace(training_set, centre=self._embedder.scale.centre), fits)

    def _usual_answer(self, text: str, was_asked: bool) -> int | None:
        """What a story's message gets alone: as an example or, after a question, by its sense."""
        if key := self._verbatim.answer_to(text):
            return self._places[key]
        if not was_asked:
            return None
        ensemble = self.first_stage[0]
        evidence = ensemble.score(Texts([text], self.encoder))
        [probabilities] = ensemble.calibration.probabilities(evidence)
        best = int(probabilities.argmax())
        # To an encoder "yes" is much like "no", so the sense alone is not enough.
        is_akin = not set(words(text)).isdisjoint(words(" ".join(self._questions[best])))
        return best if is_akin and probabilities[best] >= Options.threshold else None

    def _is_ambiguous(self, text: str) -> bool:
        """A text listed under several answers ("how much is it?") is not one of their questions."""
        return verbatim_form(text) not in self._unambiguous

    @cached_property
    def _unambiguous(self) -> dict[str, str]:
        return unambiguous([(e.text, e.key) for e in self.examples if not e.context])

    @cached_property
    def _verbatim(self) -> Verbatim:
        return Verbatim(
            unambiguous(
                [(e.text, e.key) for e in self.examples if not (e.context or e.from_story)]
            ),
            unambiguous([(text, answer.key) for answer in self.answers for text in answer.texts]),
        )

    @cached_property
    def _pairs(self) -> list[tuple[str, int]]:
        return [(standardise(e.text), self._places[e.key]) for e in self.examples if not e.context]

    @cached_property
    def _questions(self) -> list[list[str]]:
        questions: list[list[str]] = [[] for _ in self.answers]
        for text, answer in dict.fromkeys(self._pairs):
            questions[answer] += [] if self._is_ambiguous(text) else [text]
        return questions

    @cached_property
    def _names(self) -> list[set[str]]:
        names: list[set[str]] = [set() for _ in self.answers]
        for example in (e for e in self.examples if not e.context):
            names[self._places[example.key]] |= capitalised(example.text)
        return names

    @cached_property
    def _responses(self) -> list[list[str]]:
        return [[standardise(text) for text in answer.wordings] for answer in self.answers]

    @cached_property
    def _sentences(self) -> list[list[str]]:
        """Each answer's, less those in which the bot asks something."""
        each = [[standardise(s) for t in a.wordings for s in sentences(t)] for a in self.answers]
        return [[s for s in some if not s.endswith("?")] or some or [""] for some in each]

    @cached_property
    def _places(self) -> dict[str | None, int]:
        return {answer.key: place for place, answer in enumerate(self.answers)}

    @cached_property
    def _embedder(self) -> Embedder:
        return Embedder.of(self.encoder, self.language)
