"""Normalising and splitting English, Chinese and mixtures of the two."""

import logging
import re
import unicodedata
from functools import cache
from typing import Any, NamedTuple

import Stemmer

MAX_CHARACTERS = 2000
MASK = "qqitem"  # stands for the name of any catalog item; no language has this word

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
# Vowel signs, as Hindi has them, are not letters to `re`.
VOWEL_SIGNS = "".join(
    c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M"
)
_WORD = f"[^\\W_{HAN}](?:[^\\W_{HAN}]|[{VOWEL_SIGNS}])*"
_RUNS = re.compile(f"[{HAN}]+|{_WORD}")
_UNITS = re.compile(f"[{HAN}]|{_WORD}")
_CHINESE = re.compile(f"[{HAN}]")
_BLANKS = re.compile("[\\s\x00-\x1f\x7f\u200b\ufeff\ud800-\udfff]+")
_SPACE_BESIDE_CHINESE = re.compile(f" (?=[{HAN}])|(?<=[{HAN}]) ")
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|(?<=[。！？；\n])")
stem = Stemmer.Stemmer("english").stemWord


class Token(NamedTuple):
    """A stem, and where its word stands in the text."""

    stem: str
    start: int
    end: int


def normalise(text: str) -> str:
    """Drop the differences that carry no meaning: case, full-width forms and spacing."""
    folded = unicodedata.normalize("NFKC", text[:MAX_CHARACTERS]).casefold().replace("’", "'")
    return _SPACE_BESIDE_CHINESE.sub("", _BLANKS.sub(" ", folded)).strip()[:MAX_CHARACTERS]


def unmasked(text: str) -> str:
    """Normalised text without its masks, which would only be noise to an encoder."""
    return normalise(text.replace(MASK, " ")) if MASK in text else text


def is_chinese(text: str) -> bool:
    return _CHINESE.match(text) is not None


def has_chinese(text: str) -> bool:
    return _CHINESE.search(text) is not None


def says_nothing(text: str) -> bool:
    """Whether normalised text has no word, or only one Latin letter."""
    letters = "".join(runs(text))
    return not letters or (len(letters) == 1 and "a" <= letters <= "z")


def sentences(text: str) -> list[str]:
    """Split text of any length, not yet normalised."""
    return [part for part in _SENTENCE_END.split(text) if part.strip()]


def runs(text: str) -> list[str]:
    """Split normalised text into unstemmed words and unbroken stretches of Chinese."""
    return _RUNS.findall(text)


def units(text: str) -> list[Token]:
    """Split normalised text into words and single Chinese characters."""
    return [Token(stem(unit[0]), *unit.span()) for unit in _UNITS.finditer(text)]


def split(text: str) -> list[str]:
    """Split normalised text into words, as they are written."""
    if text.isascii():
        return runs(text)
    return [
        w
        for run in runs(text)
        for w in (chinese_tokenizer().cut(run) if is_chinese(run) else [run])
    ]


def tokens(text: str) -> list[Token]:
    found, end = [], 0
    for word in split(text):
        start = text.index(word, end)
        found.append(Token(stem(word), start, end := start + len(word)))
    return found


def words(text: str) -> list[str]:
    """The stems of the words of normalised text."""
    return [*map(stem, split(text))]


@cache
def chinese_tokenizer() -> Any:
    import jieba

    jieba.setLogLevel(logging.WARNING)
    # The shared tokenizer would change with the dictionaries that Rasa's JiebaTokenizer loads.
    return jieba.Tokenizer()
