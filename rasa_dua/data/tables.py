"""Reads the cells of a spreadsheet as the text that they show: .xlsx, CSV or TSV."""

import csv
import datetime
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from decimal import ROUND_HALF_UP, Context, Decimal
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from rasa_dua.data.lines import NOT_UTF_8, all_lines, error_at
from rasa_dua.errors import DUAError

MAX_BYTES = 100_000_000  # of an .xlsx once it is unpacked
HEADER_WITHIN = 30  # rows
_DIGITS = re.compile(r"[#0?][#0?,]*(?:\.([#0?]+))?")
_LITERAL = re.compile(r'"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\\(.)|\[[^\]]*\]|[_*].')


class Row(NamedTuple):
    place: str  # as an error gives it
    cells: list[str]


def read_tables(path: Path, is_header: Callable[[list[str]], bool]) -> Iterator[list[Row]]:
    """The rows that are not blank, of each visible sheet or of a text file with a header."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise DUAError(f"'{path}' is in a format that cannot be read. Save it as .xlsx or as CSV.")
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        tables: Iterable[Iterable[Row]] = _sheets(path)
    else:
        tables = [_delimited(path, is_header)]
    return ([row for row in table if any(row.cells)] for table in tables)


def _delimited(path: Path, is_header: Callable[[list[str]], bool]) -> Iterator[Row]:
    """The separator is the one that makes a header of a line."""
    lines = list(islice((line for line in all_lines(path) if line.strip()), HEADER_WITHIN))
    if any("\0" in line for line in lines):
        raise error_at(path, 1, NOT_UTF_8)
    separators = (
        separator
        for line in lines
        for separator in ",;\t"
        if is_header([cell.strip().strip('"') for cell in line.split(separator)])
    )
    for separator in islice(separators, 1):
        reader = csv.reader(
            all_lines(path), delimiter=separator, strict=True, skipinitialspace=True
        )
        start = 1
        try:
            for cells in reader:
                yield Row(f"line {start}", [cell.strip() for cell in cells])
                start = reader.line_num + 1
        except csv.Error as error:
            remedy = 'Put a cell that starts with " in quotes, and double the quotes inside it.'
            raise error_at(path, start, f"{error}. {remedy}") from error


def _sheets(path: Path) -> Iterator[Iterator[Row]]:
    import openpyxl

    try:
        with ZipFile(path) as archive, warnings.catch_warnings():
            size = sum(member.file_size for member in archive.infolist())
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(path, data_only=True) if size <= MAX_BYTES else None
    except OSError as error:
        raise DUAError(f"'{path}' cannot be read: {error.strerror}. Check the path.") from error
    except Exception as error:  # those of zip and of XML share no base class
        raise DUAError(
            f"'{path}' is damaged, or has a password ({error}). Save it again as .xlsx, with none."
        ) from error
    if book is None:
        raise DUAError(f"'{path}' unpacks to over {MAX_BYTES:,} bytes. Save it as CSV UTF-8.")
    return (_rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible")


def _rows(sheet: Any) -> Iterator[Row]:
    """Cells merged downward repeat their value. `iter_rows` would make every blank cell."""
    shown = {place: _shown(cell) for place, cell in sheet._cells.items() if cell.value is not None}
    for merged in sheet.merged_cells.ranges:
        value = shown.get((merged.min_row, merged.min_col), "")
        shown |= {(row, merged.min_col): value for row in range(merged.min_row, merged.max_row + 1)}
    columns = sorted({column for _, column in shown})
    for row in sorted({row for row, _ in shown}):
        yield Row(f"sheet '{sheet.title}', row {row}", [shown.get((row, c), "") for c in columns])


def _shown(cell: Any) -> str:
    match cell.value:
        case bool():
            return str(cell.value).upper()
        case int() | float():
            return _number(cell.value, cell.number_format)
        case datetime.datetime() | datetime.time():
            text = str(cell.value).removesuffix(" 00:00:00")
            return text.removesuffix(":00") if text.count(":") == 2 else text
    return str(cell.value).replace("_x000D_", "").replace("\r\n", "\n").strip()


def _number(value: float, number_format: str) -> str:
    """0.15 that shows as 15% must not be answered as 0.15."""
    pattern, literals = number_format.partition(";")[0], []

    def set_aside(match: re.Match[str]) -> str:
        literals.append("".join(filter(None, match.groups())))
        return "{}"

    pattern = _LITERAL.sub(set_aside, pattern.replace("{", "").replace("}", ""))
    digits = list(_DIGITS.finditer(pattern))
    if len(digits) != 1:
        return f"{value:.15g}"
    whole, decimals = digits[0][0].partition(".")[0], digits[0][1] or ""
    scaled = Decimal(f"{value:.15g}") * (100 if "%" in pattern else 1)
    rounded = scaled.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(400))
    text = f"{rounded:,f}" if "," in whole else f"{rounded:f}".zfill(whole.count("0"))
    return _DIGITS.sub(text, pattern).format(*literals).strip()
