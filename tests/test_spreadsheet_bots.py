"""Bots that are trained on FAQ spreadsheets."""

import asyncio

import pytest
import yaml
from rasa.shared.exceptions import InvalidConfigException

from tests import shop
from tests.bots import DUA, RELEVANCE, SORRY, Bot, rasa, train_project, write_project
from tests.sheets import QNA_MAKER, ROWS, as_book


def with_sheet(folder, rows, option="faq", **options):
    as_book(rows).save(folder / "answers.xlsx")
    config = yaml.safe_load((folder / "config.yml").read_text())
    options[option] = [str(folder / "answers.xlsx")]
    config["importers"] = [{"name": "rasa_dua.DUAImporter", **options}]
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
    columns = {"question": "Ask", "answer": "Say"}
    said = rasa(with_sheet(tmp_path, [["Ask", "Say"], *odd.items()], columns=columns), "train")
    assert said.count("read 3 rows; question from 'Ask'; answer from 'Say'.") == 1
    bot = Bot(tmp_path / "models")
    for question, answer in odd.items():
        assert bot.says(question) == str(answer)
    assert [bot.says(text) for text in ("Thank you!", "bye")] == ["You're welcome!", "Goodbye!"]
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
    with pytest.raises(InvalidConfigException, match="Did you mean `answer`"):
        train_project(with_sheet(tmp_path, rows, columns={"answers": "Say"}))


def test_a_follow_up_prompt_is_a_button_that_gives_its_answer(tmp_path):
    bot = Bot(train_project(with_sheet(write_project(tmp_path, [RELEVANCE]), QNA_MAKER)).model)
    [reply] = asyncio.run(bot.agent.handle_text("Can I return it?"))
    [button] = reply["buttons"]
    assert (reply["text"], button["title"]) == ("Yes.\n\nHow?", "By {post}")
    assert bot.says(button["payload"]) == '"Freepost" will do.'
