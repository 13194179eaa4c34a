"""Reads one message in its conversation: what the whole of it, and each part, may be asking."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

import numpy as np

from rasa_dua.data.bank import REFUSALS
from rasa_dua.dialogue import Choice, Conversation, Ranking, Turn
from rasa_dua.numeric import top
from rasa_dua.ranking.decision import LIKELY, MAX_OPTIONS, WORTH_OFFERING, Reading
from rasa_dua.ranking.matcher.index import NO_ANSWER
from rasa_dua.ranking.matcher.lexicon import NO_WORD
from rasa_dua.ranking.segmentation import Part, segment
from rasa_dua.ranking.speech_acts import Act, is_only_a_name, refers_back
from rasa_dua.tasks.faq.engine import RULED_OUT
from rasa_dua.tasks.faq.item_reading import ItemReader
from rasa_dua.tasks.faq.offers import latest_offer, with_new_thing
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
        engine = self.model.engine
        cue = next((turn.answer for turn in engine.earlier(self.history[-1:])), NO_ANSWER)
        is_known = engine.known_answer(self._text, cue) is not None
        whole = Part.whole(self._text) if is_known else segment(self._text)
        ranking = self._ranking(whole)
        if not is_known and (rivals := self._rivals(ranking)):
            shares = np.isin(self.model.bank.keys, rivals) / max(len(rivals), 2)
            return replace(self._reading(whole, Ranking(shares)), ranking=ranking, read_parts=list)
        return self._for_each_item(self._reading(whole, ranking))

    def _for_each_item(self, message: Reading) -> Reading:
        """A question about several items at once, as in "are they in stock?", is one part each."""
        key = self.model.bank.keys[message.ranking.confidences.argmax()]
        items = self._items.together() if self._items else []
        if not (self._items and items and key in self._items.templates.columns) or message.parts:
            return message
        templates, confidence = self._items.templates, float(message.ranking.confidences.max())

        def about(item: int) -> Reading:
            choices = [Choice(key, templates.catalog.labels[item], confidence)]
            return replace(message, choices=choices * templates.can_fill(key, item))

        parts = [*map(about, items)]
        return replace(message, choices=[], read_parts=lambda: parts)

    def _parts(self, whole: Part) -> list[Reading]:
        """A part that is only a name asks what the one before it does, or else the next one."""
        has_question = any(part.act == Act.QUESTION for part in whole.parts)
        parts = [part for part in whole.parts if part.act != Act.REMARK or not has_question]
        rankings = {p.span: self._ranking(p) for p in parts if not is_only_a_name(p.text)}
        readings = []
        for part in parts if rankings else ():
            source = max((span for span in rankings if span <= part.span), default=min(rankings))
            readings.append(self._reading(part, rankings[source]))
        return readings

    def _ranking(self, part: Part) -> Ranking:
        engine, wordings = self.model.engine, self.model.wordings

        def rank(text: str, history: Conversation) -> Ranking:
            if not part.rest and MASK not in text:
                text = with_new_thing(text, history, engine.index.lexicon)
            found = engine.rank(text, history, part.rest)
            return wordings.adjusted(text, found) if wordings and not part.parts else found

        if self._items:
            return self._items.ranking(part.text, part.span, rank)
        return rank(part.text, latest_offer(part.text, self.history) or self.history)

    def _reading(self, part: Part, ranking: Ranking) -> Reading:
        keys, confidences = self.model.bank.keys, ranking.confidences
        best, choices = top(confidences, DEPTH), list[Choice]()
        for answer in best[confidences[best] >= min(WORTH_OFFERING, confidences.max())]:
            key, confidence = keys[answer], float(confidences[answer])
            if self._items and key in self._items.templates.columns:
                filled, by_dua = self._items.choices(part.span, key, confidence)
                choices += filled
                if by_dua and answer == best[0]:
                    ranking = replace(ranking, answered_by="dua")
            elif key.partition("/")[0] not in REFUSALS:
                choices.append(Choice(key, None, confidence))
        choices.sort(key=lambda choice: -choice.confidence)
        is_an_example = confidences.max() >= 1 - RULED_OUT
        return Reading(
            ranking,
            choices,
            part.act,
            part.span[0] > 0 and refers_back(part.text),
            bool(keys[best[0]] in self.model.small_talk and confidences.max() >= LIKELY),
            self._doubt(part.text, best[0]),
            part.text,
            list if is_an_example else partial(self._parts, part),
        )

    def _doubt(self, text: str, answer: int) -> float:
        """High if a text's words are the bank's own, and the answer has few questions to go on."""
        index = self.model.engine.index
        parsed = index.lexicon.parse(text)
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
    def _text(self) -> str:
        return self._items.text if self._items else normalise(self.typed)
