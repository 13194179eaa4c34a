"""Masks e-mail addresses and long numbers in customers' messages."""

import re

from rasa_dua.text import HAN

EMAIL, NUMBER = "[email]", "[number]"
LONG = 6  # digits; prices, years and most model numbers have fewer

_LETTER = rf"[^\W{HAN}]"  # Chinese leaves no space around an address
_LOCAL = rf"(?:{_LETTER}|[.%+'-])"
_EMAIL = re.compile(rf"(?<!{_LOCAL}){_LOCAL}+[@＠](?:{_LETTER}|-)+(?:[.．。](?:{_LETTER}|-)+)+")
_NUMBER = re.compile(rf"(?:[+(（](?=\d))?\d(?:[\s().（）/‐‑–－-]{{0,3}}\d){{{LONG - 1},}}")


def masked(text: str) -> str:
    """A number's digits may stand in groups, as a phone's and a card's do."""
    return _NUMBER.sub(NUMBER, _EMAIL.sub(EMAIL, text))


def without_masks(text: str) -> str:
    return text.replace(EMAIL, " ").replace(NUMBER, " ")
