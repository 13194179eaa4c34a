"""Reads one message in its conversation: what the whole of it, and each part, may be asking."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from rasa_dua.data.bank import REFUSALS
from rasa_dua.dialogue import Choice, Conversation, Ranking, Turn
from rasa_dua.numeric import top
from rasa_dua.ranking.decision import LIKELY, MAX_OPTIONS, WORTH_OFFERING, Reading, surest
from rasa_dua.ranking.matcher.lexicon import NO_WORD
from rasa_dua.ranking.segmentation import Span, clause_spans, clauses, conjuncts
from rasa_dua.ranking.speech_acts import Act, act_of, is_only_a_name, is_question, refers_back
from rasa_dua.tasks.faq.engine import RULED_OUT
from rasa_dua.tasks.faq.item_reading import ItemReader
from rasa_dua.tasks.faq.verbatim import verbatim_form
from rasa_dua.text import MASK, normalise

if TYPE_CHECKING:
    from rasa_dua.tasks.faq.model import SelectorModel

SURE = 0.9  # no other way to read a text is worth a look
DEPTH = 2 * MAX_OPTIONS  # answers; some of the best may have a blank cell, or be small talk


@dataclass
class MessageReader:
    model: "SelectorModel"
    typed: str
    history: Conversation

    def read(self) -> Reading:
        """The message as one question, with its clauses as parts, and theirs in turn."""
        text, whole = self._text, (0, len(self._text))
        ranking, spans = self._ranking(text, whole), clause_spans(text)
        if ranking.confidences.max() >= 1 - RULED_OUT:  # an example, word for word
            return self._reading(whole, ranking)
        if rivals := self._rivals(ranking):
            shares = np.isin(self.model.bank.keys, rivals) / max(len(rivals), 2)
            return replace(self._reading(whole, Ranking(shares)), ranking=ranking)
        if not spans:
            return self._with_conjuncts(whole, self._reading(whole, ranking))
        parts = self._parts({span: text[slice(*span)] for span in spans})
        parts = [*map(self._with_conjuncts, spans, parts)]
        return replace(self._reading(whole, ranking), parts=parts)

    def _with_conjuncts(self, span: Span, clause: Reading) -> Reading:
        if clause.choices and clause.choices[0].confidence >= 1 - RULED_OUT:
            return clause
        parts = self._parts(conjuncts(self._text, span))
        return replace(clause, parts=[replace(p, act=max(p.act, clause.act)) for p in parts])

    def _parts(self, texts: dict[Span, str]) -> list[Reading]:
        """A part that is only a name asks what the one before it does, or else the next one."""
        rankings = {
            span: self._ranking(text, span)
            for span, text in texts.items()
            if not is_only_a_name(text)
        }
        parts = []
        for span in texts if rankings else ():
            source = max((other for other in rankings if other <= span), default=min(rankings))
            parts.append(self._reading(span, rankings[source]))
        return parts

    def _ranking(self, text: str, span: Span) -> Ranking:
        """Of a span that `text` words. A part that asks is also read as a message of its own."""
        rest = f"{self._text[: span[0]]} {self._text[span[1] :]}".strip()
        engine, wordings = self.model.engine, self.model.wordings

        def rank(text: str, history: Conversation) -> Ranking:
            found = engine.rank_part(text, rest, history) if rest else engine.rank(text, history)
            if rest and self._stands_alone(span) and found.confidences.max() < SURE:
                named = (Turn("bot", MASK),) * (MASK in rest and MASK not in text)
                found = surest(found, engine.rank_part(text, "", history + named))
            return wordings.adjusted(text, found) if wordings and not clauses(text) else found

        return self._items.ranking(text, span, rank) if self._items else rank(text, self.history)

    def _stands_alone(self, span: Span) -> bool:
        """A remark beside a question does not, nor does "how long does it take?" after one."""
        is_remark = self._act(span) == Act.REMARK and self._has_question
        has_item = self._items and any(turn.items for turn in self._items.turns)
        return not is_remark and not (self._leans_back(span) and not has_item)

    def _leans_back(self, span: Span) -> bool:
        return span[0] > 0 and refers_back(self._text[slice(*span)])

    def _act(self, span: Span) -> Act:
        return act_of(self._text[slice(*span)], self._text[: span[0]])

    def _reading(self, span: Span, ranking: Ranking) -> Reading:
        keys, confidences = self.model.bank.keys, ranking.confidences
        best, choices = top(confidences, DEPTH), list[Choice]()
        for answer in best[confidences[best] >= min(WORTH_OFFERING, confidences.max())]:
            key, confidence = keys[answer], float(confidences[answer])
            if self._items and key in self._items.templates.columns:
                shares, by_dua = self._items.items(span, key)
                labels = self._items.templates.catalog.labels
                choices += [Choice(key, labels[i], confidence * shares[i]) for i in shares]
                if by_dua and answer == best[0]:
                    ranking = replace(ranking, answered_by="dua")
            elif key.partition("/")[0] not in REFUSALS:
                choices.append(Choice(key, None, confidence))
        choices.sort(key=lambda choice: -choice.confidence)
        return Reading(
            ranking,
            choices,
            self._act(span),
            self._leans_back(span),
            bool(keys[best[0]] in self.model.small_talk and confidences.max() >= LIKELY),
            self._doubt(span, best[0]),
            text=self._text[slice(*span)],
        )

    def _doubt(self, span: Span, answer: int) -> float:
        """High if a span's words are the bank's own, and the answer has few questions to go on."""
        index = self.model.engine.index
        parsed = index.lexicon.parse(self._text[slice(*span)])
        known = parsed.rarity[parsed.ids != NO_WORD].sum() / (parsed.rarity.sum() or 1)
        return float(known / index.sizes[answer])

    def _rivals(self, ranking: Ranking) -> list[str]:
        """The answers that fit alike: of a question listed twice, a bare name or a keyword."""
        model, confidences = self.model, ranking.confidences
        keys = model.listed_twice.get(verbatim_form(self._text), [])
        if keys and not self.history:
            return keys[:MAX_OPTIONS]
        if self._items and is_only_a_name(self._text):
            keys = [*self._items.templates.columns]
        keys = keys or model.answers_with_keyword(self._text)
        has_rivals = len(keys) > 1 and model.bank.keys[confidences.argmax()] in keys
        is_follow_up = MASK in self._text and self.history
        if confidences.max() >= (SURE if has_rivals and not is_follow_up else LIKELY):
            return []
        return sorted(keys, key=lambda key: -confidences[model.engine.places[key]])[:MAX_OPTIONS]

    @cached_property
    def _items(self) -> ItemReader | None:
        if not (templates := self.model.templates):
            return None
        turns = templates.tracker.read((*self.history, Turn("user", self.typed)))
        return ItemReader(templates, self.model.engine, turns)

    @cached_property
    def _has_question(self) -> bool:
        return any(is_question(clause) for clause, _ in clauses(self._text))

    @cached_property
    def _text(self) -> str:
        return self._items.text if self._items else normalise(self.typed)
