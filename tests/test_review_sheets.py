"""The review sheet: what is written into it, and its way back in as an FAQ sheet."""

import csv

import openpyxl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rasa_dua.data.defaults import small_talk
from rasa_dua.data.faq import read_faq
from rasa_dua.data.privacy import masked
from rasa_dua.data.review_sheets import ReviewRow, write_review
from rasa_dua.errors import DUAError
from tests.sheets import as_csv, save

FAQ = [
    ["key", "question", "answer"],
    ["shop/hours", "When are you open?", "Nine to five."],
    ["shop/price", "How much is {name}?", "It is {price}."],
    ["club/price", "What does the club cost?", "Nothing."],
]
IN_YAML = ["faq/Gift_Wrap", "track_order"]


def row(question, key="", answer=""):
    return ReviewRow(key, question, answer, 3, "refused", "shop/hours", "Nine to five.", "=1")


def read_back(folder, *rows, suffix=".csv"):
    write_review(path := folder / f"review{suffix}", rows)
    entries = read_faq([path, save(folder, as_csv(FAQ))], project_keys=lambda: IN_YAML)
    return {key: (entry.questions, entry.answers) for key, entry in entries.items()}


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_sheet_that_is_not_filled_in_teaches_nothing(tmp_path, suffix):
    entries = read_back(tmp_path, row("parking?\nwhere to park"), row("#N/A"), suffix=suffix)
    assert entries == {key: ([question], [answer]) for key, question, answer in FAQ[1:]}
    assert read_faq([tmp_path / f"review{suffix}"]) == {}


@pytest.mark.parametrize("column", ["key", "answer"])
@pytest.mark.parametrize(
    ("typed", "key", "entry"),
    [
        ("shop/hours", "shop/hours", (["When are you open?", "x", "y"], ["Nine to five."])),
        (" Hours", "shop/hours", (["When are you open?", "x", "y"], ["Nine to five."])),
        ("utter_shop/price", "shop/price", (["How much is {name}?", "x", "y"], ["It is {price}."])),
        ("gift_wrap", "faq/Gift_Wrap", (["x", "y"], [])),
        ("track_order", "track_order", (["x", "y"], [])),
        ("out_of_scope", "out_of_scope", (["x", "y"], [])),
        ("Out of scope", "out_of_scope", (["x", "y"], [])),
    ],
)
def test_a_key_in_either_column_adds_the_wordings_to_it(tmp_path, column, typed, key, entry):
    entries = read_back(tmp_path, row("x\ny", **{column: typed}))
    assert entries[key] == entry and len(entries.keys() - {key for key, *_ in FAQ}) <= 1


def test_a_typed_answer_is_a_new_one_unless_it_is_a_copy(tmp_path):
    rows = row("a", "parking", "Yes."), row("b", "parking"), row("c", answer="24/7")
    entries = read_back(tmp_path, *rows, row("d", answer="Nine to five."))
    assert entries["faq/parking"] == (["a", "b"], ["Yes."])
    assert (["c"], ["24/7"]) in entries.values()
    assert entries["shop/hours"][0] == ["When are you open?", "d"]


@pytest.mark.parametrize("column", ["key", "answer"])
@pytest.mark.parametrize(
    ("typed", "hint"),
    [("shop/huors", "Did you mean `shop/hours`"), ("price", "Choose from shop/price, club/price")],
)
def test_a_wrong_key_is_named_with_its_row(tmp_path, column, typed, hint):
    with pytest.raises(DUAError, match=rf"review.xlsx', sheet 'review', row 3: '{typed}'.*{hint}"):
        read_back(tmp_path, row("a"), row("b", **{column: typed}), suffix=".xlsx")


def test_an_ordinary_sheet_may_name_keys_too_and_skips_those_that_have_no_answer_yet(tmp_path):
    rows = [*FAQ, ["gift_wrap", "a", ""], ["", "b", "out_of_scope"], ["later", "c", ""]]
    entries = read_faq([save(tmp_path, as_csv(rows))], project_keys=lambda: IN_YAML)
    assert [*entries][3:] == ["faq/Gift_Wrap", "out_of_scope"]


def test_the_built_in_small_talk_takes_new_wordings(tmp_path):
    write_review(path := tmp_path / "review.csv", [row("howdy", "greeting")])
    entries = read_faq([path], project_keys=lambda: [*small_talk({}, "en")])
    greeting = small_talk(entries, "en")["small_talk/greeting"]
    assert {"hello", "howdy"} < {*greeting.questions} and greeting.answers


@given(st.lists(st.text("=+-@#'＝\",;1a问", min_size=1), min_size=1, max_size=3))
@example(["#N/A"])
@example(["Total"])
@example(["=SUM(A1:A9)", "'=1"])
def test_a_formula_stays_text_and_reads_back_unchanged(tmp_path_factory, questions):
    folder = tmp_path_factory.mktemp("review")
    for suffix in (".csv", ".xlsx"):
        entries = read_back(folder, row("\n".join(questions), "k", "Yes."), suffix=suffix)
        assert entries["faq/k"][0] == questions
    with (folder / "review.csv").open(encoding="utf-8-sig", newline="") as file:
        lines = [line for cells in csv.reader(file) for cell in cells for line in cell.split("\n")]
    assert not any(line.startswith(tuple("=+-@＝")) for line in lines)
    cells = openpyxl.load_workbook(folder / "review.xlsx").active[2]
    assert {cell.data_type for cell in cells} == {"s", "n"} and cells[-1].value == "=1"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("mail jo.o'neil+x@mail.example.co.uk, please.", "mail [email], please."),
        ("邮箱是a_b＠qq.com谢谢", "邮箱是[email]谢谢"),
        ("call +44 (0)20 7946 0958 or (555) 123-4567", "call [number] or [number]"),
        ("card 4111 1111 1111 1111, order AB123456", "card [number], order AB[number]"),
        ("电话１３８００１３８０００哦", "电话[number]哦"),
        ("2 bags of 250 g @ $8.50 for RTX 4090", "2 bags of 250 g @ $8.50 for RTX 4090"),
    ],
)
def test_addresses_and_long_numbers_are_masked(text, shown):
    assert masked(text) == shown
