"""Rows of FAQ sheets, and ways to save them."""

import csv
import io
import json

import openpyxl

ROWS = [
    ["question", "answer", "key", "group"],
    ["When are you open?", "Nine to five;\nSundays, too", "hours", ""],
    ["几点开门", "", "hours", ""],
    ["How many branches?", "42", "", "shop"],
    ["Number of shops", "42", "", "shop"],
]

PROMPTS = [
    {"displayOrder": 1, "qnaId": 9, "displayText": "Gone"},
    {"displayOrder": 0, "qnaId": 2, "displayText": "By {post}"},
]
QNA_MAKER = [
    ["Question", "Answer", "Source", "Metadata", "IsContextOnly", "Prompts", "QnaId"],
    ["Can I return it?", "Yes.\\n\\nHow?", "Editorial", "", "false", json.dumps(PROMPTS), "1"],
    ["Sending by post", '"Freepost" will do.', "Editorial", "", "true", "[]", "2"],
]


def as_csv(rows, **dialect):
    csv.writer(text := io.StringIO(), **{"lineterminator": "\n"} | dialect).writerows(rows)
    return text.getvalue()


def as_book(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def save(folder, content):
    if isinstance(content, openpyxl.Workbook):
        content.save(path := folder / "faq.xlsx")
    else:
        (path := folder / "faq.csv").write_bytes(
            content.encode() if type(content) is str else content
        )
    return path
