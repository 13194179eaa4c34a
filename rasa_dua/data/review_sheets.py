"""Writes the FAQ sheet of `rasa-dua review`, in which no customer's text is run as a formula."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from rasa_dua.errors import DUAError
from rasa_dua.persistence.files import replacing
from rasa_dua.text import normalise


class ReviewRow(NamedTuple):
    key: str
    question: str  # a wording a line
    answer: str
    times: int
    why: str
    nearest_key: str
    nearest_answer: str
    turn_before: str


HEADER = [name.replace("_", " ") for name in ReviewRow._fields]
_WIDTHS = 24, 52, 40, 7, 26, 28, 46, 40  # characters
_LINE_HEIGHT, _MAX_HEIGHT = 15, 409  # points; the second is Excel's limit
# What Excel would take for a formula or an error, after any apostrophes of the text's own.
_ACTIVE = "'*[-=+@#＝＋－＠]"


def is_review(header: Sequence[str]) -> bool:
    return "nearest key" in map(normalise, header)


def escaped(text: str) -> str:
    """Each line is guarded, since any may become the cell's first."""
    return re.sub(f"(?m)^(?={_ACTIVE})", "'", text)


def unescaped(text: str) -> str:
    return re.sub(f"(?m)^'(?={_ACTIVE})", "", text)


def check_format(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise DUAError(f"'{path}' was not written. Give --out a name ending in .csv or .xlsx.")


def write_review(path: Path, rows: Iterable[ReviewRow]) -> None:
    write = _write_workbook if path.suffix.lower() == ".xlsx" else _write_csv
    with replacing(path) as partial:
        write(partial, rows)


def _write_csv(path: Path, rows: Iterable[ReviewRow]) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark
        csv.writer(file).writerows([HEADER, *([escaped(str(c)) for c in row] for row in rows)])


def _write_workbook(path: Path, rows: Iterable[ReviewRow]) -> None:
    """Its cells are typed as text, so only what would read back as something else is escaped."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font, PatternFill

    book = Workbook()
    sheet = book.active
    sheet.title, sheet.freeze_panes = "review", "A2"
    sheet.append(HEADER)
    for cell, width in zip(sheet[1], _WIDTHS, strict=True):
        cell.font = Font(bold=True)
        sheet.column_dimensions[cell.column_letter].width = width
    wrapped, to_fill = Alignment(wrap_text=True, vertical="top"), PatternFill("solid", "FFF8DC")
    for number, row in enumerate(rows, 2):
        question = re.sub("(?m)^['#].*", lambda line: escaped(line[0]), row.question)
        for column, (name, value) in enumerate(row._replace(question=question)._asdict().items()):
            cell = sheet.cell(number, column + 1)
            cell.alignment = wrapped
            if name in ("key", "answer"):
                cell.fill = to_fill
            if isinstance(value, int):
                cell.value = value
            elif value:
                cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", value)
                cell.data_type, cell.quotePrefix = "s", True
        lines = max(map(_lines, map(str, row), _WIDTHS))
        sheet.row_dimensions[number].height = min(_LINE_HEIGHT * lines, _MAX_HEIGHT)
    sheet.auto_filter.ref = sheet.dimensions
    book.save(path)


def _lines(text: str, width: int) -> int:
    """About how many a text takes when it is wrapped. A Chinese character is twice as wide."""
    return sum(1 + (len(line) + len(line.encode())) // 2 // width for line in text.split("\n"))
