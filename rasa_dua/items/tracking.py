"""Follows a catalog's items through a conversation: where they are named, and which is meant."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from rasa_dua.data.catalog import Catalog
from rasa_dua.dialogue import Conversation, Turn
from rasa_dua.items.masking import ItemMention, ItemTurn
from rasa_dua.items.names import Mention, NameFinder
from rasa_dua.items.resolver import CANDIDATES, ItemResolver, Resolution, latest_name
from rasa_dua.persistence.tags import stored
from rasa_dua.text import MASK

CACHED_TURNS = 512  # a turn is read again for each message that follows it


class NamedTurn(NamedTuple):
    """A turn, and where it names items. One that only `turn.item` gives has no length."""

    turn: Turn
    mentions: Sequence[Mention] = ()

    @property
    def items(self) -> list[int]:
        """Of an ambiguous name, only as many as could be candidates."""
        return [item for mention in self.mentions for item in mention.items[:CANDIDATES]]

    @property
    def masked(self) -> Turn:
        """The turn with a mask in place of each name."""
        text = self.turn.text
        for start, end, _, _ in reversed(self.mentions):
            text = f"{text[:start]} {MASK} {text[end:]}"
        return replace(self.turn, text=text)

    @property
    def for_resolver(self) -> ItemTurn:
        mentions = [
            ItemMention(start, end, item)
            for start, end, items, _ in self.mentions
            for item in reversed(items[:CANDIDATES])
        ]
        return ItemTurn(self.turn.speaker, self.turn.text, mentions)


@stored("item_tracker")
@dataclass(eq=False)
class ItemTracker:
    catalog: Catalog
    finder: NameFinder
    resolver: ItemResolver | None = None  # without one, the latest name is meant

    def read(self, conversation: Conversation) -> list[NamedTurn]:
        """Each turn with its mentions."""
        turns, recent = list[NamedTurn](), tuple[int, ...]()
        for turn in conversation:
            found = self._cached_mentions(turn, recent)
            found = [_as_suggested(mention, turn, turns, recent) for mention in found]
            turns.append(NamedTurn(turn, found))
            certain = (mention.items[0] for mention in found if len(mention.items) == 1)
            recent = tuple(dict.fromkeys((*recent, *certain)[::-1]))[:CANDIDATES][::-1]
        return turns

    def resolve(self, turns: Sequence[NamedTurn]) -> Resolution:
        """The items that the last turn may be about."""
        return (self.resolver.resolve if self.resolver else latest_name)(settled(turns))

    @cached_property
    def _cached_mentions(self) -> Callable[[Turn, tuple[int, ...]], list[Mention]]:
        return lru_cache(CACHED_TURNS)(self._mentions)

    def _mentions(self, turn: Turn, recent: tuple[int, ...]) -> list[Mention]:
        """A bot writes names in full, and a turn's own `item` settles an ambiguous or near one."""
        item = self.catalog.item_of(turn.item) if turn.item else None
        found = self.finder.find(turn.text, recent, has_typos=turn.speaker == "user")
        if turn.speaker == "bot":
            found = [mention for mention in found if mention.whole and mention.items]
        if item is None:
            return found
        found = [m._replace(items=(item,)) if item in m.items else m for m in found if m.items]
        is_named = any(item in mention.items for mention in found)
        end = len(turn.text)
        return found if is_named else [*found, Mention(end, end, (item,), True)]


def settled(turns: Sequence[NamedTurn]) -> list[ItemTurn]:
    """A conversation as the resolver reads it, in which a clear name ends earlier ambiguities."""
    clear = [NamedTurn(t.turn, [m for m in t.mentions if len(m.items) == 1]) for t in turns]
    end = max((place for place, turn in enumerate(clear, 1) if turn.mentions), default=0)
    return [turn.for_resolver for turn in (*clear[:end], *turns[end:])]


def _as_suggested(
    mention: Mention, turn: Turn, earlier: list[NamedTurn], recent: tuple[int, ...]
) -> Mention:
    """After "I need a jacket" and "Try the Storm Shell", "the jacket" is the Storm Shell."""
    if mention.whole or len(mention.items) < 2 or not set(recent).isdisjoint(mention.items):
        return mention
    offers = (p for p, named in enumerate(earlier) if named.turn.speaker == "bot" and named.items)
    latest = max(offers, default=None)
    if latest is None or earlier[latest].turn.item:  # that was an answer, and no suggestion
        return mention
    word = turn.text[mention.start : mention.end].casefold()
    was_wanted = any(word in named.turn.text.casefold() for named in earlier[: latest + 1])
    suggested = tuple(dict.fromkeys(earlier[latest].items))
    return mention._replace(items=suggested) if was_wanted else mention
