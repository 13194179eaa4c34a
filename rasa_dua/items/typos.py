"""Mends typos in names. A real word is never a typo: "Australia" is not Austria."""

from rasa_dua.items.evidence import Usage
from rasa_dua.items.index import NameIndex
from rasa_dua.items.message import Message
from rasa_dua.items.spelling import RARE, singular, zipf
from rasa_dua.language import sound
from rasa_dua.text import is_chinese

ONE_EDIT, TWO_EDITS = 4, 9  # the fewest letters of a word in which so many are mended
SHORTEST_CHINESE = 3  # characters: shorter names have too many homophones
COMMON = 5.0  # the Zipf frequency from which one character is a likely word of its own
REACH = 8  # characters on each side of a typo, within which the name must lie


def mend_typos(message: Message, index: NameIndex, usage: Usage) -> None:
    """Replace misspelled units of the message with those of the catalog."""
    for position, unit in enumerate(message.units):
        if is_chinese(unit):
            other = _homophone(message.units, position, index)
            if other != unit and not _is_word_beside_a_name(message, position, index):
                message.units[position] = other
        elif _is_unknown(unit, index, usage):
            edits = 1 + (len(unit) >= TWO_EDITS)
            nearest = index.nearest_term(unit, edits) or index.nearest_term(singular(unit), edits)
            message.units[position] = nearest or unit


def _is_unknown(word: str, index: NameIndex, usage: Usage) -> bool:
    return (
        len(word) >= ONE_EDIT
        and word.isalpha()
        and zipf(word) == RARE
        and not (usage.has(word) or len(index.having(singular(word))))
        and not any(index.whole_names([word]))
    )


def _is_word_beside_a_name(message: Message, position: int, index: NameIndex) -> bool:
    """Whether a character makes sense as typed, next to an exact name: 核桃有货 is no 核桃油."""
    start, end = next((a, b) for a, b in message.word_ranges(0, len(message)) if b > position)
    if end - start == 1 and zipf(message.units[position]) < COMMON:
        return False
    return any(b == start or a == end for a, b, _ in index.whole_names(message.units))


def _homophone(units: list[str], position: int, index: NameIndex) -> str:
    """The character of the same sound that completes a name here, or else the one that is here."""
    typed = units[position]
    before, after = units[:position][-REACH:], units[position + 1 :][:REACH]
    for other in [typed, *index.homophones.get(sound(typed), "")]:
        pairs = "".join([*before[-1:], other]), "".join([other, *after[:1]])
        if any(len(pair) == 2 and len(index.having(pair)) for pair in pairs):
            for start, end, _ in index.whole_names([*before, other, *after]):
                if start <= len(before) < end and end - start >= SHORTEST_CHINESE:
                    return other
    return typed
