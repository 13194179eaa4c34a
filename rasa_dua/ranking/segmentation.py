"""Cuts a message into the clauses that may each be a question."""

import re
from itertools import pairwise

from rasa_dua.ranking.speech_acts import is_only_a_name, is_question
from rasa_dua.text import MASK, says_nothing

MAX_CLAUSES = 4
_CLAUSE_END = re.compile(r"[?!;。]+ ?|[.,:] |(?<!\d),|(?= and (?:how|wh|is|are|do|can))")
_AND = re.compile(
    r" (?:and also|and|as well as|along with|plus|also|&) |以及|还有|另外|[和跟与及、]"
)
_ARTICLES = "(?:the|their|its|your|my|an?) "
_ARTICLE = re.compile(f"^{_ARTICLES}")
_OPENING = re.compile(rf"(?:(?!{MASK}).)*?\b{_ARTICLES}")

Span = tuple[int, int]


def clauses(text: str) -> list[tuple[str, str]]:
    """Each clause of a normalised message, with the rest of it. None if there is only one.

    Of many, those that end in a question mark are kept, then the last ones.
    """
    edges = [0, *(end.end() for end in _CLAUSE_END.finditer(text)), len(text)]
    found = [
        (text[start:end].strip(" ,"), f"{text[:start]} {text[end:]}".strip())
        for start, end in pairwise(edges)
        if not says_nothing(text[start:end])
    ]
    kept = sorted(found, key=lambda pair: pair[0].endswith("?"))[-MAX_CLAUSES:]
    return [pair for pair in found if pair in kept][-MAX_CLAUSES:] if len(found) > 1 else []


def clause_spans(text: str) -> list[Span]:
    """Where `clauses` stand in a normalised message."""
    spans, end = [], 0
    for clause, _ in clauses(text):
        start = text.index(clause, end)
        spans.append((start, end := start + len(clause)))
    return spans


def conjuncts(text: str, span: Span) -> dict[Span, str]:
    """The sides of each "and" in a span, each as a question. None if there are not two.

    "What is the phone number and address" has "what is the address" as its second.
    """
    edges = [span[0], *(e for joint in _AND.finditer(text, *span) for e in joint.span()), span[1]]
    sides = {(a, b): text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)}
    sides = {span: side for span, side in sides.items() if not says_nothing(side)}
    if not 1 < len(sides) <= MAX_CLAUSES:
        return {}
    first, *others = sides
    if opening := _OPENING.match(sides[first]):
        for other in (other for other in others if not is_question(sides[other].rstrip("?"))):
            if not is_only_a_name(sides[other]):
                sides[other] = opening[0] + _ARTICLE.sub("", sides[other])
    return sides
