"""Matches one message against the names: whole ones, parts, and near names that are no item."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from rasa_dua.items import near
from rasa_dua.items.evidence import DETERMINERS, EVERYDAY, Usage
from rasa_dua.items.index import SAMPLE, NameIndex, terms
from rasa_dua.items.message import Message
from rasa_dua.items.spelling import is_number, singular, zipf
from rasa_dua.text import is_chinese, normalise

_CUES = {"the", "and", "about", "那"}  # before a bare model number
_LINKS = {"", "in", "size", "model", "for", "for the", "for my", "的"}  # "the jacket in red"
_PRONOUNS = {"it", "they", "he", "she", "它"}
_NONE = np.empty(0, np.int32)


class Match(NamedTuple):
    """A mention, by the positions of its units."""

    start: int
    end: int
    items: np.ndarray
    whole: bool = False


@dataclass
class Matcher:
    message: Message
    index: NameIndex
    usage: Usage
    recent: Sequence[int]

    def matches(self) -> list[Match]:
        """From left to right. Of those that overlap the longest wins, and then a whole name."""
        found = [*self._names(), *self._siblings(), *self._parts(), *self._look_alikes()]
        chosen, taken = [], set[int]()
        for match in sorted(found, key=lambda match: match.start - match.end):
            if taken.isdisjoint(positions := range(match.start, match.end)):
                chosen.append(match)
                taken.update(positions)
        settled: list[Match] = []
        for match in map(self._settled, self._merged(sorted(chosen, key=lambda m: m.start))):
            if not settled or match.start >= settled[-1].end:  # a near name takes in its neighbours
                settled.append(match)
        return settled

    def _names(self) -> Iterator[Match]:
        message, index = self.message, self.index
        for start, end, places in index.whole_names(message.units):
            if message.is_glued(start) or not self.usage.is_name(message, start, end):
                continue
            items = index.items[places.start : places.stop]
            if 1 < len(places) <= SAMPLE:  # "Night" and "Nights" may both be names
                written = normalise(message.text[message.spans[start][0] :])
                names = (normalise(index.names[place]) for place in places)
                lengths = np.array([len(name) * written.startswith(name) for name in names])
                items = items[lengths == lengths.max()]
            yield Match(start, end, np.unique(items), whole=True)

    def _parts(self) -> Iterator[Match]:
        """Runs of words, in any order, that all stand in the names of some item."""
        for start in self.message.cuts[:-1]:
            if not self.message.is_glued(start):
                parts = (Match(start, end, items) for end, items in self._runs(start))
                yield from filter(self._is_meant, parts)

    def _runs(self, start: int) -> Iterator[tuple[int, np.ndarray]]:
        """Each end of a word from `start` on, and the items that have all the units up to it."""
        message = self.message
        items = self.index.having(singular(message.units[start]))
        for end in range(start + 1, len(message) + 1):
            if end > start + 1:
                for term in terms(message.units[end - 2 : end])[1:]:
                    items = self.index.among(items, term)
            if not len(items):
                return
            if end in message.cuts:
                yield end, items
            if not message.runs_on(end):
                return

    def _is_meant(self, part: Match) -> bool:
        message, (start, end, items, _) = self.message, part
        words = message.words(start, end)
        if message.starts_a_code(start):
            return True
        if is_chinese(words[0]) and end - start > 1 and self.usage.is_asked_after(message, end):
            label, said = self.index.label(items[0]), message.units[start:end]
            opens = not message.runs_on(start) or message.unit(start - 1) in DETERMINERS
            if opens and said in (label[: len(said)], label[-len(said) :]):
                return True  # 龙井 of 西湖龙井, though jieba cuts it up or an answer has it
        if max(zipf(words[0]), zipf(words[-1])) > EVERYDAY:
            return False
        if end - start == 1 and is_chinese(words[0]):
            return False
        if message.runs_on(start) and message.has_capital(start - 1) and message.has_capital(start):
            return False  # the end of some other proper name
        if self.recent and (
            self.index.is_category(items) or message.unit(start - 1) in ("this", "that")
        ):
            return False  # "the restaurant" or "that clinic", which refer back
        if len(words) > 1 and self._is_all_but_a_number(part):
            return self.usage.is_name(message, start, end)
        is_slight = 2 * (end - start) < len(self.index.label(items[0]))
        if self.recent and is_slight and self._is_said_of_it(start):
            return False
        is_family = self.index.count_ending(items, words[-1]) > 1
        return self.usage.is_part(message, start, end, is_family)

    def _is_all_but_a_number(self, part: Match) -> bool:
        """Whether a part is a name up to its model or size: 每日坚果 of 每日坚果7日装."""
        label, said = self.index.label(part.items[0]), self.message.units[part.start : part.end]
        return label[: len(said)] == said and any(map(is_number, label[len(said) :][:1]))

    def _is_said_of_it(self, start: int) -> bool:
        """Whether a pronoun is the subject of the words from here: "do they do cosmetic work?"."""
        message = self.message
        before = takewhile(lambda place: message.runs_on(place + 1), range(start - 1, -1, -1))
        has_pronoun = any(message.units[place] in _PRONOUNS for place in before)
        return has_pronoun and message.unit(start - 1) not in DETERMINERS

    def _siblings(self) -> Iterator[Match]:
        """After the Atlas 30, "and the 45?" is the Atlas 45 and "the Pro" is the Atlas Pro."""
        message, index = self.message, self.index
        label = index.label(self.recent[-1]) if self.recent else []
        for position, unit in enumerate(message.units if label else []):
            if not (unit in near.EDITIONS or (is_number(unit) and any(map(is_number, label)))):
                continue
            cued = message.unit(position - 1) in _CUES or message.unit(position + 1) == "呢"
            stands_alone = not message.runs_on(position + 1) or message.unit(position + 1) == "呢"
            if cued and (stands_alone or message.unit(position - 1) in ("the", "那")):
                items = near.siblings(label, unit, index)
                if stands_alone or (len(items) and not message.is_glued(position + 1)):
                    yield Match(position, position + 1, items)

    def _look_alikes(self) -> Iterator[Match]:
        for start, word in enumerate(self.message.units):
            alike = near.is_look_alike(word, self.index, self.usage)
            if alike and self.usage.is_name(self.message, start, start + 1):
                yield Match(start, start + 1, _NONE)

    def _merged(self, matches: list[Match]) -> list[Match]:
        """Neighbours that fit one item, such as a name and a model, are one mention."""
        merged = matches[:1]
        for match in matches[1:]:
            last = merged[-1]
            linked = " ".join(self.message.units[last.end : match.start]) in _LINKS
            if linked and len(shared := np.intersect1d(last.items, match.items, True)):
                merged[-1] = Match(last.start, match.end, shared, last.whole or match.whole)
            else:
                merged.append(match)
        return merged

    def _settled(self, match: Match) -> Match:
        """No item if the name is part of a longer one; of several items, those named before."""
        start, end, items, whole = match
        if (accessory := near.accessory_before(self.message, start, self.usage)) is not None:
            return Match(accessory, end, _NONE)
        place = self.message, start, end, self.index, self.usage
        if self.message.runs_on(end) and (
            near.goes_on(*place)
            or (whole and near.is_compound(*place))
            or (
                whole
                and near.modifies_a_noun(self.message, end, self.index.label(items[0]), self.usage)
            )
        ):
            return Match(start, next(cut for cut in self.message.cuts if cut > end), _NONE)
        if not whole and is_number(number := self.message.units[end - 1]):
            items = near.without_editions(items, number, self.index)
        recent = items[np.isin(items, self.recent)]
        return match._replace(items=recent if len(recent) else items)
