"""An abstention is never silence."""

import pytest

from tests import shop
from tests.bots import DUA, RELEVANCE, SORRY, Bot, edit, train_project, write_project

PERU = "what is the capital of Peru?"
OFF_TOPIC = {"out_of_scope": (None, ["book me a flight", "I need a plane ticket", "order a taxi"])}


def test_with_no_fallback_reply_it_guesses_and_training_says_what_to_add(tmp_path, capsys):
    bot = Bot.of(tmp_path, [DUA], fallback=None, bank=shop.BANK | OFF_TOPIC)
    said = capsys.readouterr().out
    assert "- intent: nlu_fallback" in said and "rasa_dua.DUAImporter" in said
    assert all(bot.says(text) for text in (PERU, "how much is it?", "book me a flight", "???"))


def test_utter_default_is_enough_and_a_rewound_turn_still_counts(tmp_path, capsys):
    bot = Bot.of(tmp_path, [DUA], fallback="response", bank=shop.BANK | OFF_TOPIC)
    assert "no fallback reply" not in capsys.readouterr().out
    assert bot.says(PERU) == bot.says("book me a flight") == SORRY
    assert (
        bot.says("do you sell pecans?", "how much are macadamias?", "where are they from?") == SORRY
    )


def test_an_out_of_scope_intent_is_used(tmp_path):
    bot = Bot.of(tmp_path, [DUA], fallback="out_of_scope", bank=shop.BANK | OFF_TOPIC)
    for text in ("can you get me a flight to Rome", PERU):
        replies, parsed = bot.chat(text)
        assert (replies, parsed["intent"]["name"]) == ([SORRY], "out_of_scope")


@pytest.mark.parametrize(("threshold", "refuses"), [(0, False), (1, True)])
def test_the_threshold_moves_the_line(tmp_path, threshold, refuses):
    bot = Bot.of(tmp_path, [{**DUA, "threshold": threshold}])
    assert [bot.says(text) == SORRY for text in (PERU, "are you open late?")] == [refuses] * 2
    assert bot.says("opening hours") == shop.BANK["faq/hours"][0]


def test_rule_policys_own_fallback_action_is_used(tmp_path):
    write_project(tmp_path, [RELEVANCE])
    edit(tmp_path / "data/stories.yml", lambda data: data["rules"].pop())
    own = {"core_fallback_action_name": "utter_sorry"}
    edit(tmp_path / "config.yml", lambda config: config["policies"][0].update(own))
    replies, parsed = Bot(train_project(tmp_path).model).chat(PERU)
    assert replies == [SORRY]
    assert parsed["response_selector"]["faq"]["response"]["utter_action"] == "utter_sorry"
