"""Reads the rows of a CSV or TSV file."""

import csv
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from rasa_dua.data.lines import NOT_UTF_8, all_lines, error_at
from rasa_dua.data.rows import HEADER_WITHIN, MAX_BYTES, Row
from rasa_dua.errors import DUAError

_QUOTE_QUOTES = 'Put a cell that starts with " in quotes, and double the quotes inside it.'
_QUOTE_SEPARATORS = "Put a text that holds the separator in double quotes"


class _Record(NamedTuple):
    line: int
    cells: list[str]
    spaced: list[int]  # the columns that may go on from the one before


def read_delimited(path: Path, is_header: Callable[[list[str]], bool]) -> list[Row]:
    """The rows that are not blank. The separator is the one that finds the earliest header."""
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise DUAError(f"'{path}' is over {MAX_BYTES:,} bytes. Split it into several files.")
    lines = list(all_lines(path))
    if any("\0" in line for line in lines):
        raise error_at(path, 1, NOT_UTF_8)
    headers = [(line, s) for s in ",;\t" for line in islice(_headers(lines, s, is_header), 1)]
    if not headers:
        return []
    start, separator = min(headers, key=lambda header: header[0])
    records = [record for record in _records(path, lines, start, separator) if any(record.cells)]
    titles = [Row(f"line {i}", [line.strip()]) for i, line in enumerate(lines[:start], 1)]
    rows = [Row(f"line {r.line}", r.cells, faults=_faults(r, records[0])) for r in records]
    return [title for title in titles if title.cell(0).strip(f"{separator} ")] + rows


def _headers(
    lines: list[str], separator: str, is_header: Callable[[list[str]], bool]
) -> Iterator[int]:
    """The index of each early line at which a header starts."""
    filled = (index for index, line in enumerate(lines) if line.strip(f"{separator} \n"))
    for index in islice(filled, HEADER_WITHIN):
        with suppress(csv.Error):
            if is_header([cell.strip() for cell in _parse(lines, index, separator)[0]]):
                yield index


def _records(path: Path, lines: list[str], start: int, separator: str) -> Iterator[_Record]:
    while start < len(lines):
        try:
            cells, end = _parse(lines, start, separator)
        except csv.Error as error:
            raise error_at(path, start + 1, f"{error}. {_QUOTE_QUOTES}") from error
        if separator == "\t" and any("\t" in cell and "\n" in cell for cell in cells):
            problem = f'a " opens a cell that takes in the rows down to line {end}.'
            remedy = f"{_QUOTE_QUOTES} If it is one cell, delete its tabs or save as .xlsx."
            raise error_at(path, start + 1, f"{problem} {remedy}")
        spaced = [] if separator == "\t" else _spaced(cells, lines[start:end], separator)
        yield _Record(start + 1, [cell.strip() for cell in cells], spaced)
        start = end


def _parse(lines: list[str], start: int, separator: str) -> tuple[list[str], int]:
    """The cells of the record at `lines[start]`, and the index of the line after it."""
    rest = (lines[index] for index in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True)
    try:
        return next(reader), start + reader.line_num
    except csv.Error:
        if separator != "\t":
            raise
        return lines[start].split("\t"), start + 1  # many programs write TSV with no quoting


def _spaced(cells: list[str], lines: list[str], separator: str) -> list[int]:
    """The columns whose separator stands as in prose: unquoted, with a space after it only."""
    written = next(csv.reader(lines, delimiter=separator))
    return [
        i
        for i in range(1, min(len(cells), len(written)))
        if written[i] != cells[i] == written[i].lstrip(" ")
        and cells[i]
        and not cells[i - 1].endswith(" ")
        and {separator, "\n"}.isdisjoint(cells[i - 1])  # or it stood in quotes
    ]


def _faults(record: _Record, header: _Record) -> dict[int, str]:
    """By column, the signs that a separator inside a text has cut it in two."""
    cells = record.cells
    if any(cells[len(header.cells) :]):
        problem = f"there are more cells than the header has. {_QUOTE_SEPARATORS}."
        return dict.fromkeys(range(len(cells)), problem)
    if header.spaced or sum(map(bool, cells)) < 3:  # two cells that were one would be no row
        return {}
    return {
        column: f"'{cells[i - 1][-30:]}' and '{cells[i][:30]}' may be one text. "
        f"{_QUOTE_SEPARATORS}, or delete the space after the separator."
        for i in record.spaced
        if cells[i - 1]
        for column in (i - 1, i)
    }
