"""Reads the cells of a spreadsheet as the text that they show: .xlsx, CSV or TSV."""

from collections.abc import Callable, Iterator
from pathlib import Path

from rasa_dua.data.delimited import read_delimited
from rasa_dua.data.rows import HEADER_WITHIN, Row, Sheet
from rasa_dua.errors import DUAError

IsHeader = Callable[[list[str]], bool]


def read_sheets(path: Path, is_header: IsHeader) -> list[Sheet]:
    """Every sheet, with its cells unchecked. A text file is one, with no rows if no header."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise DUAError(f"'{path}' is in a format that cannot be read. Save it as .xlsx or as CSV.")
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        from rasa_dua.data.workbooks import read_workbook  # openpyxl is slow to import

        return read_workbook(path)
    return [Sheet("", read_delimited(path, is_header))]


def read_tables(path: Path, is_header: IsHeader) -> Iterator[Sheet]:
    """Every sheet. A broken cell under a header is an error."""
    for sheet in read_sheets(path, is_header):
        for row in from_header(sheet.rows, is_header):
            row.check(path, range(len(row.cells)))
        yield sheet


def from_header(rows: list[Row], is_header: IsHeader) -> list[Row]:
    """The header and the rows under it, or nothing if there is no header."""
    starts = (i for i, row in enumerate(rows[:HEADER_WITHIN]) if is_header(row.cells))
    return rows[next(starts, len(rows)) :]
