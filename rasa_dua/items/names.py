"""Finds the names of a catalog's items in a text, as people type them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rasa_dua.data.catalog import Catalog
from rasa_dua.items.evidence import Usage
from rasa_dua.items.index import NameIndex
from rasa_dua.items.matching import Matcher
from rasa_dua.items.message import Message
from rasa_dua.items.typos import mend_typos
from rasa_dua.persistence.tags import stored


class Mention(NamedTuple):
    """Where a text names an item."""

    start: int
    end: int
    items: tuple[int, ...]  # several if the name is ambiguous; none if the catalog lacks it
    whole: bool  # a full name or alias, and not just a part of one


@stored("name_finder")
@dataclass(eq=False)
class NameFinder:
    index: NameIndex
    usage: Usage

    @classmethod
    def build(
        cls, catalog: Catalog, questions: Iterable[str] = (), answers: Iterable[str] = ()
    ) -> "NameFinder":
        """The texts are the bot's questions and answers, with their templates unfilled."""
        index = NameIndex.build(catalog)
        return cls(index, Usage.build(questions, answers, catalog, index))

    def find(
        self, text: str, recent_items: Sequence[int] = (), has_typos: bool = True
    ) -> list[Mention]:
        """The mentions in a text as it was typed, capitals and all, from left to right.

        `recent_items` are those that the conversation has named, the latest last.
        """
        message = Message.read(text)
        if has_typos:
            mend_typos(message, self.index, self.usage)
        matches = Matcher(message, self.index, self.usage, recent_items).matches()
        return [
            Mention(*message.span(start, end), tuple(items.tolist()), whole)
            for start, end, items, whole in matches
        ]
