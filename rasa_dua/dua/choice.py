"""What DUA is asked, as text."""

from collections.abc import Sequence
from typing import NamedTuple


class Choice(NamedTuple):
    """A context, oldest turn first, and candidate responses. In training the first is right."""

    context: Sequence[str]
    candidates: Sequence[str]
