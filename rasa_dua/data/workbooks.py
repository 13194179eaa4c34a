"""Reads the sheets of an .xlsx workbook.

It uses openpyxl's parser directly. The usual loader makes an object of every cell in a merged
range, and the read-only one drops merges, links and the formulas behind saved values.
"""

import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import TextBlock
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.utils.datetime import MAC_EPOCH
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange

from rasa_dua.data.number_formats import BUILT_IN, shown
from rasa_dua.data.rows import MAX_BYTES, Row, Sheet
from rasa_dua.errors import DUAError

MAX_CELLS = 5_000_000  # of a sheet: the rows in use times the columns in use
_NOT_SAVED = "a formula has no saved value. Open the file in Excel or LibreOffice, and save it."
_HYPERLINK = re.compile(r'\s*HYPERLINK\(\s*(?:"([^"]*)"\s*[,)])?', re.IGNORECASE)
_GAP = "\0"  # stands for struck-out text; XML cannot hold it


@dataclass(frozen=True)
class _Cell:
    text: str = ""
    link: str | None = None
    is_unsaved: bool = False


_BLANK = _Cell()


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> dict[str, Any]:
        """Adds the formula, or None, to the cell's saved value."""
        return super().parse_cell(element) | {"formula": element.findtext(FORMULA_TAG)}


def read_workbook(path: Path) -> list[Sheet]:
    """Every sheet, in order. A hidden one has no rows."""
    try:
        with ZipFile(path) as archive, warnings.catch_warnings():
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise DUAError(f"'{path}' unpacks to over {MAX_BYTES:,} bytes. Save it as CSV.")
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            options = {"read_only": True, "rich_text": True, "keep_links": False}
            with closing(openpyxl.load_workbook(path, **options)) as book:
                return [_read_sheet(sheet, archive, path) for sheet in book.worksheets]
    except (DUAError, MemoryError):
        raise
    except OSError as error:
        raise DUAError(f"'{path}' cannot be read: {error.strerror}. Check the path.") from error
    except Exception as error:  # those of zip and of XML share no base class
        raise DUAError(
            f"'{path}' is damaged, or has a password ({error}). Save it again as .xlsx, with none."
        ) from error


def _read_sheet(sheet: Any, archive: ZipFile, path: Path) -> Sheet:
    if sheet.sheet_state != "visible":
        return Sheet(sheet.title, [], is_hidden=True)
    with archive.open(sheet._worksheet_path) as source:
        parser = _Parser(source, sheet._shared_strings, data_only=True, rich_text=True)
        cells, struck_rows = _read_cells(parser, sheet)
    rows, columns = (sorted({place[axis] for place in cells}) for axis in (0, 1))
    if len(rows) * len(columns) > MAX_CELLS:
        raise DUAError(
            f"'{path}', sheet '{sheet.title}' spans over {MAX_CELLS:,} cells. Split it, or hide it."
        )

    def in_use(area: CellRange) -> Iterator[tuple[int, int]]:
        return product(
            _between(rows, area.min_row, area.max_row),
            _between(columns, area.min_col, area.max_col),
        )

    for area, link in _links(parser, sheet, archive):
        cells |= {at: replace(cells[at], link=link) for at in in_use(area) if at in cells}
    for area in parser.merged_cells.mergeCell if parser.merged_cells else []:
        first = cells.get((area.min_row, area.min_col), _BLANK)
        cells |= {at: first if at[1] == area.min_col else _BLANK for at in in_use(area)}
    table = (
        _row(f"sheet '{sheet.title}', row {row}", [cells.get((row, c), _BLANK) for c in columns])
        for row in rows
    )
    filled = [row for row in table if any(row.cells) or row.faults]
    return Sheet(sheet.title, filled, struck_rows=struck_rows)


def _read_cells(parser: _Parser, sheet: Any) -> tuple[dict[tuple[int, int], _Cell], list[int]]:
    """The cells in use by row and column, and the rows that had struck-out text."""
    cells, struck_rows = {}, set()
    for parsed in (parsed for _, row in parser.parse() for parsed in row):
        formula = parsed.pop("formula")
        cell = ReadOnlyCell(sheet, **parsed)
        text = "" if cell.value is None else _text(cell)
        if _GAP in text:
            struck_rows.add(cell.row)
            text = re.sub(f"( ?){_GAP}[{_GAP} ]*", lambda gap: " " * (" " in gap[0]), text)
        # A formula whose saved value is the empty text has the type "str".
        is_unsaved = formula is not None and cell.value is None and cell.data_type != "str"
        if text.strip() or is_unsaved:
            call = _HYPERLINK.match(formula or "")
            link = (call[1] or "") if call else None
            cells[cell.row, cell.column] = _Cell(text.strip(), link, is_unsaved)
    return cells, sorted(struck_rows)


def _text(cell: ReadOnlyCell) -> str:
    """What the cell shows, with a gap for each piece that is struck out."""
    value, is_struck = cell.value, cell.font.strike
    if isinstance(value, list | tuple):  # runs of text, each in its own font or in the cell's
        value = "".join(
            _GAP if (run.font.strike if isinstance(run, TextBlock) else is_struck) else str(run)
            for run in value
        )
    elif is_struck:
        return _GAP
    code = BUILT_IN.get(cell.style_array.numFmtId) or cell.number_format
    text = shown(value, code, date1904=cell.parent.parent.epoch == MAC_EPOCH)
    return text.replace("_x000D_", "").replace("\r\n", "\n")


def _links(parser: _Parser, sheet: Any, archive: ZipFile) -> Iterator[tuple[CellRange, str]]:
    """The cells and the address of each link that leads out of the workbook."""
    if links := [link for link in parser.hyperlinks.hyperlink if link.id]:
        relations = get_dependents(archive, get_rels_path(sheet._worksheet_path))
        targets = {relation.Id: relation.Target for relation in relations}
        for link in links:
            yield CellRange(link.ref), "#".join(filter(None, [targets[link.id], link.location]))


def _between(numbers: list[int], first: int, last: int) -> list[int]:
    return numbers[bisect_left(numbers, first) : bisect_right(numbers, last)]


def _row(place: str, cells: list[_Cell]) -> Row:
    links = {
        column: cell.link
        for column, cell in enumerate(cells)
        if cell.link is not None and not cell.link.startswith("#")  # a place in the workbook
    }
    faults = {column: _NOT_SAVED for column, cell in enumerate(cells) if cell.is_unsaved}
    return Row(place, [cell.text for cell in cells], links, faults)
