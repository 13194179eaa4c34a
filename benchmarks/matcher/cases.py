"""A bot with conversations to learn from, as plain data."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from rasa_dua.dialogue import Answer, Conversation, Example
from rasa_dua.text import MASK


class Case(NamedTuple):
    kind: str
    history: Conversation
    text: str
    right: tuple[str, ...]  # the keys of which any will do; none if the bot should refuse
    names_another: bool = False  # whether it has no answer only because of the item meant


@dataclass(frozen=True)
class Bot:
    language: str
    answers: list[Answer]
    examples: list[Example]
    cases: list[Case]
    items: tuple[str, ...] = ()  # the names in its texts and its keys

    def masked(self) -> "Bot":
        """The bot as a catalog's would be: one answer a topic, and a mask for each item's name."""
        names = re.compile("|".join(map(re.escape, sorted(self.items, key=len, reverse=True))))

        def mask(text: str) -> str:
            return names.sub(f" {MASK} ", text)

        def turns(history: Conversation) -> Conversation:
            return tuple(replace(t, text=mask(t.text), key=t.key and mask(t.key)) for t in history)

        # Which item is meant is then the catalog's to settle, and not the matcher's.
        cases = [case for case in self.cases if case.right or not case.names_another]
        return Bot(
            self.language,
            [
                *{
                    mask(a.key): Answer(mask(a.key), (mask(a.texts[0]),)) for a in self.answers
                }.values()
            ],
            [
                *{
                    Example(mask(e.text), mask(e.key), turns(e.context), e.from_story): 0
                    for e in self.examples
                }
            ],
            [Case(c.kind, turns(c.history), mask(c.text), (*map(mask, c.right),)) for c in cases],
        )
