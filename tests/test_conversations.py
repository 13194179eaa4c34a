"""How Rasa says a reply: several answers, filled templates, and asking back."""

import json

import pytest

from rasa_dua.dialogue import Choice
from tests import gear
from tests.bots import Bot, edit, train_project
from tests.gear import HOURS, ODD, SORRY

PRICE_30, PRICE_45 = "The Atlas 30 costs £89.00.", "The Atlas 45 costs £119.00."
PHOTO, PRICE, OPENING = (
    Choice("info/photo", "Atlas 30"),
    Choice("faq/price", "Atlas 45"),
    Choice("faq/hours"),
)
SCRIPT = {
    "three": {"answers": [PRICE, PHOTO, OPENING]},
    "half": {"answers": [OPENING], "is_partial": True},
    "photo": {"answers": [PHOTO, OPENING]},
    "polite": {"answers": [Choice("thanks"), OPENING]},
    "odd": {"answers": [Choice("faq/price", ODD), Choice("faq/weight", ODD)]},
    "atlas": {
        "options": [Choice("faq/price", "Atlas 30", 0.5), Choice("faq/price", "Atlas 45", 0.4)]
    },
    "mug": {"options": [Choice("faq/price", ODD)]},
    "torn": {"options": [PHOTO, OPENING, Choice("order")]},
}


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return Bot(train_project(gear.write_project(tmp_path_factory.mktemp("bot"))).model)


@pytest.fixture(autouse=True)
def scripted():
    with gear.replying(**SCRIPT):
        yield


def buttons(bot, *messages):
    return {b["title"]: b["payload"] for b in bot.talk(*messages)[0][0]["buttons"]}


def test_several_answers_come_in_order_with_their_own_buttons_and_images(bot):
    price, photo, image, hours = bot.talk("three")[0]
    assert (price["text"], hours["text"]) == (PRICE_45, HOURS)
    assert "buttons" not in price | hours
    assert photo["buttons"][0] == {"title": "Buy for £89.00", "payload": '/buy{"item": "Atlas 30"}'}
    assert image["image"] == "https://shop.example/30.png"
    assert bot.chat("half")[0] == [HOURS, "Sorry, I have no answer to the rest."]
    assert bot.says("polite") == HOURS


def test_the_output_has_the_items_and_stays_small(bot):
    parsed = bot.parse("three")
    response = parsed["response_selector"]["faq"]["response"]
    assert (response["item"], response["responses"]) == ("Atlas 45", [{"text": PRICE_45}])
    assert [entity["value"] for entity in parsed["entities"]] == ["Atlas 45", "Atlas 30"]
    assert len(parsed["dua_reply"]["answers"]) == 3 and len(json.dumps(parsed)) < 3000


def test_values_stay_text(bot):
    assert bot.chat("odd")[0] == [f"The {ODD} costs £007.", "It weighs {price} {roughly}."]
    payload = buttons(bot, "/info/photo" + json.dumps({"item": ODD}))["Buy for £007"]
    assert bot.says(payload) == "That is £007, Sam."
    payload = buttons(bot, "mug")[f"How much is the {ODD}?"]
    assert "(" not in payload and bot.says(payload) == f"The {ODD} costs £007."


def test_a_blank_cell_means_no_such_answer(bot):
    assert bot.says('/info/photo{"item": "Atlas 45"}').startswith(SORRY)
    assert bot.says('/faq/weight{"item": "Storm Jacket"}') == SORRY


def test_a_button_gives_its_item_or_goes_on_with_the_latest(bot):
    assert bot.says('/faq/price{"item": "big pack"}') == PRICE_45
    assert bot.says('/info/photo{"item": "Atlas 30"}', "/faq/price") == PRICE_30
    assert bot.says('/buy{"item": "Atlas 45"}', "/faq/price") == PRICE_45
    assert bot.says("/faq/price") == bot.says('/faq/price{"item": "Atlas 60"}') == SORRY


def test_it_asks_back_and_a_press_or_a_typed_choice_answers(bot):
    offered = buttons(bot, "atlas")
    assert bot.says("atlas") == "Did you mean:"
    assert list(offered) == ["Atlas 30", "Atlas 45", "None of these"]
    assert bot.says("atlas", offered["Atlas 45"]) == bot.says("atlas", "2") == PRICE_45
    assert bot.says("atlas", offered["None of these"]) == bot.says("atlas", "Neither.") == SORRY
    assert bot.says("atlas", "When are you open?", "2") != PRICE_45
    assert bot.says("torn", "3") == "Which product?"


def test_a_story_goes_on_after_the_answers_and_not_after_a_question(bot):
    assert bot.chat("photo")[0][-2:] == [HOURS, "Anything else?"]
    assert bot.chat("torn")[0] == ["Did you mean:"]
    assert bot.chat("torn", "1")[0][-1] == "Anything else?"
    assert bot.says("photo", "atlas", "1", "/thanks") == "You are welcome."


def test_a_form_asks_its_own_question_and_takes_a_name(bot):
    assert "Did you mean" not in bot.says("/order", "atlas")
    assert bot.says("/order", "big pack") == "Ordered: Atlas 45."
    assert bot.chat("/order", "half")[0][::2] == [HOURS, "Which product?"]


def test_own_wordings_beside_two_stage_fallback_in_chinese(tmp_path):
    stage = "action_two_stage_fallback"
    steps = [{"intent": "nlu_fallback"}, {"action": stage}, {"active_loop": stage}]
    own = {"utter_did_you_mean": [{"text": "哪个？"}], "utter_default": [{"text": "不知道。"}]}
    gear.write_project(tmp_path)
    edit(tmp_path / "data/stories.yml", lambda d: d["rules"].append({"rule": "r", "steps": steps}))
    edit(tmp_path / "domain.yml", lambda domain: domain["responses"].update(own))
    edit(tmp_path / "config.yml", lambda config: config.update(language="zh"))
    edit(tmp_path / "config.yml", lambda config: config["pipeline"][0].update(encoder="none"))
    bot = Bot(train_project(tmp_path).model)
    assert bot.says("half").endswith("抱歉，其余的问题我还答不上来。")
    assert bot.says("atlas") == "哪个？"
    assert bot.says("atlas", buttons(bot, "atlas")["都不是"]) == "不知道。"
    assert bot.says("atlas", "1") == PRICE_30
    assert bot.says("zzz qqq").startswith("Did you mean '")
    assert bot.says("zzz qqq", "/out_of_scope", "half").startswith(HOURS)
