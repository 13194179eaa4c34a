"""Cuts a message into the clauses that may each be a question."""

import re
from itertools import pairwise

from rasa_dua.text import says_nothing

MAX_CLAUSES = 4
_CLAUSE_END = re.compile(r"[?!;。]+ ?|[.,:] |(?<!\d),|(?= and (?:how|wh|is|are|do|can))")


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
