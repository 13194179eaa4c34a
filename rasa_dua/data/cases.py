"""Reads a sheet of test cases: a message a row, and what the bot should answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rasa_dua.data.rows import Row
from rasa_dua.data.tables import from_header, read_tables
from rasa_dua.errors import DUAError
from rasa_dua.progress import tell
from rasa_dua.text import normalise

SUFFIXES = ".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"
_HEADERS = {
    "message": "(user )?(message|question|text)s?|user|消息|訊息|问题|問題|提问|提問",
    "expected": "expect(ed)?|(expected )?(keys?|intent)|expected (answers?|key or keys)"
    "|[键鍵]|(预期|預期|期望)(答案|[键鍵])?",
    "item": "(expected )?(item|product)s?|商品|产品|產品",
    "earlier": r"((earlier|previous)( messages?)?|before|history|context|上文|历史消息) ?\d*",
}


@dataclass(frozen=True)
class Case:
    """`expected` and `item` are as they are written, and may each list several."""

    source: str
    message: str
    expected: str
    item: str = ""
    earlier: tuple[str, ...] = ()  # the user's messages, the first one first


def read_cases(path: Path) -> list[Case]:
    sheets = read_tables(path, _is_header)
    tables = [table for sheet in sheets if (table := from_header(sheet.rows, _is_header))]
    if not tables:
        raise DUAError(
            f"'{path}' has no header. Name the columns `message` and `expected`, "
            "and any others `item` and `earlier`."
        )
    cases = [case for header, *rows in tables for case in _cases(path, header, rows)]
    if not cases:
        raise DUAError(f"'{path}' has no rows under its header. Add a message a row.")
    return cases


def _cases(path: Path, header: Row, rows: list[Row]) -> Iterator[Case]:
    roles = [*map(_role, header.cells)]
    for role in (role for role in ("message", "expected", "item") if roles.count(role) > 1):
        raise DUAError(f"'{path}', {header.place}: two columns could be `{role}`. Rename one.")
    if ignored := [f"'{c}'" for c, role in zip(header.cells, roles, strict=True) if c and not role]:
        tell(f"'{path}', {header.place}: columns ignored: {', '.join(ignored)}")
    for row in (row for row in rows if row.cells != header.cells):
        source = f"'{path}', {row.place}"
        message, expected, item, earlier = (
            "\n".join(row.cell(i) for i, its in enumerate(roles) if its == role).strip()
            for role in _HEADERS
        )
        if message:
            lines = tuple(filter(None, map(str.strip, earlier.splitlines())))
            yield Case(source, message, expected, item, lines)
        elif expected or item or earlier:
            raise DUAError(f"{source}: there is no message. Fill it in, or delete the row.")


def _is_header(cells: list[str]) -> bool:
    return {"message", "expected"} <= {*map(_role, cells)}


def _role(header: str) -> str | None:
    plain = normalise(header.replace("_", " ")).partition("(")[0].strip(" :*")
    return next((role for role, names in _HEADERS.items() if re.fullmatch(names, plain)), None)
