"""Finds the existing answer that a row of an FAQ sheet names, when it has none of its own."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from rasa_dua.data.bank import OUT_OF_SCOPE
from rasa_dua.data.faq_sheets import Line
from rasa_dua.errors import DUAError, did_you_mean
from rasa_dua.text import normalise

GROUP = "faq"
_ONE_WORD = re.compile(r"[\w/-]+")

ProjectKeys = Callable[[], Collection[str]]  # those defined in YAML, which is slow to read


def name_of(text: str) -> str:
    """A key or a group as Rasa gets it."""
    return "_".join(re.findall(r"[\w-]+", normalise(text)))


@dataclass(frozen=True)
class ExistingKeys:
    answered: Mapping[str, list[Line]]  # the sheets' own
    in_project: ProjectKeys | None

    def named_by(self, line: Line) -> str | None:
        """The key that a row adds its questions to. In a review sheet, a wrong one is an error."""
        written = f"{line.group}/{line.key}" if line.group else line.key
        found = self._find(written, line.sheet.is_review) if line.key else []
        if len(found) == 1:
            return found[0]
        if line.key and line.sheet.is_review and self.in_project:
            hint = f" Choose from {', '.join(found)}." if found else self._did_you_mean(written)
            raise DUAError(
                f"{line.source}: '{written}' is not the key of one answer.{hint} "
                "Correct it, or type an answer beside it."
            )
        return None

    def with_key_in_place(self, line: Line) -> Line:
        """A row whose `answer` cell holds a key, or a copy of an answer, with that as its key."""
        if line.key or not line.answer:
            return line
        is_key = name_of(line.answer) == OUT_OF_SCOPE
        if line.sheet.is_review and (key := self._by_answer.get(line.answer)):
            return replace(line, key=key, answer="")
        if line.sheet.is_review and _ONE_WORD.fullmatch(line.answer):
            group, slash, _ = _plain(line.answer).partition("/")
            is_key |= bool(self._find(line.answer, True) or (slash and group in self._groups))
        return replace(line, key=line.answer, answer="") if is_key else line

    def _find(self, written: str, in_any_group: bool) -> list[str]:
        plain = _plain(written)
        for name in (plain, f"{GROUP}/{plain}"):
            if name in self._keys:
                return [self._keys[name]]
        if plain == OUT_OF_SCOPE:  # unless the project has made it a group
            return [key for key in self._keys.values() if key.startswith(f"{plain}/")] or [plain]
        keys = self._keys.items() if in_any_group else ()
        return [key for name, key in keys if name.endswith(f"/{plain}")]

    def _did_you_mean(self, written: str) -> str:
        return did_you_mean(written, [*self._keys.values(), OUT_OF_SCOPE])

    @cached_property
    def _keys(self) -> dict[str, str]:
        """By their plain spelling."""
        keys = *(self.in_project() if self.in_project else ()), *self.answered
        return {_plain(key): key for key in keys}

    @cached_property
    def _groups(self) -> set[str]:
        return {name.partition("/")[0] for name in self._keys}

    @cached_property
    def _by_answer(self) -> dict[str, str]:
        rows = ((key, line) for key, lines in self.answered.items() for line in lines)
        return {line.answer: key for key, line in rows if not line.sheet.is_review}


def _plain(key: str) -> str:
    return "/".join(map(name_of, key.strip("/").split("/"))).removeprefix("utter_")
