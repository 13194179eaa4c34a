"""Near names, which the catalog lacks: "Nova 4", "S24+", "walnut oil", 杏仁露, "Australia"."""

import re
from itertools import pairwise

import numpy as np
from rapidfuzz import fuzz

from rasa_dua.items.evidence import Usage
from rasa_dua.items.index import SAMPLE, NameIndex, terms
from rasa_dua.items.message import Message
from rasa_dua.items.spelling import is_number, singular

EDITIONS = {"pro", "max", "mini", "ultra", "lite", "xl", "xs", "se", "ii", "iii"}
LOOK_ALIKE = 85  # percent of shared letters: "Australia" has 87 with "Austria"
SHORTEST_LOOK_ALIKE = 6  # letters: shorter words are too often alike by chance
_ACCESSORY = re.compile(
    r"\b(?:an?|any|spare|much (?:is|are)(?: the)?) ((?:\w+ )?(\w+) for(?: the| my| an?)?)$"
)


def goes_on(message: Message, start: int, end: int, index: NameIndex, usage: Usage) -> bool:
    """Whether the rest of its word, an edition or a model's number follows a name."""
    following = message.words(end, len(message))[0]
    if end not in message.cuts:
        return len(following) == 1 and usage.is_unexplained(following)
    if message.is_glued(end) or following in EDITIONS:
        return True
    first, last = singular(message.units[start]), singular(message.units[end - 1])
    if not is_number(following) or is_number(last):
        return False
    family = index.among(index.having(first), last)[:SAMPLE]
    pairs = (pair for item in family for pair in pairwise(index.label(item)))
    return any(singular(a) == last and is_number(b) for a, b in pairs)


def is_compound(message: Message, start: int, end: int, index: NameIndex, usage: Usage) -> bool:
    """Whether a common noun is followed by a kind of item: "walnut oil" beside Olive Oil."""
    following = message.words(end, len(message))[0]
    kinds = index.having(singular(following))
    return (
        not message.has_capital(start)
        and message.units[0] not in ("is", "are")  # "is the walnut organic?"
        and usage.is_unexplained(following)
        and not index.is_category(kinds)
        and index.count_ending(kinds, following) > 0
    )


def modifies_a_noun(message: Message, end: int, label: list[str], usage: Usage) -> bool:
    """Whether a plural name stands in the singular before a new word: "almond milk" of almonds."""
    said, following = message.units[end - 1], message.unit(end)
    is_made_singular = said != label[-1] and said == singular(label[-1])
    has_verb_to_come = message.units[0] in ("is", "can", "will") or "does" in message.units
    return is_made_singular and usage.is_never_asked(following) and not has_verb_to_come


def accessory_before(message: Message, start: int, usage: Usage) -> int | None:
    """Where a thing begins that is only for the item named at `start`: "a case for the Nova"."""
    found = _ACCESSORY.search(" ".join(message.units[max(start - 8, 0) : start]))
    return start - len(found[1].split()) if found and usage.is_unexplained(found[2]) else None


def siblings(label: list[str], unit: str, index: NameIndex) -> np.ndarray:
    """The items with this number or edition most like a label: the Pro, not the Pro Max."""
    items = index.among(index.having(unit), singular(label[0]))
    for term in terms(label):
        items = alike if len(alike := index.among(items, term)) else items
    if not 1 < len(items) <= SAMPLE:
        return items
    words = [set(index.label(item)) for item in items]
    return items[[not any(other < own for other in words) for own in words]]


def without_editions(items: np.ndarray, number: str, index: NameIndex) -> np.ndarray:
    """The items that a part ending in a number names: "S24" is no S24+, nor an Ultra beside it."""
    if len(items) > SAMPLE:
        return items
    following = [dict(pairwise(index.label(item))).get(number) for item in items]
    able = np.array([unit != "plus" for unit in following], bool)
    plain = able & np.array([unit not in EDITIONS for unit in following], bool)
    return items[plain if plain.any() else able]


def is_look_alike(word: str, index: NameIndex, usage: Usage) -> bool:
    """Whether a word that is in no name is spelled nearly like a whole one."""
    if len(word) < SHORTEST_LOOK_ALIKE or usage.has(word) or len(index.having(singular(word))):
        return False
    name = index.nearest_term(word, 2) or word
    return (
        name not in word and fuzz.ratio(word, name) >= LOOK_ALIKE and any(index.whole_names([name]))
    )
