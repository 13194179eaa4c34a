"""Reading FAQ spreadsheets, as people save them."""

import csv
import datetime
import io
import re
import time
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.worksheet.cell_range import CellRange

from rasa_dua.data.faq import read_faq
from rasa_dua.data.tables import read_tables
from rasa_dua.errors import DUAError
from tests.sheets import QNA_MAKER, ROWS, as_book, as_csv, save


def read(folder, content, **columns):
    entries = read_faq([save(folder, content)], columns)
    return {key: (entry.questions, entry.answers) for key, entry in entries.items()}


def report_on(folder, content):
    read_faq([path := save(folder, content)], report=(told := []).append)
    return told[0].replace(f"'{path}'", "FILE").splitlines()


def test_rows_with_one_key_or_one_answer_are_one_entry(tmp_path):
    entries = read(tmp_path, as_csv(ROWS))
    assert entries.pop("faq/hours") == (["When are you open?", "几点开门"], [ROWS[1][1]])
    [(key, entry)] = entries.items()
    assert key.startswith("shop/42_") and entry == ([ROWS[3][0], ROWS[4][0]], ["42"])


SAVED = {
    "BOM and CRLF": "\ufeff" + as_csv(ROWS).replace("\n", "\r\n"),
    "semicolons": "sep=;\n" + as_csv(ROWS, delimiter=";"),
    "tabs": as_csv(ROWS, delimiter="\t"),
    "all quoted": as_csv(ROWS, quoting=csv.QUOTE_ALL),
    "header case": as_csv([[" Question ", "ANSWER", "Key", "Group:"], *ROWS[1:]]),
    "Chinese header": as_csv([["问题", "答案", "key", "分组"], *ROWS[1:]]),
    "title and blanks": as_csv([["FAQ; questions, answers"], [], ROWS[0], [""] * 4, *ROWS[1:], []]),
    "other columns": as_csv([["note", *row[::-1]] for row in ROWS]),
    "spaces after commas": as_csv(ROWS).replace(",", ", ").replace(",  too", ", too"),
    "header of several lines": as_csv([["Question\nin full", "Answer\n(required)", "Key", "Group"]])
    + as_csv(ROWS[1:]),
    "headings and a footer": as_csv([ROWS[0], ["Opening"], *ROWS[1:], ROWS[0], ["Total", "4"]]),
    "header in two languages": as_csv([ROWS[0], ["问题", "答案"], *ROWS[1:]]),
    "weaker headers": as_csv([[*ROWS[0], "Reply", "Answer (old)"]])
    + as_csv([*row, "x", "y"] for row in ROWS[1:]),
    "xlsx": as_book(
        [["Our FAQ"], [], *([None, *(42 if c == "42" else c for c in r)] for r in ROWS)]
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_is_the_same(tmp_path, way):
    assert read(tmp_path, SAVED[way]) == read(tmp_path, as_csv(ROWS))


@given(st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1).map("a{}z".format))
def test_any_answer_comes_through(tmp_path_factory, answer):
    entries = read(tmp_path_factory.mktemp("faq"), as_csv([ROWS[0], ["what", answer, "k"]]))
    assert entries == {"faq/k": (["what"], [answer])}


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (42.0, "General", "42"),
        (4001234567890, "General", "4001234567890"),
        (0.15, "0%", "15%"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (8.5, "#,##0.00\\ [$€-407]", "8.50 €"),
        (2134, "00000", "02134"),
        (datetime.datetime(2027, 3, 1), "yyyy-mm-dd", "2027-03-01"),
        (datetime.datetime(2027, 3, 1), "mm-dd-yy", "2027-03-01"),
        (datetime.datetime(2027, 3, 1, 9, 30), "m/d/yy h:mm", "2027-03-01 09:30"),
        (datetime.datetime(2027, 3, 1), "[$-409]mmmm yyyy", "March 2027"),
        (datetime.datetime(2027, 3, 1), "[$-804]aaaa;@", "星期一"),
        (datetime.time(21, 30), "h:mm AM/PM", "9:30 PM"),
        (datetime.timedelta(hours=36), "[h]:mm", "36:00"),
        (25000, '#,##0,"K"', "25K"),
        (3, 'General" days"', "3 days"),
        (-5, '"$"#,##0.00', "-$5.00"),
        (-5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$(5.00)"),
        (0, '0;-0;"free"', "free"),
        (1.5, "# ??/??", "1 1/2"),
        (5551234567, "[<=9999999]###-####;(###) ###-####", "(555) 123-4567"),
        (1e300, "0.00", "1e+300"),
        (True, "General", "TRUE"),
        ("B", '"Gate "@', "Gate B"),
        (45717, 31, "2025年3月1日"),
        (45717, 58, "3月1日"),
        (0.75, 55, "下午6时00分"),
        (5, 44, "$5.00"),
    ],
)
def test_a_number_is_answered_as_it_shows(tmp_path, value, number_format, shown):
    book = as_book([ROWS[0], ["what", value, "k"]])
    if isinstance(number_format, int):  # a built-in format
        book.active["B2"].number_format = "0"
        book.active["B2"]._style.numFmtId = number_format
    else:
        book.active["B2"].number_format = number_format
    assert read(tmp_path, book)["faq/k"][1] == [shown]


def test_a_key_may_have_its_group(tmp_path):
    assert [*read(tmp_path, as_csv([ROWS[0], ["open?", "Yes", "Shop/hours"]]))] == ["shop/hours"]


def test_a_sheet_of_notes_is_passed_over_and_a_misspelt_header_is_not(tmp_path):
    book = as_book(ROWS)
    book.create_sheet("Notes", 0).append(["Question", "Write what the customer asks"])
    assert read(tmp_path, book) == read(tmp_path, as_csv(ROWS))
    book.create_sheet("More").append(["Question", "Anwser"])
    with pytest.raises(DUAError, match="sheet 'More', row 1: a header needs both"):
        read(tmp_path, book)


def test_a_merged_answer_belongs_to_each_of_its_rows(tmp_path):
    book = as_book([ROWS[0][:2], ["open?", "At nine."], ["hours?"]])
    book.active.merge_cells("B2:B3")
    assert [*read(tmp_path, book).values()] == [(["open?", "hours?"], ["At nine."])]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (as_csv(ROWS).encode("gbk"), "line 4: this is not UTF-8. Save"),
        (as_csv(ROWS).encode("utf-16"), "not UTF-8. Save"),
        (as_csv(ROWS).encode("utf-16-le", "ignore"), "not UTF-8. Save"),
        (as_csv(ROWS[1:]), "has no header"),
        (as_csv(ROWS[:1]), "no rows"),
        ("question,answer\nopen?,Yes, daily\n", "line 2: there are more cells"),
        ("question,answer\nhours?,\n", "no row with an answer"),
        ("question,answer,notes\nopen?,Yes, from nine\n", "line 2: 'Yes' and 'from nine' may be"),
        ("question,answer,notes\nHi, open?,Yes\n", "line 2: 'Hi' and 'open\\?' may be one"),
        ('question\tanswer\nsize?\t"Big\nscreen?\t15"\n', "line 2: .* rows down to line 3"),
        ("question,Answer (en),Answer (fr)\nopen?,Yes,Oui\n", "could each be the answer"),
        ("question,answer,key\nx,Yes,C++\ny,No,C#\n", "line 3: the key 'C#' becomes faq/c, as"),
        ("question,answer,key\nx,Yes,C++\ny,,C#\n", "line 3: the key 'C#' becomes faq/c, as"),
        ("question,answer,key,group\nx,Yes,1,C++\ny,No,1,C#\n", "the key '1' becomes c/1"),
        ("question,answer\nopen?,#SPILL!\n", "line 2: a cell is the error #SPILL!"),
        (as_book([ROWS[0], ["=A1", "=B1"]]), "row 2: a formula has no saved value"),
        ('question,answer\nopen?,"Yes\nhours?,Nine\n', "line 2: unexpected end"),
        (as_book([ROWS[0], ["open?", "#REF!"]]), "sheet 'Sheet', row 2: a cell is the error"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, content, message):
    with pytest.raises(DUAError, match=rf"faq\.(csv|xlsx)'.*{message}"):
        read(tmp_path, content)


def test_a_key_in_two_sheets_must_have_one_answer(tmp_path):
    book = as_book([ROWS[0], ["open?", "Yes", 1]])
    more = book.create_sheet("More")
    for row in [ROWS[0], ["hours?", None, 1]]:
        more.append(row)
    assert read(tmp_path, book) == {"faq/1": (["open?", "hours?"], ["Yes"])}
    more["B2"] = "No"
    with pytest.raises(DUAError, match=r"sheet 'More', row 2: the key '1' .* sheet 'Sheet', row 2"):
        read(tmp_path, book)


def test_the_case_and_spacing_of_a_key_do_not_matter(tmp_path):
    rows = [ROWS[0], ["x", "Yes", "Our Hours"], ["y", "Sure", "faq/our_hours"]]
    assert read(tmp_path, as_csv(rows)) == {"faq/our_hours": (["x", "y"], ["Yes", "Sure"])}


@pytest.mark.parametrize(
    ("content", "answers"),
    [
        ('q\ta\nplan?\t"Pro" is best\nsize?\t"Big\nx\ty\n', ['"Pro" is best', '"Big', "y"]),
        ("q,a\nopen?, Yes\n", ["Yes"]),
        ("q,a,notes\n open? , Yes , old \n", ["Yes"]),
        ('q,a,notes\nopen?,"Yes, daily", old\n', ["Yes, daily"]),
        ('q,a,notes\nopen?," Yes", "old, too"\n', ["Yes"]),
        ("q,a,notes,more\nopen?,Yes,old, too\n", ["Yes"]),
    ],
)
def test_quotes_and_spaces_that_have_one_reading_are_read(tmp_path, content, answers):
    assert [texts[0] for _, texts in read(tmp_path, content).values()] == answers


@pytest.mark.parametrize(
    "rows",
    [
        [["Question", "Reply"], ["x\n\ny", "Yes"]],
        [["Customer question", "Our reply"], ["x", "Yes"], ["y", "Yes"]],
        [["問題", "答案"], ["x\ny", "Yes"]],
        [["问题（必填）", "*答案【必填】"], ["x\ny", "Yes"]],
        [["标准问题", "相似问题", "标准答案"], ["x", "y", "Yes"]],
    ],
)
def test_usual_headers_and_several_wordings_in_a_row_are_read(tmp_path, rows):
    for content in (as_csv(rows), as_book(rows)):
        assert [*read(tmp_path, content).values()] == [(["x", "y"], ["Yes"])]


def test_the_user_may_name_the_columns(tmp_path):
    content = "ID,Ask,Or,Answer,Say\n7,x,y,No,Yes\n"
    named = {"question": ["ask", "Or"], "answer": ["Say"]}
    assert read(tmp_path, content, **named, key=["ID"]) == {"faq/7": (["x", "y"], ["Yes"])}
    with pytest.raises(DUAError, match="names 'No' as the key, and no sheet has it"):
        read(tmp_path, content, **named, key=["No"])


def test_a_qnabot_export_is_read(tmp_path):
    rows = [["qid", "question1", "question2", "Answer"], ["Shop.001", "x", "y", "In C:\\new"]]
    assert read(tmp_path, as_book(rows)) == {"faq/shop_001": (["x", "y"], ["In C:\\new"])}


def test_a_qna_maker_export_has_line_breaks_and_buttons(tmp_path):
    content = "".join("\t".join(row) + "\n" for row in QNA_MAKER)
    (_, first), (key, second) = read_faq([save(tmp_path, content)]).items()
    assert (first.answers, first.buttons) == (["Yes.\n\nHow?"], [("By {post}", key)])
    assert second.answers == ['"Freepost" will do.']
    assert "  prompt left out, as no answer has its QnaId: line 2" in report_on(tmp_path, content)
    with pytest.raises(DUAError, match="line 3: the prompts cannot be read"):
        read(tmp_path, content.replace("[]", "[2]"))


def test_a_link_is_kept_and_struck_out_text_is_not(tmp_path):
    price = CellRichText("It is ", TextBlock(InlineFont(strike=True), "$5"), " $6")
    answers = ["Our form", "shop.example", price, "Old"]
    book = as_book([ROWS[0], *([f"q{i}", answer] for i, answer in enumerate(answers))])
    book.active["A2"].hyperlink = book.active["B2"].hyperlink = "https://shop.example/form"
    book.active["B3"].hyperlink = "https://shop.example/"
    book.active["B5"].font = Font(strike=True)
    assert [*read(tmp_path, book).values()] == [
        (["q0"], ["Our form (https://shop.example/form)"]),
        (["q1"], ["shop.example"]),
        (["q2"], ["It is $6"]),
    ]
    assert "  struck-out text left out: rows 4-5" in report_on(tmp_path, book)


def test_a_formula_gives_its_saved_value_and_its_link(tmp_path):
    formulas = ['=HYPERLINK("https://shop.example","Here")', "=HYPERLINK(D1,D2)", '=""']
    path = save(tmp_path, as_book([ROWS[0], *(["x", formula] for formula in formulas)]))
    with ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    sheet = members["xl/worksheets/sheet1.xml"].replace(b'"><f>', b'" t="str"><f>')
    for saved in (b"<v>Here</v>", b"<v>There</v>"):
        sheet = re.sub(b"<v ?/>|<v></v>", saved, sheet, count=1)
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, member in (members | {"xl/worksheets/sheet1.xml": sheet}).items():
            archive.writestr(name, member)
    path.write_bytes(content.getvalue())
    entries = read_faq([path], report=(told := []).append)
    assert [e.answers for e in entries.values()] == [["Here (https://shop.example)"], ["There"]]
    assert "makes its address: row 3" in told[0] and "no answer: row 4" in told[0]


def test_whole_columns_merged_are_read_quickly(tmp_path):
    book = as_book([["question", "answer", "notes"], ["open?", "At nine.", "x"], ["hours?"]])
    book.active.merged_cells.ranges = {CellRange("B2:B1048576"), CellRange("C2:XFD1048576")}
    start = time.process_time()
    assert [*read(tmp_path, book).values()] == [(["open?", "hours?"], ["At nine."])]
    assert time.process_time() - start < 2


def test_a_sheet_past_the_limit_is_refused(tmp_path):
    book = as_book(ROWS)
    for corner in range(10, 2500):
        book.active.cell(corner, corner, "x")
    with pytest.raises(DUAError, match="sheet 'Sheet' spans over 5,000,000 cells"):
        read(tmp_path, book)


def test_the_report_says_what_was_read_and_what_was_skipped(tmp_path):
    rows = [["Our FAQ"], ["Question", "Reply", "Owner"], ["Opening"], ["open?", "Yes", "#REF!"]]
    book = as_book([*rows, ["parking?"], ["pets?"], ["Total", 3]])
    book.create_sheet("Old").sheet_state = "hidden"
    book.create_sheet("More").append(["Ask", "Say"])
    *lines, last = report_on(tmp_path, book)
    assert lines == [
        "FILE, sheet 'Sheet': read 1 row; question from 'Question'; answer from 'Reply'.",
        "  columns ignored: 'Owner'",
        "  skipped, above the header: row 1",
        "  skipped, as a footer: row 7",
        "  skipped, with no answer: rows 3, 5-6",
        "FILE, sheet 'Old': skipped, as it is hidden.",
    ]
    assert last.startswith("FILE, sheet 'More': skipped, as it has no header.")


def test_any_other_table_has_its_cells_checked(tmp_path):
    def cells(content):
        tables = read_tables(save(tmp_path, content), lambda cells: "name" in cells)
        return [row.cells for sheet in tables for row in sheet.rows]

    assert cells("name;price\nWalnut;5,5\n") == [["name", "price"], ["Walnut", "5,5"]]
    with pytest.raises(DUAError, match="row 2: a formula has no saved value"):
        cells(as_book([["name", "price"], ["Walnut", "=1+1"]]))
