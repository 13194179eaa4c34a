"""One way to question a selector or a policy. A conversation here ends with the latest turn."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from rasa_dua.data.bank import Fallback
from rasa_dua.data.datasets import RankingExample
from rasa_dua.data.templates import fill_text
from rasa_dua.dialogue import Choice, Conversation, Ranking, Reply, Turn
from rasa_dua.items.masking import THIS
from rasa_dua.items.resolver import candidates
from rasa_dua.items.tracking import settled
from rasa_dua.neural.model import NeuralModel
from rasa_dua.neural.settings import DUASettings
from rasa_dua.numeric import one_thread, top, unit
from rasa_dua.ranking.decision import decide
from rasa_dua.ranking.options import Options
from rasa_dua.ranking.reranker import log_of, ranking_example
from rasa_dua.scorers.base import Texts
from rasa_dua.scorers.lexical import Tfidf
from rasa_dua.tasks.faq.model import SelectorModel
from rasa_dua.tasks.faq.serving import served_reply
from rasa_dua.tasks.next_action.ranker import PolicyModel
from rasa_dua.tasks.next_action.situations import Situations
from rasa_dua.text import MASK, normalise

if TYPE_CHECKING:
    from rasa_dua.evaluation.heat_maps import HeatMaps

DUA_READS = 100  # of the best answers, when it is asked alone
NEAREST, MAX_COMPARED = 5, 300

Scores = dict[str, np.ndarray]  # for each scorer, a score for each answer


@dataclass(frozen=True)
class Neighbour:
    text: str
    key: str
    likeness: float


@dataclass(eq=False)
class Inspector(ABC):
    options: Options
    keys: list[str]
    texts: list[str]  # of each answer
    dua: NeuralModel | None
    dua_texts: list[str]
    fallback: Fallback

    @abstractmethod
    def rank(self, conversation: Conversation, with_dua: bool = True) -> np.ndarray: ...

    @abstractmethod
    def _scores(self, conversation: Conversation) -> Scores:
        """Each first-stage scorer's term in the log-odds."""

    def nearest(self, text: str, answers: np.ndarray) -> list[Neighbour]:
        """A policy keeps no one's messages."""
        return []

    def item_share(self, conversation: Conversation, item: str | None) -> float:
        """The probability that the last turn is about an item. A policy has none."""
        return 1.0

    def recent(self, conversation: Conversation) -> Conversation:
        return conversation[-self.options.max_history - 1 :]

    def reply(self, conversation: Conversation) -> Reply:
        confidences = self.rank(self.recent(conversation))
        answer = decide(self.keys, confidences, self.options.threshold, self.fallback).answer
        chosen = [] if answer is None else [Choice(self.keys[answer], None, confidences[answer])]
        return Reply(Ranking(confidences), chosen)

    def turn_of(self, answer: Choice) -> Turn:
        return Turn("bot", self.texts[self.keys.index(answer.key)], answer.key, item=answer.item)

    def terms(self, conversation: Conversation) -> Scores:
        """Terms that add up to the logarithm of the confidences."""
        terms, first_stage = self._scores(conversation), log_of(self.rank(conversation, False))
        terms["context"] = first_stage - sum(terms.values())
        if self.dua:
            terms["dua"] = log_of(self.rank(conversation)) - first_stage
        return terms

    def picks(self, conversation: Conversation, fused: np.ndarray) -> dict[str, str]:
        """The best answer of each scorer alone, and of all. `fused` is the result of `rank`."""
        picks = {name: scores.argmax() for name, scores in self._scores(conversation).items()}
        if self.dua:
            first_stage = self.rank(conversation, False)
            best = top(first_stage, DUA_READS)
            with one_thread():
                scores = self.dua.score_examples(
                    [ranking_example(conversation, best, self.dua_texts)]
                )
            picks |= {"dua": best[scores.argmax()], "fused, without dua": first_stage.argmax()}
        picks["fused"] = fused.argmax()
        return {name: self.keys[answer] for name, answer in picks.items()}

    def heat_maps(self, conversation: Conversation) -> "HeatMaps | None":
        """Of the best answer, if DUA is in use."""
        if not (self.dua and isinstance(self.dua.settings, DUASettings)):
            return None
        from rasa_dua.evaluation.heat_maps import HeatMaps  # imports torch

        best = top(self.rank(conversation), 1)
        return HeatMaps.of(self.dua, ranking_example(conversation, best, self.dua_texts))


