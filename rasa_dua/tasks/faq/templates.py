"""The answers that a catalog fills, and their texts in the masked form that the engine reads."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from rasa_dua.data.bank import Bank
from rasa_dua.data.catalog import BRACES, Catalog, column_key
from rasa_dua.data.templates import columns_in
from rasa_dua.dialogue import Answer, Example, Turn
from rasa_dua.items.names import NameFinder
from rasa_dua.items.tracking import ItemTracker
from rasa_dua.persistence.tags import stored
from rasa_dua.text import MASK


@stored("templates")
@dataclass(eq=False)
class Templates:
    tracker: ItemTracker
    columns: dict[str, list[str]]  # by a template's key: those that an item must have filled in
    # An ordinary answer's questions keep their names: "how do I redeem a gift card?"
    named_items: list[int]  # the items that some of those name
    item_specific: list[str]  # the keys of the answers whose every question names one

    @classmethod
    def of(
        cls, answers: Sequence[Answer], examples: Sequence[Example], bank: Bank, catalog: Catalog
    ) -> "Templates":
        said = (text for answer in answers for text in answer.texts)
        finder = NameFinder.build(catalog, (example.text for example in examples), said)
        columns: dict[str, list[str]] = {e.key: [] for e in examples if columns_in(e.text, catalog)}
        for answer in answers:
            wordings: list[str | dict] = [*answer.texts, *bank.responses.get(answer.key, [])]
            if used := {column for text in wordings for column in columns_in(text, catalog)}:
                columns[answer.key] = sorted(used)
        named, is_specific = set[int](), dict[str, bool]()
        for example in (e for e in examples if e.key not in columns and not e.context):
            mentions = finder.find(example.text)
            named.update(item for mention in mentions for item in mention.items)
            is_whole = any(mention.whole for mention in mentions)
            is_specific[example.key] = is_whole and is_specific.get(example.key, True)
        specific = [key for key in is_specific if is_specific[key]]
        return cls(ItemTracker(catalog, finder), columns, sorted(named), specific)

    @property
    def catalog(self) -> Catalog:
        return self.tracker.catalog

    @property
    def values(self) -> dict[str, list[str]]:
        """The columns that hold facts, and not names."""
        columns, naming = self.catalog.columns, self.catalog.naming_columns
        return {column: cells for column, cells in columns.items() if column not in naming}

    def giving(self, columns: Set[str | None]) -> str | None:
        """The key of the one template that gives these facts."""
        keys = [key for key, used in self.columns.items() if columns and columns <= set(used)]
        return keys[0] if len(keys) == 1 else None

    def can_fill(self, key: str, item: int) -> bool:
        return all(self.catalog.columns[column][item] for column in self.columns[key])

    def masked(
        self, answers: Sequence[Answer], examples: Sequence[Example]
    ) -> tuple[list[Answer], list[Example]]:
        """A bot's data as its engine is trained on it."""
        masked = [replace(a, texts=tuple(map(self._without_braces, a.texts))) for a in answers]
        return masked, [*map(self._masked_example, examples)]

    def _masked_example(self, example: Example) -> Example:
        """With the names masked in its context and, if it asks for a template, in its text."""
        has_names = example.key in self.columns and not columns_in(example.text, self.catalog)
        message = (Turn("user", example.text),) * has_names
        turns = [turn.masked for turn in self.tracker.read(example.context + message)]
        text = turns.pop().text if has_names else example.text
        context = (replace(turn, text=self._without_braces(turn.text)) for turn in turns)
        return replace(example, text=self._without_braces(text), context=tuple(context))

    def _without_braces(self, text: str) -> str:
        """A column that names items becomes the mask, and any other its own name: "price"."""

        def stand_in(field: re.Match[str]) -> str:
            column = column_key(field[1])
            if column in self.catalog.naming_columns:
                return f" {MASK} "
            return f" {column} " if column in self.catalog.columns else field[0]

        return BRACES.sub(stand_in, text)
