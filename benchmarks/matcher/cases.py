"""A bot with conversations to learn from, as plain data."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from rasa_dua.data.defaults import small_talk
from rasa_dua.dialogue import Answer, Conversation, Example
from rasa_dua.text import MASK

_CLOSING = re.compile(r"(?i)thank|bye|appreciate|\b(all|it|nothing|good)\W*(for now\W*)?$|谢|再见")


class Case(NamedTuple):
    kind: str
    history: Conversation
    text: str
    right: tuple[str, ...]  # the keys of which any will do; none if the bot should refuse
    names_another: bool = False  # whether it has no answer only because of the item meant
    is_several: bool = False  # whether each key is a question of its own, and all are wanted

    def in_lower_case(self) -> "Case":
        """As typed by someone who uses no capitals."""
        turns = (
            replace(t, text=t.text.lower()) if t.speaker == "user" else t for t in self.history
        )
        return self._replace(history=tuple(turns))


@dataclass(frozen=True)
class Bot:
    language: str
    answers: list[Answer]
    examples: list[Example]
    cases: list[Case]
    items: tuple[str, ...] = ()  # the names in its texts and its keys

    def with_small_talk(self) -> "Bot":
        """As the importer makes it. Cases that this might now answer are dropped."""
        entries = small_talk({}, self.language).items()
        return replace(
            self,
            answers=[*self.answers, *(Answer(key, (*e.answers,)) for key, e in entries)],
            examples=[*self.examples, *(Example(q, k) for k, e in entries for q in e.questions)],
            cases=[case for case in self.cases if case.right or not _CLOSING.search(case.text)],
        )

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
            [
                c._replace(
                    history=turns(c.history), text=mask(c.text), right=(*map(mask, c.right),)
                )
                for c in cases
            ],
        )
