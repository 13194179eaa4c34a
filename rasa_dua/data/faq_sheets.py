"""Reads the rows of one FAQ sheet, and keeps an account of what was read and what was not."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from rasa_dua.data.faq_columns import Headers
from rasa_dua.data.qna_maker import Export, Prompt, with_line_breaks
from rasa_dua.data.review_sheets import is_review, unescaped
from rasa_dua.data.rows import Row, Sheet
from rasa_dua.data.tables import from_header
from rasa_dua.errors import DUAError
from rasa_dua.text import normalise

NO_ANSWER = "skipped, with no answer"
HOW_TO_NAME = (
    "Name the columns `question` and `answer`, or give your own names to the importer: "
    "`columns: {question: ..., answer: ...}`."
)
_FOOTER = re.compile(
    r"((grand )?total|(last )?updated|(exported|generated)( on| by)?|合计|总计|合計|總計):?"
)
_SCHEME = re.compile(r"^(https?://|mailto:|tel:)|/$")


@dataclass(frozen=True)
class Line:
    """A row of an FAQ, with its key and group as they are written."""

    sheet: "FAQSheet"
    row: Row
    questions: list[str]
    answer: str
    key: str
    group: str
    qna_id: str = ""
    prompts: tuple[Prompt, ...] = ()

    @property
    def source(self) -> str:
        return self.sheet.source_of(self.row)

    def note(self, remark: str) -> None:
        self.sheet.notes[remark].add(self.row.number)


class FAQSheet:
    def __init__(self, path: Path, sheet: Sheet, headers: Headers) -> None:
        self._path, self._sheet, self._headers = path, sheet, headers
        self._table = from_header(sheet.rows, headers.is_header)
        self.header = self._table[0] if self._table else Row("", [])
        self._columns = headers.columns(self.header.cells)
        self.is_review = is_review(self.header.cells)
        self._export = Export.under(self.header)
        self._used = {column for columns in self._columns.values() for column in columns}
        self._used |= set(self._export.columns.values() if self._export else ())
        self.notes: dict[str, set[int]] = defaultdict(set)  # the row numbers for each remark
        self._check_header()
        self.lines = list(self._read())

    def source_of(self, row: Row) -> str:
        return f"'{self._path}', {row.place}"

    def report(self) -> list[str]:
        """Lines that say which rows and columns were read, and which were not."""
        name = f"'{self._path}'" + f", sheet '{self._sheet.title}'" * bool(self._sheet.title)
        if self._sheet.is_hidden:
            return [f"{name}: skipped, as it is hidden."]
        if not self._sheet.rows:
            return [f"{name}: skipped, as it is empty."]
        if not self._table:
            return [f"{name}: skipped, as it has no header. If it is an FAQ: {HOW_TO_NAME}"]
        read = sum(line.row.number not in self.notes[NO_ANSWER] for line in self.lines)
        roles = [f"{role} from {self._titles(c)}" for role, c in self._columns.items() if c]
        filled = {i for row in self._table for i, cell in enumerate(row.cells) if cell}
        ignored = sorted(filled - self._used)
        unit = "row" if self._sheet.title else "line"
        return [
            f"{name}: read {read} row{'s' * (read != 1)}; {'; '.join(roles)}.",
            *[f"  columns ignored: {self._titles(ignored)}"] * bool(ignored),
            *(
                f"  {remark}: {unit}{'s' * (len(rows) > 1)} {_ranges(rows)}"
                for remark, rows in self.notes.items()
                if rows
            ),
        ]

    def _check_header(self) -> None:
        for row in [] if self._table else self._sheet.rows[:2]:
            if self._headers.is_misspelt(row.cells):
                raise DUAError(
                    f"{self.source_of(row)}: a header needs both `question` and `answer`. "
                    "Correct it, or hide the sheet."
                )
        for role, columns in self._columns.items():
            if role != "question" and len(columns) > 1:
                raise DUAError(
                    f"{self.source_of(self.header)}: {self._titles(columns)} could each be the "
                    f"{role}. Rename one, or choose in the importer: `columns: {{{role}: ...}}`."
                )

    def _read(self) -> Iterator[Line]:
        self.notes["struck-out text left out"].update(self._sheet.struck_rows)
        if self._table:
            above = self._sheet.rows[: -len(self._table)]
            self.notes["skipped, above the header"].update(row.number for row in above)
        for row in self._table[1:]:
            row.check(self._path, sorted(self._used))
            line = self._line(row)
            if self._is_header_again(row):
                line.note("skipped, as the header again")
            elif self._is_footer(line):
                line.note("skipped, as a footer")
            elif not (line.questions or line.answer):
                line.note(NO_ANSWER)
            else:
                yield line

    def _line(self, row: Row) -> Line:
        asked, answer, key, group = (
            "\n".join(row.cell(column) for column in self._columns[role])
            for role in ("question", "answer", "key", "group")
        )
        if self._export:
            asked, answer = with_line_breaks(asked), with_line_breaks(answer)
        link = row.links.get(self._columns["answer"][0])
        if link == "" and "://" not in answer:
            self.notes["link left out, as a formula makes its address"].add(row.number)
        elif link and _SCHEME.sub("", link) not in answer:
            answer = f"{answer} ({link})"
        wordings = unescaped(asked).splitlines()
        questions = [" ".join(text.split()) for text in wordings if text.strip()]
        if not self._export:
            return Line(self, row, questions, answer, key, group)
        prompts = self._export.prompts_of(row, self.source_of(row))
        return Line(self, row, questions, answer, key, group, self._export.id_of(row), prompts)

    def _is_footer(self, line: Line) -> bool:
        is_last = line.row is self._table[-1] and not self.is_review
        return is_last and bool(_FOOTER.fullmatch(normalise("".join(line.questions))))

    def _is_header_again(self, row: Row) -> bool:
        """Whether the row is a copy of the header, or the header in another language."""
        words = [cell for cell in row.cells if cell.isalpha()]
        return row.cells == self.header.cells or (len(words) > 1 and self._headers.is_header(words))

    def _titles(self, columns: Iterable[int]) -> str:
        titles = (" ".join(self.header.cell(column).split()) for column in columns)
        return ", ".join(f"'{title}'" if title else "one with no header" for title in titles)


def _ranges(numbers: Iterable[int]) -> str:
    """2, 3, 4 and 7 give `2-4, 7`."""
    runs = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    listed = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in listed)
