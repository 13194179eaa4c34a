"""The sheets and rows that every kind of spreadsheet is read into."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rasa_dua.errors import DUAError

HEADER_WITHIN = 30  # rows
MAX_BYTES = 100_000_000  # of a text file, or of an .xlsx once it is unpacked
_ERROR_VALUE = re.compile(
    r"#(N/A|NAME\?|DIV/0!|GETTING_DATA|(REF|VALUE|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY"
    r"|UNKNOWN|PYTHON|EXTERNAL|TIMEOUT|ERROR)!)|Err:\d{3}"
)


@dataclass(frozen=True)
class Row:
    place: str  # as an error gives it; it ends in the row's number
    cells: list[str]
    links: Mapping[int, str] = field(default_factory=dict)  # by column; "" if a formula makes it
    faults: Mapping[int, str] = field(default_factory=dict)  # by column: a cause and a remedy

    @property
    def number(self) -> int:
        return int(self.place.rpartition(" ")[2])

    def cell(self, column: int) -> str:
        """The text in a column. A row may end before it."""
        return self.cells[column] if column < len(self.cells) else ""

    def check(self, path: Path, columns: Iterable[int]) -> None:
        """Raises an error if one of these cells does not hold what its author meant."""
        for column in columns:
            if column in self.faults:
                raise DUAError(f"'{path}', {self.place}: {self.faults[column]}")
            if _ERROR_VALUE.fullmatch(text := self.cell(column)):
                raise DUAError(
                    f"'{path}', {self.place}: a cell is the error {text}. Mend its formula."
                )


class Sheet(NamedTuple):
    title: str  # blank for a text file
    rows: list[Row]  # those that are not blank
    is_hidden: bool = False
    struck_rows: Sequence[int] = ()  # the numbers of those whose struck-out text was left out
