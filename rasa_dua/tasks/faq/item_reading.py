"""One message to a bot with a catalog: ranks it with the names masked, and settles the item."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, takewhile

import numpy as np

from rasa_dua.dialogue import Choice, Conversation, Ranking, Turn
from rasa_dua.items.names import Mention
from rasa_dua.items.resolver import Resolution
from rasa_dua.items.spelling import zipf
from rasa_dua.items.tracking import NamedTurn
from rasa_dua.ranking.decision import LIKELY, MAX_OPTIONS, surest
from rasa_dua.ranking.matcher.lexicon import capitalised
from rasa_dua.ranking.segmentation import Span
from rasa_dua.ranking.speech_acts import (
    is_only_a_name,
    is_plural,
    refers_back,
)
from rasa_dua.tasks.faq.engine import RULED_OUT, Engine
from rasa_dua.tasks.faq.offers import latest_offer
from rasa_dua.tasks.faq.templates import Templates
from rasa_dua.text import MASK, normalise, split, stem

A_THING = 4.5  # a new word with a lower Zipf frequency is what a message is about: "kayak"
A_FOLLOW_UP = 0.6  # the confidence that outweighs such a word; at 0.7 real follow-ups are lost
MAX_CONSIDERED = 200  # of the items of an ambiguous name, which may be the whole catalog
_BRINGS_IN = re.compile(  # the words before a thing that is new to the conversation
    r"\b(?:an?|any|about|and the|sell|stock|have|got|want|need) (?!to )(?:\w+ ){0,2}$"
    r"|(?:有|卖|买|要|那)$"
)

Rank = Callable[[str, Conversation], Ranking]  # of a text after a history


@dataclass
class ItemReader:
    """A span is a part of `text`, and has the names whose masks stand in it."""

    templates: Templates
    engine: Engine
    turns: list[NamedTurn]  # the message is the last
    _resolved: dict[str, Resolution] = field(default_factory=dict)

    @cached_property
    def text(self) -> str:
        """The message, masked and normalised."""
        return normalise(self.turns[-1].masked.text)

    def ranking(self, text: str, span: Span, rank: Rank) -> Ranking:
        """The surest of several views of a span, which `text` words.

        Masked, it may ask for a template. As typed, it may ask for an ordinary answer that has
        a name in its questions. With a name supplied, it may be a follow-up that has no item.
        With no history, "can I return it?" may ask for an answer that holds for every item.
        """
        if repeated := self._repeated():
            return repeated
        if (offer := latest_offer(text, self._masked_history)) and self._is_a_service(offer):
            ruled_out = [*self.templates.columns, *self.templates.item_specific]
            return self._without(ruled_out, rank(text, offer))
        best = self._without(self.templates.item_specific, rank(text, self._masked_history))
        mentions, typed = self._mentions(span), self.turns[-1].turn.text
        is_unsure = best.confidences.max() < LIKELY
        named = [item for turn in self.turns for item in turn.items]
        if (mentions and is_unsure) or np.isin(named, self.templates.named_items).any():
            names = (normalise(typed[mention.start : mention.end]) for mention in mentions)
            as_typed = re.sub(MASK, lambda _: next(names, ""), text)
            history = tuple(turn.turn for turn in self.turns[:-1])
            other = self._without([*self.templates.columns], rank(as_typed, history))
            best = surest(other, best)
        if is_unsure and not (named or mentions or zipf(self._new_word(text) or "a") < A_THING):
            other = rank(text, (*self._masked_history, Turn("bot", MASK)))
            best = other if self._is_for_a_template(other) else best
        if named and best.confidences.max() < A_FOLLOW_UP and refers_back(text):
            ruled_out = [*self.templates.columns, *self.templates.item_specific]
            other = self._without(ruled_out, rank(text, ()))
            best = other if other.confidences.max() >= A_FOLLOW_UP else best
        if named and not self.turns[-1].mentions and self._turns_away(text, best):
            best = self._without([*self.templates.columns], best)
        return best

    def choices(self, span: Span, key: str, confidence: float) -> tuple[list[Choice], bool]:
        """A template with each item that may fill it for a span, and whether DUA weighed them."""
        catalog, mentions = self.templates.catalog, self._mentions(span)
        named = [item for mention in mentions for item in mention.items[:MAX_CONSIDERED]]
        if len(mentions) > 1 and all(len(mention.items) == 1 for mention in mentions):
            shares, by_dua = self._resolution(span)
            total = sum(shares.get(item, 0) for item in set(named)) or 1
            found = Resolution({item: shares.get(item, 0) / total for item in named}, by_dua)
        elif mentions:
            found = self._any_of(named, key)
        elif self._is_blocked or not (found := self._resolution(span)).probabilities:
            if self._is_blocked or len(catalog) > MAX_OPTIONS:
                return [Choice(key, None, confidence, needs_item=True)], False
            found = self._any_of(range(len(catalog)), key)
        return [
            Choice(key, catalog.labels[item], confidence * share)
            for item, share in found.probabilities.items()
            if self.templates.can_fill(key, item)
        ], found.by_dua

    def together(self) -> list[int]:
        """The items just answered for, if the message is about "them" or "both"."""
        history = [named.turn for named in self.turns[:-1]]
        answers = [*takewhile(lambda turn: turn.speaker == "bot", reversed(history))]
        labels = dict.fromkeys(turn.item for turn in reversed(answers) if turn.item)
        if len(labels) < 2 or self.turns[-1].mentions or not is_plural(self.text):
            return []
        return [item for item in map(self.templates.catalog.item_of, labels) if item is not None]

    def _is_a_service(self, offer: Conversation) -> bool:
        """Whether the last exchange got an ordinary answer, and no item is named from there on."""
        key, since = offer[1].key, self.turns[-len(offer) - 1 :]
        is_ordinary = key in self.engine.places and key not in self.templates.columns
        return is_ordinary and not any(turn.mentions for turn in since)

    def _any_of(self, items: Sequence[int], key: str) -> Resolution:
        """Even shares for as many of the items as can be offered."""
        distinct = dict.fromkeys(items)
        first = islice((i for i in distinct if self.templates.can_fill(key, i)), MAX_OPTIONS)
        return Resolution({item: 1 / min(len(distinct), MAX_OPTIONS) for item in first})

    def _repeated(self) -> Ranking | None:
        """A name alone, as in "and the Pro?", asks for the template that the bot has just given."""
        *history, message = self.turns
        key = history[-1].turn.key if history else None
        if (
            key in self.templates.columns
            and len(message.mentions) == 1
            and is_only_a_name(self.text)
        ):
            return Ranking(np.array([key == other for other in self.engine.keys], float))
        return None

    def _mentions(self, span: Span) -> list[Mention]:
        first, last = (self.text.count(MASK, 0, edge) for edge in span)
        return list(self.turns[-1].mentions[first:last])

    def _resolution(self, span: Span) -> Resolution:
        """Among the items named up to a span's end or, if there are none, after it too."""
        *history, (message, mentions) = self.turns
        count = self.text.count(MASK, 0, span[1])
        if count < len(mentions) and (count or any(turn.items for turn in history)):
            message = replace(message, text=message.text[: mentions[count].start])
            mentions = mentions[:count]
        if message.text not in self._resolved:
            turns = [*history, NamedTurn(message, mentions)]
            self._resolved[message.text] = self.templates.tracker.resolve(turns)
        return self._resolved[message.text]

    @cached_property
    def _is_blocked(self) -> bool:
        """Whether the talk has turned, since the last item, to a thing that the catalog lacks."""
        for place, turn in reversed(list(enumerate(self.turns))):
            if turn.items:
                return False
            if turn.mentions or (self._is_unanswered(place) and self._names_another_thing(place)):
                return True
        return False

    def _is_unanswered(self, place: int) -> bool:
        """Whether a user's turn was refused, or got some other response, such as a question."""
        turn, *replies = (named.turn for named in self.turns[place : place + 2])
        is_put_off = any(reply.key and reply.key not in self.engine.places for reply in replies)
        return turn.refused or (turn.speaker == "user" and is_put_off)

    def _names_another_thing(self, place: int) -> bool:
        """Whether a turn's rarest new word has a capital, or stands where a thing's name would."""
        text = normalise(typed := self.turns[place].turn.text)
        if not (word := self._new_word(text)):
            return False
        if stem(word) in capitalised(typed):
            return True
        if zipf(word) < A_THING and _BRINGS_IN.search(text.partition(word)[0]):
            return True
        ranking = self._with_new_name(text, self._masked_history[:place])
        places = [self.engine.places[key] for key in self.templates.columns]
        return ranking is not None and ranking.confidences[places].sum() >= LIKELY

    def _turns_away(self, text: str, ranking: Ranking) -> bool:
        """Whether a doubtful follow-up fits its template better as a question on a new thing."""
        best, confidence = ranking.confidences.argmax(), ranking.confidences.max()
        if confidence >= A_FOLLOW_UP or self.engine.keys[best] not in self.templates.columns:
            return False
        other = self._with_new_name(text, ())
        return other is not None and other.confidences[best] > max(confidence, LIKELY)

    def _with_new_name(self, text: str, history: Conversation) -> Ranking | None:
        """The ranking of a text with its rarest new word, if it has one, read as a name."""
        if not (word := self._new_word(text)):
            return None
        return self.engine.rank(text.replace(word, f" {MASK} "), history, with_dua=False)

    def _new_word(self, text: str) -> str | None:
        """The rarest word that the bot's texts lack, unless the text is about "it"."""
        new = filter(self.templates.tracker.finder.usage.is_unexplained, split(text))
        return None if refers_back(text) else min(new, key=zipf, default=None)

    def _is_for_a_template(self, ranking: Ranking) -> bool:
        best = ranking.confidences.argmax()
        return (
            ranking.confidences[best] >= LIKELY and self.engine.keys[best] in self.templates.columns
        )

    def _without(self, keys: list[str], ranking: Ranking) -> Ranking:
        confidences = ranking.confidences.copy()
        confidences[[self.engine.places[key] for key in keys]] *= RULED_OUT
        return replace(ranking, confidences=confidences)

    @cached_property
    def _masked_history(self) -> Conversation:
        return tuple(turn.masked for turn in self.turns[:-1])
