"""The plain data that every other module speaks in."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Turn:
    """One message of a conversation."""

    speaker: str  # "user" or "bot"
    text: str
    key: str | None = None  # the response that a bot turn gave, such as "faq/hours"
    refused: bool = False  # a user turn to which the bot had no answer
    item: str | None = None  # an item's label, from an entity, a button or the answer given


Conversation = tuple[Turn, ...]


@dataclass(frozen=True)
class Answer:
    """One thing that a message can ask for: a response ("faq/hours") or an intent ("greet")."""

    key: str
    texts: tuple[str, ...] = ()

    @property
    def wordings(self) -> tuple[str, ...]:
        """Its texts or, if it has none, the words of its name."""
        return self.texts or (self.key.rpartition("/")[2].replace("_", " "),)


def texts_of(variations: list[dict[str, Any]]) -> tuple[str, ...]:
    """The texts of a Rasa response's variations."""
    return tuple(str(variation["text"]) for variation in variations if variation.get("text"))


@dataclass(frozen=True)
class Example:
    """A user's message and the key of its right answer."""

    text: str
    key: str
    context: Conversation = ()
    from_story: bool = False
    story: str = field(default="", compare=False)  # its name: a story is held out whole
    item: str | None = None  # the label of the item that it asks about


@dataclass(frozen=True)
class Ranking:
    """For each answer of the bank, the probability that it is the right one.

    What is missing from a total of 1 is the probability that none is.
    """

    confidences: np.ndarray
    answered_by: str = "relevance"


@dataclass(frozen=True)
class Choice:
    """An answer to give or to offer. For a template, `item` is the label of what fills it."""

    key: str
    item: str | None = None
    confidence: float = 1.0
    needs_item: bool = field(default=False, compare=False)  # a template, and no item to offer


@dataclass(frozen=True)
class Reply:
    """What to do about a message. With no answers and no options, it is the plain fallback."""

    ranking: Ranking  # of the message's first question, over answers and templates
    answers: list[Choice] = field(default_factory=list)  # what to say, in order
    is_partial: bool = False  # another question of the message has no answer
    options: list[Choice] = field(default_factory=list)  # what to offer in place of an answer
