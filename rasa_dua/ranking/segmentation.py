"""Cuts a message into the parts that may each be a question."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rasa_dua.ranking.speech_acts import (
    WH_WORD,
    Act,
    act_of,
    is_filler,
    is_only_a_name,
    is_question,
    sets_aside,
)
from rasa_dua.text import MASK, says_nothing, split

MAX_PARTS, MAX_PHRASE = 4, 3  # of a message; words before any "of"
_CLAUSE_END = re.compile(
    r"[?!;。]+ ?|[.,:] |(?<!\d),| - |(?= \(not )"
    rf"|(?<!when)(?<!where)(?<!how)(?<!what)(?= and (?:{WH_WORD}|is|are|do|does|can)\b)"
)
_PLEASE = re.compile(r"^(?:please |请问)| (?:please|pls|thanks)(?=\W*$)")
_NUMBERING = re.compile(r"\b[1-4]\) ")
_CORRECTION = re.compile(r" (?=(?:but|(?:i )?(?:just|only))\b)|(?=而是|只是|[只就]想)")
_AND = re.compile(
    r" (?:and also|and|as well as|along with|plus|&) |以及|还有|另外|[和跟与及、]"
    rf"| also (?=(?:{WH_WORD}|is|are|do|does|can|could|i|my|please)\b)"
)
_ARTICLES = "(?:the|their|its|your|my|an?) "
_ARTICLE = re.compile(f"^{_ARTICLES}")
_OPENING = re.compile(rf"(?:(?!{MASK}).)*?\b{_ARTICLES}")
_TWO_WH_WORDS = re.compile(rf"\b({WH_WORD}) and ({WH_WORD})\b")

Span = tuple[int, int]


@dataclass(frozen=True)
class Part:
    """A message, one of its clauses, or one side of an "and"."""

    span: Span
    text: str  # worded to stand alone
    rest: str  # of the message, which is its context
    act: Act
    parts: list["Part"] = field(default_factory=list)

    @classmethod
    def whole(cls, message: str) -> "Part":
        return cls((0, len(message)), message, "", act_of(message))

    def flattened(self) -> list["Part"]:
        return [self, *(inner for part in self.parts for inner in part.flattened())]


def segment(message: str) -> Part:
    """What a normalised message means, less its greetings and what it sets aside."""
    if _NUMBERING.findall(message)[:2] == ["1) ", "2) "]:
        message = _NUMBERING.sub(";  ", message)  # of the same length, so that spans hold
    clauses = [_part(message, span) for span in _clause_spans(message)]
    meant = [c for c in clauses if not (sets_aside(c.text) or is_filler(c.text))]
    aside = " ".join(clause.text for clause in clauses if sets_aside(clause.text))
    if meant and (aside or any(clause.act == Act.QUESTION for clause in meant)):
        text = " ".join(message[slice(*clause.span)].strip() for clause in meant).rstrip(",")
        span = meant[0].span[0], meant[-1].span[1]
        whole, clauses = Part(span, text, aside, max(clause.act for clause in meant)), meant
    else:
        whole = Part.whole(message)
    if len(split(plain := _PLEASE.sub("", whole.text))) > 1:
        whole = replace(whole, text=plain)
    if len(clauses) == 1:
        return _with_conjuncts(message, whole)
    clauses = [clause for clause in clauses if clause.text not in ("also", "and")]
    kept = sorted(clauses, key=lambda clause: clause.act)[-MAX_PARTS:]
    return replace(whole, parts=[_with_conjuncts(message, c) for c in clauses if c in kept])


def _part(message: str, span: Span) -> Part:
    before, text, after = message[: span[0]], message[slice(*span)].strip(" ,;"), message[span[1] :]
    return Part(span, text, f"{before} {after}".strip(), act_of(text, before))


def _clause_spans(message: str) -> list[Span]:
    edges = {0, *(end.end() for end in _CLAUSE_END.finditer(message)), len(message)}
    for start, end in pairwise(sorted(edges)):
        correction = _CORRECTION.search(message, start + 1, end)
        if correction and sets_aside(message[start : correction.start()].strip()):
            edges.add(correction.end())
    return [span for span in pairwise(sorted(edges)) if not says_nothing(message[slice(*span)])]


def _with_conjuncts(message: str, clause: Part) -> Part:
    """The sides of each "and" in a clause become its parts, each worded as a question.

    "What is the phone number and address" has "what is the address" as its second.
    """
    start, end = clause.span
    if both := _TWO_WH_WORDS.search(message, start, end):  # "when and where does it start?"
        sides = [_part(message, (start, both.end(1))), _part(message, (both.start(2), end))]
        is_bare = True, both[2] in ("when", "where")  # "what" and "how" need what follows
        sides = [replace(s, text=both[i + 1]) if is_bare[i] else s for i, s in enumerate(sides)]
    else:
        edges = [start, *(e for joint in _AND.finditer(message, start, end) for e in joint.span())]
        spans = zip(edges[::2], [*edges[1::2], end], strict=True)
        sides = [_part(message, span) for span in spans if not says_nothing(message[slice(*span)])]
    if not 1 < len(sides) <= MAX_PARTS:
        return clause
    if opening := _OPENING.match(sides[0].text):
        sides[1:] = [_after(opening[0], side) for side in sides[1:]]
    return replace(clause, parts=[replace(side, act=max(side.act, clause.act)) for side in sides])


def _after(opening: str, side: Part) -> Part:
    """A side that is a short phrase, and no sentence, with the first side's opening before it."""
    phrase = _ARTICLE.sub("", side.text)
    is_a_phrase = len(split(re.split(" (?:of|for) ", phrase)[0])) <= MAX_PHRASE
    if not is_a_phrase or is_question(phrase.rstrip("?")) or is_only_a_name(phrase):
        return side
    return replace(side, text=opening + phrase)
