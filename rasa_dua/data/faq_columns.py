"""Finds which columns of an FAQ sheet hold the questions, the answer, the key and the group."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from rasa_dua.text import normalise

# The headers of each role, as patterns. The first has priority: `Reply` is ignored beside `Answer`.
_HEADERS = {
    "question": (
        "questions?|q|问题|提问",
        "(customer|user|standard|main)('?s)? ?(questions?|query)|query|問題|提問"
        "|(标准|標準|常见|常見|用户|用戶|客户|客戶)(问题?|問題?|问法|問法)",
    ),
    "answer": (
        "answers?|a|response|答案|回答|回复",
        "(our|bot|agent|standard)?('?s)? ?(answers?|responses?|reply|replies)"
        "|(标准|標準|客服)?(答案|回答|回复|回覆|答复|答覆)(内容|內容)?",
    ),
    "key": ("key|键", "鍵"),
    "group": ("group|分组", "分組"),
}
ROLES = tuple(_HEADERS)
_MORE_QUESTIONS = re.compile(
    r"(question|问题|問題) ?\d+"
    r"|((similar|alternate|alternative|other) (question|wording|phrasing)s?"
    r"|(相似|扩展|擴展)(问题?|問題?|问法|問法)) ?\d*"
)
_REMARK = re.compile(r"[(\[【].*", re.DOTALL)
_MAX_HEADER = 200  # characters that are looked at


@dataclass(frozen=True)
class Headers:
    named: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the user's own, by role

    def columns(self, cells: list[str]) -> dict[str, list[int]]:
        """For each role, the columns whose header fits it best."""
        forms = [_forms(cell) for cell in cells]
        chosen = {
            role: [i for i, cell in enumerate(cells) if self.is_named(cell, role)] for role in ROLES
        }
        free = [i for i in range(len(cells)) if not any(i in taken for taken in chosen.values())]
        columns = {role: chosen[role] or _best(role, forms, free) for role in ROLES}
        more = [i for i in free if any(map(_MORE_QUESTIONS.fullmatch, forms[i]))]
        if more and not columns["question"] + columns["key"]:  # as in QnABot's sheets
            columns["key"] = [i for i in free if forms[i][0] == "qid"]
        columns["question"] = columns["question"] + more
        return columns

    def is_named(self, cell: str, role: str) -> bool:
        return any(_plain(name) in _forms(cell) for name in self.named.get(role, ()))

    def is_header(self, cells: list[str]) -> bool:
        columns = self.columns(cells)
        return bool(columns["question"] and columns["answer"])

    def is_misspelt(self, cells: list[str]) -> bool:
        """Whether a row that is no header would be one but for a slip, such as `Anwser`."""
        words = ["question", "answer"]
        mended = [(get_close_matches(_plain(cell), words, 1, 0.8) or [cell])[0] for cell in cells]
        return self.is_header(mended)


def _best(role: str, forms: list[tuple[str, ...]], free: list[int]) -> list[int]:
    """A header that fits as it stands comes before one that fits without its remark."""
    fits = (
        [i for i in free if re.fullmatch(pattern, forms[i][form])]
        for form in range(3)
        for pattern in _HEADERS[role]
    )
    return next(filter(None, fits), [])


def _forms(cell: str) -> tuple[str, ...]:
    """A header in full, without a remark in brackets, and without its later lines as well."""
    whole, first_line = (_plain(text[:_MAX_HEADER]) for text in (cell, cell.partition("\n")[0]))
    return whole, _plain(_REMARK.sub("", whole)), _plain(_REMARK.sub("", first_line))


def _plain(text: str) -> str:
    return normalise(text.replace("_", " ")).strip(" :*")
