"""The error for a fault that the user can mend."""

from collections.abc import Iterable
from difflib import get_close_matches


class DUAError(Exception):
    """Its message names the cause and the remedy."""


def did_you_mean(given: object, choices: Iterable[str], cutoff: float = 0.5) -> str:
    """A sentence to add to a message, if a choice is like what was given."""
    nearest = get_close_matches(str(given).lower(), list(choices), 1, cutoff)
    return "".join(f" Did you mean `{choice}`?" for choice in nearest)
