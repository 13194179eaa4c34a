"""Reads FAQ spreadsheets: a question and an answer a row, and perhaps a key and a group."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rasa_dua.data.tables import HEADER_WITHIN, Row, read_tables
from rasa_dua.errors import DUAError
from rasa_dua.text import normalise

GROUP = "faq"
KEY_WORDS = 6
_COLUMNS = {
    "question": ("question", "questions", "q", "问题", "提问"),
    "answer": ("answer", "answers", "a", "response", "答案", "回答", "回复"),
    "key": ("key", "键"),
    "group": ("group", "分组"),
}
_EXCEL_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)")


@dataclass
class Entry:
    source: str  # where it first stands
    questions: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)


class _Line(NamedTuple):
    source: str
    question: str = ""
    answer: str = ""
    key: str = ""
    group: str = ""


def read_faq(paths: Sequence[Path]) -> dict[str, Entry]:
    """By `group/key`. Rows with one key, or with one answer and no key, make one entry."""
    lines = [line for path in paths for line in _lines(path)]
    keys = {(line.group, line.answer): line.key for line in reversed(lines) if line.key}
    entries: dict[str, Entry] = {}
    for line in lines:
        if not (line.key or line.answer):
            raise _no_answer(line.source)
        key = line.key or keys.get((line.group, line.answer)) or _key_of(line.answer)
        entry = entries.setdefault(f"{line.group}/{key}", Entry(line.source))
        entry.questions += [line.question] * bool(line.question)
        entry.answers += [line.answer] * bool(line.answer and line.answer not in entry.answers)
    for entry in entries.values():
        if not entry.answers:
            raise _no_answer(entry.source)
    return entries


def _lines(path: Path) -> Iterator[_Line]:
    tables = []
    for rows in read_tables(path, _is_header):
        start = next((i for i, r in enumerate(rows[:HEADER_WITHIN]) if _is_header(r.cells)), None)
        if start is not None:
            tables.append(rows[start:])
            continue
        for row in (
            r for r in rows[:2] if _is_half_a_header(r.cells) and sum(map(bool, r.cells)) > 1
        ):
            raise DUAError(
                f"'{path}', {row.place}: a header needs both `question` and `answer`. "
                "Correct it, or hide the sheet."
            )
    if not tables:
        raise DUAError(
            f"'{path}' has no header. Start it with a row that names the columns `question` and "
            "`answer`, and if you like `key` and `group`."
        )
    found = [line for header, *rows in tables for line in _lines_under(header, rows, path)]
    if not found:
        raise DUAError(f"'{path}' has no rows under its header. Add questions and answers.")
    yield from found


def _lines_under(header: Row, rows: list[Row], path: Path) -> Iterator[_Line]:
    names = _names(header.cells)
    for name in (name for name in _COLUMNS if names.count(name) > 1):
        raise DUAError(f"'{path}', {header.place}: two columns are the {name}. Rename one.")
    for row in rows:
        source = f"'{path}', {row.place}"
        if any(row.cells[len(names) :]):
            raise DUAError(
                f"{source}: there are more cells than the header has. "
                "Put a text that holds the separator in double quotes."
            )
        line = _Line(source, **{n: cell for n, cell in zip(names, row.cells, strict=False) if n})
        if _EXCEL_ERROR.fullmatch(line.answer):
            raise DUAError(f"{source}: the answer is the error {line.answer}. Mend its formula.")
        if (line.question or line.answer) and _names(row.cells) != names:
            prefix, _, key = line.key.rpartition("/")
            group = _name(line.group or prefix) or GROUP
            yield _Line(source, " ".join(line.question.split()), line.answer, _name(key), group)


def _names(cells: list[str]) -> list[str | None]:
    plain = [normalise(cell).strip(" :*") for cell in cells]
    return [next((name for name, ways in _COLUMNS.items() if c in ways), None) for c in plain]


def _is_header(cells: list[str]) -> bool:
    return {"question", "answer"} <= set(_names(cells))


def _is_half_a_header(cells: list[str]) -> bool:
    """One letter is too likely to mean something else."""
    return not {"question", "answer"}.isdisjoint(_names([c for c in cells if len(c) > 1]))


def _name(text: str) -> str:
    return "_".join(re.findall(r"[\w-]+", normalise(text)))


def _key_of(answer: str) -> str:
    """It depends on the answer alone, so other rows may come and go."""
    start = "_".join(_name(answer).split("_")[:KEY_WORDS])[:40]
    return f"{start}_{hashlib.sha256(answer.encode()).hexdigest()[:6]}".lstrip("_")


def _no_answer(source: str) -> DUAError:
    return DUAError(
        f"{source}: there is no answer. Fill it in, or give the row the key of one that has it."
    )
