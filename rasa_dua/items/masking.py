"""A conversation as DUA reads it to judge one item: that item is THIS, and all others are OTHER."""

import re
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

from rasa_dua.language import standardise
from rasa_dua.neural.settings import DUASettings
from rasa_dua.text import is_chinese, words

THIS, OTHER, UNKNOWN = "<this>", "<other>", "<unknown>"
_PUNCTUATION = {",": ",", "、": ",", ":": ",", ";": ".", ".": ".", "。": ".", "!": ".", "?": "?"}
MARKS = (THIS, OTHER, UNKNOWN, "<user>", "<bot>", ",", ".", "?")
LATEST_TURNS = 3  # always read: the message, the reply before it, and what that replied to
_AT_PUNCTUATION = re.compile(rf"([{''.join(_PUNCTUATION)}])(?!(?<=\d.)\d)")  # but not in 9.99


class ItemMention(NamedTuple):
    """Where a text names an item. An ambiguous name is one mention for each of its items."""

    start: int
    end: int
    item: int


class ItemTurn(NamedTuple):
    speaker: str  # "user" or "bot"
    text: str
    mentions: Sequence[ItemMention] = ()


ItemConversation = Sequence[ItemTurn]


def masked(
    conversation: ItemConversation, item: int, known: Container[str], sizes: DUASettings
) -> list[str]:
    """The turns that DUA reads, oldest first, each as stems and marks with spaces between.

    They are the latest few, then the latest that name an item, then the latest of the rest.
    """
    turns = conversation[::-1]
    ages = sorted(range(len(turns)), key=lambda a: a >= LATEST_TURNS and not turns[a].mentions)
    return [
        " ".join([f"<{turn.speaker}>", *_cropped(_masked(turn, item, known), sizes.max_words - 1)])
        for turn in (turns[age] for age in sorted(ages[: sizes.max_turns], reverse=True))
    ]


def _masked(turn: ItemTurn, item: int, known: Container[str]) -> list[str]:
    """A turn's known stems and marks. An unknown Chinese word is spelled out in characters."""
    found, done = list[str](), 0
    for start, end, named in sorted(turn.mentions, key=lambda m: (m.start, m.item != item)):
        if start >= done:
            found += [*stems(turn.text[done:start]), THIS if named == item else OTHER]
            done = end
    found += stems(turn.text[done:])
    pieces = (p for s in found for p in (s if s not in known and is_chinese(s) else [s]))
    return [piece if piece in known else UNKNOWN for piece in pieces]


@lru_cache(4096)
def stems(text: str) -> tuple[str, ...]:
    """The stems of raw text, and the punctuation that parts its clauses."""
    parts = _AT_PUNCTUATION.split(standardise(text))
    return tuple(s for p in parts for s in ([_PUNCTUATION[p]] if p in _PUNCTUATION else words(p)))


def _cropped(stems: list[str], size: int) -> list[str]:
    """The `size` stems that are nearest to a name or to the end, in their order."""
    if len(stems) <= size:
        return stems
    anchors = [len(stems), *(place for place, s in enumerate(stems) if s in (THIS, OTHER))]
    nearest = sorted(range(len(stems)), key=lambda place: min(abs(place - a) for a in anchors))
    return [stems[place] for place in sorted(nearest[:size])]
