"""The units in which names are compared, and how common a word is."""

import math
import re
import unicodedata
from functools import lru_cache

from rasa_dua.language import frequency, simplified
from rasa_dua.text import HAN, VOWEL_SIGNS

UNIT = re.compile(
    rf"[{HAN}]|\d+(?:\.\d+)*"
    rf"|(?!(?<=\w['’])[sS](?![a-zA-Z]))(?:[^\W\d_{HAN}]|[{VOWEL_SIGNS}])+"  # not the s of "Al's"
    r"|(?<=[\w+])[+＋]|(?<=[a-zA-Z])#|&"
)
_SYMBOLS = {"+": "plus", "&": "and"}
_ACCENTS = re.compile("[\u0300-\u036f]")
RARE = 2.5  # the Zipf frequency of a word outside wordfreq's small lists, which end at 3


def units(text: str) -> list[str]:
    """The folded words, numbers and Chinese characters of a text: "KB-20" and "kb20" are alike."""
    return [*map(fold, UNIT.findall(text))]


@lru_cache(50_000)
def fold(unit: str) -> str:
    """A unit in lower case and simplified script, without accents."""
    if not unit.isascii():
        bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", unit))
        unit = unicodedata.normalize("NFC", bare)
        unit = simplified(unit)
    return _SYMBOLS.get(unit, unit.casefold())


def singular(word: str) -> str:
    """A form that an English noun shares with its plural. A stem would join more than those."""
    if len(word) > 3 and word[-1] == "s" and word[-2] != "s":
        word = word[:-1]
    if len(word) > 3 and word[-1] == "e":
        return word[:-2] + "y" if word[-2] == "i" else word[:-1] if word[-2] in "hosxz" else word
    return word


def is_number(unit: str) -> bool:
    return unit[:1].isdigit()


def zipf(word: str) -> float:
    """Log10 of a word's uses in a billion: 7.7 for "the", 5 for "song", 3.5 for "walnut"."""
    return math.log10(share) + 9 if (share := frequency(word)) else RARE
