"""Finds the answers and the items that a sheet of cases names."""

import re
from collections import defaultdict

from rasa_dua.data.bank import REFUSALS
from rasa_dua.data.cases import Case
from rasa_dua.dialogue import Choice, texts_of
from rasa_dua.errors import DUAError, did_you_mean
from rasa_dua.evaluation.results import NO_ANSWER
from rasa_dua.tasks.faq.model import SelectorModel
from rasa_dua.tasks.faq.verbatim import verbatim_form
from rasa_dua.text import normalise

_BETWEEN = re.compile(r"[,;|+\n，；、]")


class Expectations:
    def __init__(self, model: SelectorModel) -> None:
        self._model, bank = model, model.bank
        in_groups = defaultdict(list)
        for key in bank.keys:
            in_groups[_spelling(key.rpartition("/")[2])].append(key)
        self._keys: dict[str, list[str]] = {
            **{_spelling(name): [] for name in (NO_ANSWER, "none", "无", "無")},
            **in_groups,
            **{_spelling(key): [key] for key in (*bank.retrieval_intents, *bank.keys)},
            **{name: [] for name in REFUSALS},
        }
        texts = [(text, key) for key, said in bank.responses.items() for text in texts_of(said)]
        texts += [(title, key) for key, title in model.titles.items()]
        self._by_text = {verbatim_form(text): key for text, key in texts}

    def of(self, case: Case) -> list[Choice]:
        """The answers that a case expects. An item is left open unless the case gives one."""
        keys, items = self._keys_in(case), self._items_in(case)
        if not items:
            return [*map(Choice, dict.fromkeys(keys))]
        columns = self._model.templates.columns if self._model.templates else {}
        templates = [key for key in keys if key in columns]
        if not templates:
            raise DUAError(f"{case.source}: no expected answer takes an item. Leave it blank.")
        if len(templates) == len(items):
            pairs = [*zip(templates, items, strict=True)]
        elif 1 in (len(templates), len(items)):
            pairs = [(key, item) for key in templates for item in items]
        else:
            raise DUAError(
                f"{case.source}: {len(templates)} expected answers take an item, and there are "
                f"{len(items)} items. Give one item, or one for each answer."
            )
        choices = [Choice(*pair) for pair in pairs] + [Choice(k) for k in keys if k not in columns]
        return list(dict.fromkeys(choices))

    def _keys_in(self, case: Case) -> list[str]:
        """A key may leave out its group. A sheet with no keys names an answer by its words."""
        by_text = self._by_text.get(verbatim_form(case.expected))
        if by_text and _spelling(case.expected) not in self._keys:
            return [by_text]
        keys = []
        for name in _parts(case.expected):
            found = self._keys.get(_spelling(name))
            if found is None:
                raise DUAError(
                    f"{case.source}: the model has no answer '{name}'. Correct it, or train again."
                    + did_you_mean(name, self._keys, 0.7)
                )
            if len(found) > 1:
                raise DUAError(f"{case.source}: '{name}' could be {' or '.join(found)}. Say which.")
            keys += found
        return keys

    def _items_in(self, case: Case) -> list[str]:
        """Their labels. A name may itself have a comma."""
        if not case.item:
            return []
        if not (catalog := self._model.catalog):
            raise DUAError(f"{case.source}: the model has no catalog. Leave the item blank.")
        labels = []
        for line in filter(str.strip, case.item.splitlines()):
            for name in _parts(line) if catalog.item_of(line) is None else [line]:
                if (item := catalog.item_of(name)) is None:
                    raise DUAError(
                        f"{case.source}: '{name}' is not one item of the catalog. Correct it, or "
                        f"train again.{did_you_mean(name, catalog.labels, 0.7)}"
                    )
                labels.append(catalog.labels[item])
        return labels


def _parts(cell: str) -> list[str]:
    return [part.strip() for part in _BETWEEN.split(cell) if part.strip()]


def _spelling(key: str) -> str:
    return normalise(key).replace(" ", "_").removeprefix("utter_")
