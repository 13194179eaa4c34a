"""Sheets of cases, their verdicts, and the reasons that `explain` gives. None needs Rasa."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from rasa_dua.data.cases import Case, read_cases
from rasa_dua.dialogue import Choice
from rasa_dua.errors import DUAError
from rasa_dua.evaluation.bot import TrainedBot
from rasa_dua.evaluation.expectations import Expectations
from rasa_dua.evaluation.explanation import Explanation
from rasa_dua.evaluation.inspectors import SelectorInspector
from rasa_dua.evaluation.results import Outcome
from rasa_dua.ranking.options import Options
from tests.catalog_shop import brief, model

CHOICES = st.lists(st.builds(Choice, st.sampled_from(["f/a", "f/b"]), st.sampled_from("xy")))


def cases_in(path):
    return [(c.message, c.expected, c.item, c.earlier) for c in read_cases(path)]


@pytest.mark.parametrize(
    "text",
    [
        'message,expected,item,earlier\nhow much?,price,Mug,"hi\na mug?"\n',
        "My cases\n\nEarlier 1;Earlier 2;Message;Expected keys;Item;Note\n"
        "hi;a mug?;how much?;price;Mug;x\n;;;;;\n",
        '\ufeff消息\t预期\t商品\t上文\r\nhow much?\tprice\tMug\t"hi\r\na mug?"\r\n',
    ],
)
def test_a_sheet_is_read_as_people_save_it(tmp_path, text):
    (tmp_path / "cases.csv").write_bytes(text.encode())
    assert cases_in(tmp_path / "cases.csv") == [("how much?", "price", "Mug", ("hi", "a mug?"))]


def test_a_workbook_is_read(tmp_path):
    book = Workbook()
    for row in (["Question", "Key", "Item"], ["多少钱", "price", 501]):
        book.active.append(row)
    book.save(tmp_path / "cases.xlsx")
    assert cases_in(tmp_path / "cases.xlsx") == [("多少钱", "price", "501", ())]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("ask,say\na,b", "Name the columns `message` and `expected`"),
        ("message,expected\n", "no rows under its header"),
        ("message,expected\na,b\n,price", "line 3: there is no message"),
        ("message,key,expected\na,b,c", "two columns could be `expected`"),
    ],
)
def test_a_faulty_sheet_is_named(tmp_path, text, error):
    (tmp_path / "cases.csv").write_text(text)
    with pytest.raises(DUAError, match=error):
        read_cases(tmp_path / "cases.csv")


@pytest.mark.parametrize(
    ("language", "expected", "item", "wanted"),
    [
        ("en", "Hours; utter_faq/returns", "", ["hours", "returns"]),
        ("en", "price, hours, fact", "atlas 30", ["price Atlas 30", "fact Atlas 30", "hours"]),
        ("en", "price", "Atlas 30; Atlas 45", ["price Atlas 30", "price Atlas 45"]),
        ("en", "price\nfact", "Atlas 30\nAtlas 45", ["price Atlas 30", "fact Atlas 45"]),
        ("en", "when are you open", "", ["hours"]),
        ("en", "Four days.", "", ["days"]),
        ("en", "out_of_scope", "", []),
        ("zh", "price，hours", "杏仁", ["price 杏仁", "hours"]),
        ("zh", "", "", []),
    ],
)
def test_what_a_case_expects(language, expected, item, wanted):
    assert brief(Expectations(model(language)).of(Case("row", "", expected, item))) == wanted


@pytest.mark.parametrize(
    ("expected", "item", "error"),
    [
        ("huors", "", "row 7: the model has no answer 'huors'.*Did you mean `hours`"),
        ("price", "Atlas 31", "row 7: 'Atlas 31' is not one item"),
        ("hours", "Atlas 30", "row 7: no expected answer takes an item"),
        ("price; fact", "Atlas 30; Atlas 45; Gift Card", "row 7: 2 expected answers"),
    ],
)
def test_a_faulty_case_is_named(expected, item, error):
    with pytest.raises(DUAError, match=error):
        Expectations(model("en")).of(Case("row 7", "", expected, item))


@given(CHOICES, CHOICES, CHOICES)
def test_the_verdict(wanted, answers, options):
    options = [] if answers else options
    verdict = Outcome.of("", (), wanted, answers, options, None).verdict
    assert (verdict == "right") == (set(answers) == set(wanted))
    assert (verdict == "false") == bool(set(answers) - set(wanted))
    assert (verdict == "asked") == bool(options and wanted)


@pytest.mark.parametrize(
    ("language", "text", "decision", "reason"),
    [
        ("en", "When are you open? Do you repair bicycles?", "answered", "left without an answer"),
        ("en", "How much is the jacket?", "asked", "does not settle which item"),
        ("en", "Tell me about shipping", "asked", "equally well"),
        ("en", "How heavy is the Firefly Stove?", "refused", "`fact` is blank for Firefly Stove"),
        ("zh", "杏仁多少钱？", "answered", "reaches the threshold"),
        ("zh", "明天会下雨吗", "refused", "is below the threshold"),
    ],
)
def test_explain_gives_the_reason(language, text, decision, reason):
    shop = model(language)
    shop = replace(shop, bank=replace(shop.bank, converses=True))
    it = Explanation.of(TrainedBot(None, SelectorInspector(shop, Options()), None).talk([text]))
    assert it.decision == decision and reason in " ".join(it.why)
