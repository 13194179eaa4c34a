"""Gathers the rows of FAQ spreadsheets into responses, each with its key and its questions."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rasa_dua.data.faq_columns import Headers
from rasa_dua.data.faq_keys import GROUP, ExistingKeys, ProjectKeys, name_of
from rasa_dua.data.faq_sheets import HOW_TO_NAME, NO_ANSWER, FAQSheet, Line
from rasa_dua.data.tables import read_sheets
from rasa_dua.errors import DUAError
from rasa_dua.text import normalise

KEY_WORDS = 6


class Button(NamedTuple):
    title: str
    key: str  # of the entry that it leads to


@dataclass
class Entry:
    source: str  # where it first stands
    questions: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)  # none if the project has them, or refuses
    buttons: list[Button] = field(default_factory=list)
    sources: dict[str, str] = field(default_factory=dict)  # where each question and answer stands


def read_faq(
    paths: Sequence[Path],
    columns: Mapping[str, Sequence[str]] | None = None,
    report: Callable[[str], object] | None = None,
    project_keys: ProjectKeys | None = None,
) -> dict[str, Entry]:
    """Entries by `group/key`. Rows with one key, or with one answer and no key, make one.

    `columns` has the user's own headers for `question`, `answer`, `key` or `group`.
    `report` is given a text that says what was read and what was skipped.
    A row with no answer adds its questions to the one that its key names: in a sheet, among
    `project_keys`, or `out_of_scope`.
    """
    headers = Headers(columns or {})
    sheets = [sheet for path in paths for sheet in _sheets(path, headers)]
    _check_named_columns(sheets, headers)
    by_key = _gathered([line for sheet in sheets for line in sheet.lines], project_keys)
    keys_by_id = {(line.sheet, line.qna_id): key for key in by_key for line in by_key[key]}
    entries = {key: _entry(lines, keys_by_id) for key, lines in by_key.items()}
    if not entries and not all(sheet.is_review for sheet in sheets if sheet.lines):
        raise DUAError(f"'{paths[0]}' has no row with an answer. Fill in the answers.")
    if sheets and report:
        report("\n".join(text for sheet in sheets for text in sheet.report()))
    return entries


def _sheets(path: Path, headers: Headers) -> list[FAQSheet]:
    sheets = [FAQSheet(path, sheet, headers) for sheet in read_sheets(path, headers.is_header)]
    if not any(sheet.header.cells for sheet in sheets):
        raise DUAError(f"'{path}' has no header. {HOW_TO_NAME}")
    if not any(sheet.lines for sheet in sheets):
        raise DUAError(f"'{path}' has no rows under its header. Add questions and answers.")
    return sheets


def _check_named_columns(sheets: list[FAQSheet], headers: Headers) -> None:
    cells = [cell for sheet in sheets for cell in sheet.header.cells if cell]
    for role, name in ((role, name) for role, names in headers.named.items() for name in names):
        if sheets and not any(Headers({role: [name]}).is_named(cell, role) for cell in cells):
            raise DUAError(
                f"`columns` names '{name}' as the {role}, and no sheet has it. "
                f"The headers are: {', '.join(dict.fromkeys(cells))}."
            )


def _gathered(lines: list[Line], project_keys: ProjectKeys | None) -> dict[str, list[Line]]:
    """The rows of each key. A review's come last, since the first question is a button's title."""
    lines = sorted(lines, key=lambda line: line.sheet.is_review)
    keys = ExistingKeys(_by_key(lines), project_keys)
    if (moved := [*map(keys.with_key_in_place, lines)]) != lines:
        keys = ExistingKeys(_by_key(moved), project_keys)
    by_key = {key: [*rows] for key, rows in keys.answered.items()}
    placed = {id(line) for rows in by_key.values() for line in rows}
    for line in (line for line in moved if id(line) not in placed):
        if key := keys.named_by(line):
            by_key.setdefault(key, []).append(line)
        else:
            line.note(NO_ANSWER)
    return by_key


def _by_key(lines: list[Line]) -> dict[str, list[Line]]:
    """The rows of each `group/key` that has an answer."""
    named = [(line, [*map(name_of, _group_and_key(line))]) for line in lines]
    keys = {(group, line.answer): key for line, (group, key) in reversed(named) if key}
    by_key = defaultdict(list)
    for line, (group, key) in named:
        if line.answer and not key:
            key = keys.get((group, line.answer)) or _key_of(line)
        by_key[f"{group}/{key}"].append(line)
    answered = {key: rows for key, rows in by_key.items() if any(row.answer for row in rows)}
    for key, rows in answered.items():
        _check_one_meaning(key, rows)
    return answered


def _check_one_meaning(key: str, lines: list[Line]) -> None:
    """A key in two sheets, or two keys that make one name, must not join different answers."""
    uses: dict[tuple[FAQSheet, str], list[Line]] = defaultdict(list)
    for line in sorted((line for line in lines if line.key), key=lambda line: not line.answer):
        uses[line.sheet, _spelling(line)].append(line)
    firsts = [(rows[0], {row.answer for row in rows} - {""}) for rows in uses.values()]
    for other, others_answers in firsts[1:]:
        first, answers = firsts[0]
        if others_answers != answers and (others_answers or _spelling(other) != _spelling(first)):
            raise DUAError(
                f"{other.source}: the key '{other.key}' becomes {key}, as does '{first.key}' in "
                f"{first.source}, and their answers differ. Change one key, or give the rows "
                "different groups."
            )


def _entry(lines: list[Line], keys_by_id: Mapping[tuple[FAQSheet, str], str]) -> Entry:
    questions = [question for line in lines for question in line.questions]
    answers = list(dict.fromkeys(line.answer for line in lines if line.answer))
    buttons = []
    for line in lines:
        if not questions:
            line.note("read, but with no question")
        if line.answer and len(answers) > 1:
            line.note("read as variations of one answer, as they share a key")
        for title, target in line.prompts:
            if key := keys_by_id.get((line.sheet, target)):
                buttons.append(Button(title, key))
            else:
                line.note("prompt left out, as no answer has its QnaId")
    sources = {t: line.source for line in lines for t in (*line.questions, line.answer) if t}
    return Entry(lines[0].source, questions, answers, list(dict.fromkeys(buttons)), sources)


def _group_and_key(line: Line) -> tuple[str, str]:
    """As they are written. A key may start with its group: `shop/hours`."""
    prefix, _, key = line.key.rpartition("/")
    group = line.group or prefix
    return group if name_of(group) else GROUP, key


def _spelling(line: Line) -> str:
    """A row's group and key, with the punctuation that tells `C++` from `C#`."""
    group = _group_and_key(line)[0]
    group, key = (re.sub("[ _]+", "_", normalise(text)) for text in (group, line.key))
    return f"{group}/{key.removeprefix(f'{group}/')}"


def _key_of(line: Line) -> str:
    """It depends on the answer and its prompts alone, so other rows may come and go."""
    start = "_".join(name_of(line.answer).split("_")[:KEY_WORDS])[:40]
    content = "\n".join([line.answer, *map(" ".join, line.prompts)])
    return f"{start}_{hashlib.sha256(content.encode()).hexdigest()[:6]}".lstrip("_")