class SelectorInspector(Inspector):
    def __init__(self, model: SelectorModel, options: Options) -> None:
        self.model, self._engine = model, model.engine
        keys, reranker = model.bank.keys, model.engine.reranker
        texts = [str((model.bank.responses.get(key) or [{}])[0].get("text", "")) for key in keys]
        dua = reranker.model if reranker else None
        super().__init__(options, keys, texts, dua, model.engine.responses, model.bank.fallback)

    def rank(self, conversation: Conversation, with_dua: bool = True) -> np.ndarray:
        model = self.model if with_dua else self._without_reranker
        *history, last = conversation
        reply = served_reply(model, last.text, tuple(history), self.options.threshold)
        return reply.ranking.confidences

    @cached_property
    def _without_reranker(self) -> SelectorModel:
        return replace(self.model, engine=replace(self._engine, reranker=None))

    def reply(self, conversation: Conversation) -> Reply:
        *history, last = self.recent(conversation)
        return served_reply(self.model, last.text, tuple(history), self.options.threshold)

    def turn_of(self, answer: Choice) -> Turn:
        turn, catalog = super().turn_of(answer), self.model.catalog
        if catalog and (item := catalog.item_of(answer.item)) is not None:
            return replace(turn, text=fill_text(turn.text, catalog, item))
        return turn

    def _scores(self, conversation: Conversation) -> Scores:
        ensemble = self._engine.ensemble
        texts = Texts([self._as_read(conversation[-1].text)], self._engine.encoder)
        return {
            scorer.name: weight * scorer.score(texts).scores[0]
            for scorer, weight in zip(ensemble.scorers, ensemble.weights, strict=True)
        }

    def nearest(self, text: str, answers: np.ndarray) -> list[Neighbour]:
        """Among the examples of some answers."""
        places = {self.keys[answer]: place for place, answer in enumerate(answers)}
        examples = [pair for pair in self._engine.verbatim.questions.items() if pair[1] in places]
        examples = sorted(examples, key=lambda pair: places[pair[1]])[:MAX_COMPARED]
        texts = Texts([self._as_read(text), *(t for t, _ in examples)], self._engine.encoder)
        vectors = unit(texts.vectors[:, 0]) if texts.encoder else Tfidf.fit(texts)[1].toarray()
        cosines = vectors[1:] @ vectors[0]
        found = [
            Neighbour(t.replace(MASK, "{name}"), key, float(c))
            for (t, key), c in zip(examples, cosines, strict=True)
        ]
        return [found[place] for place in top(cosines, NEAREST)]

    def heat_maps(self, conversation: Conversation) -> "HeatMaps | None":
        """Of the item resolver, if it chose."""
        tracker = self.model.templates.tracker if self.model.templates else None
        if not (tracker and tracker.resolver and (answers := self.reply(conversation).answers)):
            return super().heat_maps(conversation)
        turns = settled(tracker.read(conversation))
        rivals, item = candidates(turns), tracker.catalog.item_of(answers[0].item)
        if turns[-1].mentions or len(rivals) < 2 or item not in rivals:
            return super().heat_maps(conversation)
        from rasa_dua.evaluation.heat_maps import HeatMaps  # imports torch

        example = tracker.resolver.model.examples(turns)[rivals.index(item)]
        return HeatMaps.of(tracker.resolver.model, RankingExample(example.context, [THIS]))

    def item_share(self, conversation: Conversation, item: str | None) -> float:
        if not (item and self.model.templates):
            return 1.0
        tracker = self.model.templates.tracker
        turns, row = tracker.read(conversation), tracker.catalog.item_of(item)
        if row is None or turns[-1].items:
            return float(row in turns[-1].items)
        return tracker.resolve(turns).probabilities.get(row, 0.0)

    def _as_read(self, text: str) -> str:
        """A message as the scorers get it: normalised, and with any names masked."""
        if templates := self.model.templates:
            text = templates.tracker.read((Turn("user", text),))[0].masked.text
        return normalise(text)


class PolicyInspector(Inspector):
    def __init__(self, model: PolicyModel, options: Options) -> None:
        self._engine, texts = model.engine, model.engine.similarity.texts
        self.said, reranker = model.said, model.engine.reranker
        dua = reranker.model if reranker else None
        super().__init__(options, model.engine.keys, texts, dua, texts, Fallback())

    def rank(self, conversation: Conversation, with_dua: bool = True) -> np.ndarray:
        engine = self._engine if with_dua else replace(self._engine, reranker=None)
        return engine.rank(conversation)

    def _scores(self, conversation: Conversation) -> Scores:
        evidence, _ = self._engine.evidence(Situations([conversation], self._engine.encoder))
        terms = evidence[0] * self._engine.weights
        matching = {} if self._engine.is_closed else {"matching": terms[:, 1:].sum(1)}
        return {"history": terms[:, 0], **matching}
