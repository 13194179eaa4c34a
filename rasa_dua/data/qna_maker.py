"""What is particular to the exports of QnA Maker and of Azure's question answering."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from rasa_dua.data.rows import Row
from rasa_dua.errors import DUAError

_OLDEST_HEADER = ["question", "answer", "source", "metadata"]


class Prompt(NamedTuple):
    title: str
    target: str  # the QnaId of the answer that it leads to


@dataclass(frozen=True)
class Export:
    columns: dict[str, int]  # of `qnaid` and `prompts`, where the header has them

    @classmethod
    def under(cls, header: Row) -> "Export | None":
        """None for the header of any other sheet."""
        names = [cell.lower() for cell in header.cells]
        if "qnaid" not in names and names != _OLDEST_HEADER:
            return None
        return cls({name: names.index(name) for name in ("qnaid", "prompts") if name in names})

    def id_of(self, row: Row) -> str:
        return self._cell(row, "qnaid")

    def prompts_of(self, row: Row, source: str) -> tuple[Prompt, ...]:
        """A row's follow-up prompts, in the order that they are shown."""
        try:
            listed = json.loads(self._cell(row, "prompts") or "[]")
            prompts = [{name.lower(): value for name, value in p.items()} for p in listed]
            prompts.sort(key=lambda prompt: prompt.get("displayorder", 0))
            return tuple(Prompt(str(p["displaytext"]), str(p["qnaid"])) for p in prompts)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise DUAError(
                f"{source}: the prompts cannot be read. Clear the cell, or write it as "
                '[{"displayText": "More", "qnaId": 2}].'
            ) from error

    def _cell(self, row: Row, name: str) -> str:
        return row.cell(self.columns[name]) if name in self.columns else ""


def with_line_breaks(text: str) -> str:
    """An export writes a line break as a backslash and an n."""
    return text.replace("\\r\\n", "\n").replace("\\n", "\n").strip()
