import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_dua.data.sayable import sayable
from rasa_dua.dialogue import Choice, Turn
from rasa_dua.tasks.faq.picking import picked
from tests.banks import Talker
from tests.catalog_shop import brief, model, play

ANSWERS = [
    ("en", "When do you open? And can I get a refund?", ["hours", "returns"]),
    ("en", "What is the weight and price of the Atlas 30?", ["fact Atlas 30", "price Atlas 30"]),
    ("en", "How much is the Atlas 30 and how heavy is it?", ["price Atlas 30", "fact Atlas 30"]),
    ("en", "How much are the Atlas 45 and the Atlas 30?", ["price Atlas 45", "price Atlas 30"]),
    ("en", "When are you open? What are your opening hours?", ["hours"]),
    ("en", "where can I read the terms and conditions", ["terms"]),
    ("en", "Hello! Can you help me? When do you open? Thanks", ["hours"]),
    ("en", "My aunt is visiting from Peru. Can I return my order?", ["returns"]),
    ("en", "I want a refund, how long does it take?", ["returns"]),
    ("zh", "杏仁的价格和产地", ["price 杏仁", "fact 杏仁"]),
    ("zh", "几点营业？能退货吗？", ["hours", "returns"]),
    ("zh", "杏仁多少钱，是哪里产的？", ["price 杏仁", "fact 杏仁"]),
    ("zh", "杏仁和碧根果多少钱？", ["price 杏仁", "price 碧根果"]),
    ("zh", "在哪里看用户协议和隐私政策", ["terms"]),
    ("zh", "你好，在吗？请问几点营业？谢谢", ["hours"]),
]
OPTIONS = [
    ("en", "How much is the jacket?", {"price Summit Jacket", "price Drizzle Jacket"}),
    ("en", "delivery", {"days", "fee"}),
    ("en", "Tell me about shipping", {"days", "fee"}),
    ("en", "Atlas 30", {"price Atlas 30", "fact Atlas 30"}),
    ("en", "how heavy is it?", {"fact"}),
    ("en", "what is the capital of Peru?", set()),
    ("en", "Thanks! What is the capital of Peru?", set()),
    ("zh", "绿茶多少钱？", {"price 龙井绿茶", "price 毛尖绿茶"}),
    ("zh", "快递", {"days", "fee"}),
    ("zh", "介绍一下配送", {"days", "fee"}),
    ("zh", "多少钱？", {"price"}),
    ("zh", "明天会下雨吗", set()),
]


@pytest.mark.parametrize(("language", "text", "expected"), ANSWERS)
def test_each_question_is_answered_once_and_in_order(language, text, expected):
    reply = play(model(language), text)
    assert (brief(reply.answers), reply.is_partial, reply.options) == (expected, False, [])


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Do you repair bicycles? When do you open?", ["hours"]),
        ("en", "How heavy are the Firefly Stove and the Atlas 30?", ["fact Atlas 30"]),
        ("zh", "几点营业？你们招人吗？", ["hours"]),
    ],
)
def test_a_question_with_no_answer_is_owned_up_to(language, text, expected):
    reply = play(model(language), text)
    assert (brief(reply.answers), reply.is_partial) == (expected, True)


def test_three_questions_are_the_most():
    text = "When are you open? Can I return an order? Is there a delivery fee? Atlas 30 price?"
    reply = play(model("en"), text)
    assert (brief(reply.answers), reply.is_partial) == (["hours", "returns", "fee"], True)


@pytest.mark.parametrize(("language", "text", "expected"), OPTIONS)
def test_it_asks_back_unless_the_message_is_off_topic(language, text, expected):
    reply = play(model(language), text)
    assert (reply.answers, set(brief(reply.options))) == ([], expected)


def test_a_bot_that_does_not_converse_gives_one_answer_or_none():
    two, none = (
        model("en").reply(text, (), 0.6, converses=False)
        for text in (ANSWERS[0][1], "How much is the jacket?")
    )
    assert brief(two.answers) in (["hours"], ["returns"]) and none.answers == []
    assert not (two.is_partial or two.options or none.is_partial or none.options)


def test_a_button_has_the_question_or_what_tells_the_options_apart():
    prices = [Choice("faq/price", "Atlas 30"), Choice("faq/price", "Atlas 45")]
    mixed = [prices[0], Choice("faq/hours")]
    assert [model("en").title_of(option, prices) for option in prices] == ["Atlas 30", "Atlas 45"]
    titles = [model("en").title_of(option, mixed) for option in mixed]
    assert titles == ["How much is the Atlas 30?", "When are you open?"]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        *[("the second", 1), ("2", 1), ("The first one, please", 0), ("last", 1), ("第二个", 1)],
        *[("summit jacket", 0), ("the drizzle one", 1), ("jacket", None), ("3", None)],
        *[("yes", None), ("how heavy is the Summit Jacket?", None), ("", None), ("the", None)],
    ],
)
def test_a_choice_may_be_typed(text, place):
    assert picked(text, ["Summit Jacket", "Drizzle Jacket"]) == place


def test_asked_which_item_the_user_may_name_one_that_was_not_offered():
    options = play(model("en"), "how much is it?").options
    assert model("en").chosen("the firefly stove", options) == Choice("faq/price", "Firefly Stove")
    assert model("en").chosen("1", options) is None
    assert model("en").chosen("how heavy is the firefly stove?", options) is None
    assert model("zh").chosen("毛尖", play(model("zh"), "绿茶多少钱").options).item == "毛尖绿茶"


PIECES = ["Atlas 30", "jacket", "qqitem", " and ", "? ", ", ", "how much is ", "和", "the ", "\0"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5)).map("".join))
def test_any_message_gets_answers_or_options_and_never_both(text):
    reply = model("en").reply(text, (Turn("user", text),), 0.6, converses=True)
    assert not (reply.answers and reply.options)
    assert len(reply.answers + reply.options) <= 3


def test_a_request_for_another_intent_beside_a_question_is_not_passed_over():
    bank = {
        "faq/hours": ("Nine to five.", ["when are you open?", "opening hours"]),
        "human": ("One moment.", ["let me talk to a person", "I want a human"]),
    }
    text = "when are you open? and let me talk to a person"
    reply = sayable(Talker(bank).model.reply(text, (), 0.6, converses=True))
    assert len(reply.answers) == 1 and (reply.answers[0].key == "human" or reply.is_partial)
