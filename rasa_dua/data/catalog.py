"""Reads a catalog: an item a row, with a `name` column and any others."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from rasa_dua.data.rows import Row
from rasa_dua.data.tables import from_header, read_tables
from rasa_dua.errors import DUAError
from rasa_dua.persistence.tags import stored
from rasa_dua.text import normalise

NAME, ALIASES = "name", "aliases"
MAX_ITEMS = 500_000
MAX_NAME = 200  # characters
BRACES = re.compile(r"\{([^{}\n]+)\}")
_HEADERS = {
    **dict.fromkeys(("名称", "名稱"), NAME),
    **dict.fromkeys(("alias", "别名", "別名"), ALIASES),
}
_CODE = re.compile(r"(?=.{3})[A-Za-z]+-?\d[A-Za-z\d-]*")  # such as ST-10 or A55x
_BETWEEN_ALIASES = re.compile(r"[,;|\n，；、]")


@stored("catalog")
@dataclass(eq=False)
class Catalog:
    """An item is the number of its row, counted from 0 through all the files."""

    columns: dict[str, list[str]]  # each item's text, which is "" for a blank cell
    naming_columns: list[str]  # `name`, those that questions use, those of codes, and `aliases`
    labels: list[str]  # unique: the name and, if it is shared, what tells the item apart

    def __len__(self) -> int:
        return len(self.labels)

    def names(self, item: int) -> list[str]:
        """All that an item is called, its label first."""
        names = [self.labels[item]]
        for column in self.naming_columns:
            cell = self.columns[column][item]
            names += _BETWEEN_ALIASES.split(cell) if column == ALIASES else [cell]
        return list(dict.fromkeys(filter(None, map(str.strip, names))))

    def item_of(self, value: object) -> int | None:
        """The item with this label, or the only one with this name, in any case."""
        item = self._by_label.get(str(value))
        return self._by_name.get(normalise(str(value))) if item is None else item

    @cached_property
    def _by_label(self) -> dict[str, int]:
        return {label: item for item, label in enumerate(self.labels)}

    @cached_property
    def _by_name(self) -> dict[str, int | None]:
        items: dict[str, int | None] = {}
        for item in range(len(self)):
            for name in map(normalise, self.names(item)):
                items[name] = item if items.get(name, item) == item else None
        return items | {normalise(label): item for label, item in self._by_label.items()}


class _Record(NamedTuple):
    source: str
    cells: dict[str, str]  # those that are not blank


def column_key(header: str) -> str:
    """The column that a header, or the text between braces, stands for."""
    key = normalise(header).strip(" :*")
    return _HEADERS.get(key, key)


def read_catalog(
    paths: Sequence[Path],
    questions: Iterable[str] = (),
    report: Callable[[str], object] = lambda _: None,
) -> Catalog:
    """Read all files into one catalog. Columns that `questions` have in braces name items too.

    `report` is given a line for each sheet, which says what was read or why it was skipped.
    """
    tables = [(path, table) for path in paths for table in _tables(path, report)]
    keys = dict.fromkeys(column_key(cell) for _, (header, *_) in tables for cell in header.cells)
    rows = (record for path, (header, *rows) in tables for record in _records(header, rows, path))
    records = list(islice(rows, MAX_ITEMS + 1))
    if len(records) > MAX_ITEMS:
        raise DUAError(
            f"{records[-1].source}: a catalog holds at most {MAX_ITEMS:,} items. "
            "Leave out those that customers do not ask about."
        )
    columns = {key: [record.cells.get(key, "") for record in records] for key in keys if key}
    asked = sorted({column_key(text) for q in questions for text in BRACES.findall(q)})
    codes = [key for key, cells in columns.items() if _are_codes(cells)]
    naming = [key for key in dict.fromkeys([NAME, *asked, *codes, ALIASES]) if key in columns]
    return Catalog(columns, naming, _labels(records, naming))


def _are_codes(cells: list[str]) -> bool:
    """Whether a column gives items model numbers of their own."""
    filled = [*filter(None, cells)]
    return all(map(_CODE.fullmatch, filled)) and len(set(filled)) == len(filled) > 0


def item_sources(paths: Sequence[Path]) -> list[str]:
    """The file and the row of each item of `read_catalog`."""
    tables = ((path, table) for path in paths for table in _tables(path, lambda _: None))
    return [record.source for path, (top, *rows) in tables for record in _records(top, rows, path)]


def _tables(path: Path, report: Callable[[str], object]) -> list[list[Row]]:
    """The tables of a file that have a header, each from its header on."""
    tables = []
    for sheet in read_tables(path, _is_header):
        name = f"'{path}'" + f", sheet '{sheet.title}'" * bool(sheet.title)
        if sheet.is_hidden:
            report(f"{name}: skipped, as it is hidden.")
        elif table := from_header(sheet.rows, _is_header):
            tables.append(table)
            count, columns = len(table) - 1, ", ".join(filter(None, table[0].cells))
            report(f"{name}: read {count:,} catalog row{'s' * (count != 1)}; columns {columns}.")
        else:
            report(f"{name}: skipped, as it has no `name` column.")
    if not tables:
        raise DUAError(
            f"'{path}' has no header. Start it with a row that names the columns, "
            "and call the column of the items' names `name`."
        )
    if all(len(table) == 1 for table in tables):
        raise DUAError(f"'{path}' has no rows under its header. Add an item a row.")
    return tables


def _is_header(cells: list[str]) -> bool:
    return NAME in map(column_key, cells)


def _records(header: Row, rows: list[Row], path: Path) -> Iterator[_Record]:
    keys = [column_key(cell) for cell in header.cells]
    for key in (key for key in keys if key and keys.count(key) > 1):
        raise DUAError(f"'{path}', {header.place}: two columns are `{key}`. Rename one.")
    for row in (row for row in rows if row.cells != header.cells):
        source = f"'{path}', {row.place}"
        if any(row.cells[len(keys) :]):
            raise DUAError(
                f"{source}: there are more cells than the header has. "
                "Put a text that holds the separator in double quotes."
            )
        cells = {key: cell for key, cell in zip(keys, row.cells, strict=False) if key and cell}
        name = " ".join(cells.get(NAME, "").split())
        if not any(map(str.isalnum, name)):
            raise DUAError(f"{source}: there is no name. Fill it in, or delete the row.")
        if len(name) > MAX_NAME:
            raise DUAError(f"{source}: the name has over {MAX_NAME} characters. Shorten it.")
        yield _Record(source, cells | {NAME: name})


def _labels(records: list[_Record], naming: list[str]) -> list[str]:
    """Each item's name. A shared one gets the other naming cells, in brackets."""
    counts = Counter(names := [normalise(record.cells[NAME]) for record in records])
    labels, sources = [], dict[str, str]()
    for (source, cells), name in zip(records, names, strict=True):
        label = cells[NAME]
        if counts[name] > 1:
            others = [cells[key] for key in naming[1:] if key in cells]
            label += f" ({' '.join(', '.join(others).split())})" if others else ""
            name = normalise(label)
        if name in sources:
            raise DUAError(
                f"{source}: '{label}' is also the name at {sources[name]}. Delete or rename one, "
                "or tell them apart in `aliases` or in a column that a question uses."
            )
        sources[name] = source
        labels.append(label)
    return labels
