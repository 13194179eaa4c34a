"""`rasa-dua init`, the check of a bank, and the YAML that is written."""

import re
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from rasa.shared.utils.io import read_yaml

from rasa_dua.data.responses import Recurring, responses_file
from rasa_dua.data.yaml_files import as_yaml
from rasa_dua.language import language_of_texts
from tests.bots import Bot, train_project
from tests.commands import error_of, result_of, run

FAQ = """\
key,question,answer
price,How much is the {name}?,The {name} costs ${price}.
hours,When are you open?,Nine to five.
days,How long does delivery take?,Four days.
"""
FAQ_ZH = """\
键,问题,答案
price,{name}多少钱？,{name}每袋{price}元。
hours,几点营业？,早九点到晚五点。
"""
PIECES = ["${HOME}", "${UNSET}", "\\u", "\\", "yes", "010", *"a '\"#:-{[\n\t核🙂"]


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, "utf-8")


def findings():
    """With no cases, `test` checks the bank."""
    found = result_of("test")["findings"]
    return {f["problem"]: [place["source"] for place in f["places"]] for f in found}


@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join))
@example("costs ${HOME}")
@example("C:\\users")
def test_rasa_reads_a_text_as_it_is(text):
    assert read_yaml(as_yaml({"text": text})) == {"text": text}
    [response] = read_yaml(responses_file([Recurring([text], 3)]))["responses"]["utter_reply_1"]
    assert response["text"].format() == response["metadata"]["logged_as"][0] == text


def test_from_a_sheet_to_a_chat_that_hands_over(tmp_path):
    """With the files of the recipe, as the manual has them."""
    write("${HOME} faq.csv", FAQ + "home,Where are my files?,They are in ${HOME}.\n")
    write("products.csv", "name,price\nMug,7\n")
    assert result_of("init", "${HOME} faq.csv", "--catalog", "products.csv")["language"] == "en"
    page = (Path(__file__).parent.parent / "docs/recipes.md").read_text(encoding="utf-8")
    recipe = page[page.index("## Hand over") : page.index("## Ask before")]
    for name, text in re.findall(r"(?s)```yaml\n# (\S+)\n(.*?)```", recipe):
        write(name, text)
    bot = Bot(train_project(tmp_path).model)
    assert bot.says("how much is the mug?") == "The Mug costs $7."
    assert bot.says("where are my files?") == "They are in ${HOME}."
    assert bot.says("sdfkj wqeoiu") == "Sorry, I have no answer to that."
    for talk in (["I want to talk to a person"], ["sdfkj wqeoiu", "?!"]):
        assert bot.talk(*talk)[0][-1]["custom"] == {"hand_over": True}


@pytest.mark.parametrize("existing", ["config.yml", "domain.yml"])
def test_init_overwrites_nothing(existing):
    write("faq.csv", FAQ)
    write(existing, "mine")
    assert f"'{existing}' exists" in error_of("init", "faq.csv")
    assert [path.read_text() for path in Path().glob("*.yml")] == ["mine"]


def test_init_writes_nothing_around_a_faulty_sheet():
    write("faq.csv", FAQ)
    write("products.csv", "name,prise\nMug,7\n")
    assert "line 2: the catalog has no column" in error_of(
        "init", "faq.csv", "--catalog", "products.csv"
    )
    assert "cannot be read" in error_of("init", "missing.csv")
    assert not [*Path().glob("*.yml")]


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", ["Is the café open?", "Yes, all day."]),
        ("zh", ["iPhone 15 Pro Max 多少钱？", "5999 元"]),
        ("de", ["Wann haben Sie offen?", "Von neun bis sechs Uhr."]),
    ],
)
def test_the_language_of_a_sheet(language, texts):
    assert language_of_texts(texts) == language


def test_each_finding_has_its_rows():
    more = "time,How long does the delivery take?,A week.\nopen,when are you open,Four days.\n"
    write("faq.csv", FAQ + more)
    write("products.csv", "name,price,aliases\nKB-20,7,\nMug,3,\nKeyboard,9,kb20\n")
    result_of("init", "faq.csv", "--catalog", "products.csv")
    assert findings() == {
        "One question has several answers": ["'faq.csv', line 3", "'faq.csv', line 6"],
        "Answers cannot be told apart": ["'faq.csv', line 4", "'faq.csv', line 5"],
        "Several keys have one answer": ["'faq.csv', line 4", "'faq.csv', line 6"],
        "Names collide": ["'products.csv', line 2", "'products.csv', line 4"],
    }
    assert "KB-20" in Path("results/dua.html").read_text()
    assert run("test", "--bank").exit_code == 3


def test_findings_in_chinese_and_in_nlu_files():
    write("faq.csv", FAQ_ZH)
    write("products.csv", "名称,price\n龙井,7\n龍井,8\n")
    write(
        "data/nlu.yml", "nlu:\n- intent: ask\n  examples: |\n    - 你好\n\n    - [几点](time)营业\n"
    )
    assert result_of("init", "faq.csv", "--catalog", "products.csv")["language"] == "zh"
    assert findings() == {
        "One question has several answers": ["'faq.csv', line 3", "'data/nlu.yml', line 6"],
        "Names collide": ["'products.csv', line 2", "'products.csv', line 3"],
    }


def test_a_job_that_needs_cases_does_not_pass_without_them():
    assert "'tests' does not exist" in error_of("test", "--min-accuracy", 0.9)
    assert "no 'config.yml' with a bank" in error_of("test")


def test_the_bank_check_refuses_a_reviews_key_that_training_would():
    write("faq.csv", FAQ.replace("{name}", "mug").replace("${price}", "$7"))
    write("review.csv", "key,question,answer,nearest key\nhuors,open late?,,\n")
    write("config.yml", "importers: [{name: rasa_dua.DUAImporter, faq: [faq.csv, review.csv]}]")
    assert "'huors' is not the key of one answer" in error_of("test", "--bank")
    write("domain.yml", "intents: [huors]")
    assert result_of("test", "--bank")["findings"] == []
