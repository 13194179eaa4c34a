"""What the likeness of two replies' n-grams misses: contradictions, and customers' details."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rasa_dua.opposites import opposites
from rasa_dua.text import normalise, units, words

_NOT_DENIALS = re.compile(
    r"no (problem|worries)|(.)[不没]\2|不客气|不好意思|不过|非常|特别|未来",
)
_NEGATIONS = frozenset(  # "t" is what is left of "n't"
    words("no not never cannot t nor neither none nothing without unable")
) | set("不没沒无無未别別非勿")

_NAME = r"[A-Z][^\W\d_]+"
_DETAIL = re.compile(
    rf"""
    \d(?:[\s()-]{{0,2}}\d){{3}}                           # a phone's, an order's or a card's number
    | \b[A-Z]+-?\d+[A-Z\d]\b | \b[A-Z]+\d\ ?\d[A-Z]{{2}}\b  # a reference or a postcode
    | \w@\w                                             # an email address
    | \b(?i:hi|hello|hey|dear|thanks|thank\ you|sorry|welcome|back|bye|goodbye|morning|afternoon
        |evening|mr|mrs|ms|miss|dr|name|name\ is|name\ of)(?:,|(?<=[rs])\.)?\ {_NAME}
    | ,\ {_NAME}(?:\ {_NAME})?\s*(?:[.,!?]|$)            # "It is on its way, Sam."
    | \d\ (?:{_NAME}\ )+(?:Street|St|Road|Rd|Avenue|Ave|Lane|Drive|Close)\b
    | 先生 | 女士 | 小姐 | 收[件货]人
    """,
    re.VERBOSE,
)
_INTRODUCTION = re.compile(
    rf"(?i:name is|name's|call me) (\w+)|(?i:i am|i'm|this is|it's) ({_NAME})|我叫(\w\w)"
)


@dataclass(frozen=True)
class _Claim:
    words: frozenset[str]
    denied: frozenset[str]  # the word after each negation
    numbers: frozenset[str]


def contradict(one: str, other: str) -> bool:
    """Whether two like replies differ in a negation, a number or a pair of opposites."""
    a, b = _claim(one), _claim(other)
    if a.denied != b.denied or (a.numbers - b.numbers and b.numbers - a.numbers):
        return True
    return any(opposites(word) & (b.words - a.words) for word in a.words - b.words)


def names_given(message: str) -> list[str]:
    """The names by which a customer's message introduces them."""
    return [normalise("".join(found)) for found in _INTRODUCTION.findall(message)]


def may_be_personal(reply: str, names: set[str]) -> bool:
    """Whether a reply has what looks like a customer's detail, or one of the `names`."""
    text = normalise(reply)
    is_named = any(re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", text) for name in names)
    return is_named or bool(_DETAIL.search(reply))


@lru_cache(4096)
def _claim(reply: str) -> _Claim:
    text = _NOT_DENIALS.sub(" ", normalise(reply))
    stems = [unit.stem for unit in units(text)]
    denied = (
        after for word, after in zip(stems, [*stems[1:], ""], strict=False) if word in _NEGATIONS
    )
    return _Claim(frozenset(words(text)), frozenset(denied), frozenset(re.findall(r"\d+", text)))
