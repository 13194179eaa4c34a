"""FAQ spreadsheets, from the file to the bot."""

import csv
import datetime
import io

import openpyxl
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from rasa.shared.exceptions import InvalidConfigException

from rasa_dua.data.faq import read_faq
from rasa_dua.errors import DUAError
from tests import shop
from tests.bots import DUA, RELEVANCE, SORRY, Bot, rasa, train_project, write_project

ROWS = [
    ["question", "answer", "key", "group"],
    ["When are you open?", "Nine to five;\nSundays, too", "hours", ""],
    ["几点开门", "", "hours", ""],
    ["How many branches?", "42", "", "shop"],
    ["Number of shops", "42", "", "shop"],
]


def as_csv(rows, **dialect):
    csv.writer(text := io.StringIO(), **{"lineterminator": "\n"} | dialect).writerows(rows)
    return text.getvalue()


def as_book(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def read(folder, content):
    if isinstance(content, openpyxl.Workbook):
        content.save(path := folder / "faq.xlsx")
    else:
        (path := folder / "faq.csv").write_bytes(
            content.encode() if type(content) is str else content
        )
    return {key: (entry.questions, entry.answers) for key, entry in read_faq([path]).items()}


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
    "break in a question": as_csv(ROWS).replace("Number of shops", '"Number\nof shops"'),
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
        (datetime.time(9, 30), "h:mm", "09:30"),
    ],
)
def test_a_number_is_answered_as_it_shows(tmp_path, value, number_format, shown):
    book = as_book([ROWS[0], ["what", value, "k"]])
    book.active["B2"].number_format = number_format
    assert read(tmp_path, book)["faq/k"][1] == [shown]


def test_a_key_may_have_its_group(tmp_path):
    assert [*read(tmp_path, as_csv([ROWS[0], ["open?", "Yes", "Shop/hours"]]))] == ["shop/hours"]


def test_a_sheet_of_notes_is_passed_over_and_a_misspelt_header_is_not(tmp_path):
    book = as_book(ROWS)
    book.create_sheet("Notes").append(["Owner", "Sales"])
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
        ("question,answer\nopen?,Yes\nhours?,\n", "line 3: there is no answer"),
        ('question,answer\nopen?,"Yes\nhours?,Nine\n', "line 2: unexpected end"),
        (as_book([ROWS[0], ["open?", "#REF!"]]), "sheet 'Sheet', row 2: the answer is the error"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, content, message):
    with pytest.raises(DUAError, match=rf"faq\.(csv|xlsx)'.*{message}"):
        read(tmp_path, content)


def with_sheet(folder, rows, option="faq"):
    as_book(rows).save(folder / "answers.xlsx")
    config = yaml.safe_load((folder / "config.yml").read_text())
    config["importers"] = [{"name": "rasa_dua.DUAImporter", option: [str(folder / "answers.xlsx")]}]
    (folder / "config.yml").write_text(yaml.safe_dump(config))
    return folder


def test_a_spreadsheet_and_a_config_are_a_bot_that_keeps_text_as_text(tmp_path):
    odd = {
        "what is [this](thing)?": "Use {name}: [a](b) {0} } #1",
        "where is my folder": "In C:\\users\\new or ${HOME}",
        "- how many branches: {x}": 42,
    }
    config = {"language": "en", "pipeline": [DUA], "policies": [{"name": "RulePolicy"}]}
    (tmp_path / "config.yml").write_text(yaml.safe_dump(config | {"assistant_id": "a"}))
    (tmp_path / "domain.yml").write_text('version: "3.1"')
    rasa(with_sheet(tmp_path, [ROWS[0][:2], *odd.items()]), "train")
    bot = Bot(tmp_path / "models")
    for question, answer in odd.items():
        assert bot.says(question) == str(answer)
    assert bot.says("how many branches do you have?") == "42"
    assert bot.says("who won the match?") == "Sorry, I have no answer to that."


def test_a_spreadsheet_joins_a_project(tmp_path):
    write_project(tmp_path, [RELEVANCE])
    rows = [ROWS[0], ["can I park there?", "Behind the shop."], ROWS[3]]
    bot = Bot(train_project(with_sheet(tmp_path, rows)).model)
    assert bot.says("can I park there?") == "Behind the shop."
    assert bot.says("How many branches?") == "42"
    assert bot.says("opening hours") == shop.BANK["faq/hours"][0]
    assert bot.says("zzz") == SORRY
    with pytest.raises(InvalidConfigException, match="row 2: the project has utter_faq/hours"):
        train_project(with_sheet(tmp_path, ROWS))
    with pytest.raises(InvalidConfigException, match="Did you mean `faq`"):
        train_project(with_sheet(tmp_path, rows, "faqs"))
