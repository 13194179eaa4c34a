import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from rasa_dua.dialogue import Choice, Example, Ranking, Turn
from rasa_dua.persistence import storage
from rasa_dua.ranking.decision import Reading
from rasa_dua.ranking.speech_acts import Act
from rasa_dua.tasks.faq.wordings import _terms
from tests.catalog_shop import FAQ, ITEMS, brief, model, play, train

ANSWERED = [
    ("en", ["how much does the atlas 30 cost"], "price Atlas 30"),
    ("en", ["price of the firefy stove?"], "price Firefly Stove"),
    ("en", ["How much is the Atlas 30?", "how heavy is it?"], "fact Atlas 30"),
    ("en", ["How heavy is the Atlas 30?", "And the 45?"], "fact Atlas 45"),
    (
        "en",
        ["How much is the Atlas 30?", "When are you open?", "how heavy is it?"],
        "fact Atlas 30",
    ),
    ("en", ["How much is the Atlas 30?", "is it fireproof?", "how heavy is it?"], "fact Atlas 30"),
    ("en", ["bot: Try the Summit Jacket.", "what does it cost?"], "price Summit Jacket"),
    ("en", ["How much is the Atlas 30?", "how long will delivery take?"], "days"),
    ("en", ["how can I redeem my gift card"], "redeem"),
    ("en", ["how much is a gift card?"], "price Gift Card"),
    ("en", ["bot: Try the Atlas 30.", "How much is it? I own the Summit Jacket"], "price Atlas 30"),
    ("en", ["I need a jacket", "bot: Try the Atlas 30.", "price of the jacket?"], "price Atlas 30"),
    ("en", ["How much is the Atlas 30?", "do you also have a stove price?"], "price Firefly Stove"),
    ("en", ["How much is the Atlas 30?", "can I return it?"], "returns"),
    ("en", ["How heavy is the Summit Jacket?", "can I get a refund on it?"], "returns"),
    ("en", ["How heavy is the Atlas 30?", "drizzle jacket?"], "fact Drizzle Jacket"),
    ("zh", ["杏仁多少钱？", "这个可以退吗？"], "returns"),
    ("zh", ["碧跟果多少钱"], "price 碧根果"),
    ("zh", ["毛尖多少钱"], "price 毛尖绿茶"),
    (
        "en",
        ["How much is the Atlas 30?", "Is there a delivery fee?", "how heavy is it?"],
        "fact Atlas 30",
    ),
    ("zh", ["杏仁多少钱？", "是哪里产的？"], "fact 杏仁"),
    ("zh", ["杏仁多少钱？", "那碧根果呢？"], "price 碧根果"),
    ("zh", ["bot: 推荐您试试开心果。", "多少钱？"], "price 开心果"),
    ("zh", ["礼品卡要怎么兑换呀"], "redeem"),
]
UNANSWERED = [
    ("en", ["How heavy is the Firefly Stove?"]),
    ("en", ["How much is the Atlas 30?", "How much is the Atlas 60?"]),
    ("en", ["How much is the Atlas 30?", "How much is the Atlas 60?", "how heavy is it?"]),
    ("en", ["How much is the Atlas 30?", "How much is the kayak?", "how heavy is it?"]),
    ("en", ["How much is the Atlas 30?", "how do I redeem the Atlas 45?"]),
    ("en", ["How much is the Atlas 30?", "do you have a kayak?", "how much is it?"]),
    ("en", ["How much is the Atlas 30?", "what about hammocks", "how much is it?"]),
    ("en", ["How much is the Atlas 30?", "how much is the Zephyr X2?", "how much is it?"]),
    ("en", ["How much is a cover for the Atlas 30?"]),
    ("zh", ["杏仁多少钱？", "有榴莲吗？", "多少钱？"]),
    ("zh", ["开心果是哪里产的？"]),
    ("zh", ["杏仁多少钱？", "杏仁露多少钱？", "是哪里产的？"]),
    ("zh", ["杏仁多少钱？", "榴莲多少钱？", "是哪里产的？"]),
]


@pytest.mark.parametrize(("language", "messages", "expected"), ANSWERED)
def test_a_template_is_filled_with_the_item_meant(language, messages, expected):
    assert brief(play(model(language), *messages).answers) == [expected]


@pytest.mark.parametrize(("language", "messages"), UNANSWERED)
def test_a_blank_cell_or_a_thing_that_the_shop_lacks_gets_no_answer(language, messages):
    assert play(model(language), *messages).answers == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "what is the capital of Peru?"),
        ("en", "what is the capital of France?"),
        ("zh", "秘鲁的首都是哪里？"),
        ("zh", "企鹅是哪里产的"),
        ("zh", "榴莲多少钱"),
    ],
)
def test_a_message_about_another_thing_is_no_follow_up(language, text):
    opening = FAQ[language]["price"][1].format(name=ITEMS[language][0][0])
    reply = play(model(language), opening, text)
    assert reply.answers == reply.options == []


def test_a_price_asked_after_a_service_is_not_an_earlier_items():
    reply = play(model("en"), "How heavy is the Atlas 30?", "Is there a delivery fee?", "how much?")
    assert not any(choice.item or choice.needs_item for choice in reply.answers + reply.options)


def test_a_plural_follow_up_is_about_each_item_just_answered_for():
    reply = play(model("en"), "How much are the Atlas 30 and the Atlas 45?", "how heavy are they?")
    assert brief(reply.answers) == ["fact Atlas 30", "fact Atlas 45"]


def test_small_talk_is_not_offered_for_a_message_with_none_of_the_banks_words():
    guess = [Choice("faq/hello", None, 0.55)]
    reading = Reading(Ranking(np.array([0.55])), guess, Act.REMARK, False, True, doubt=0)
    assert reading.options() == []
    assert replace(reading, doubt=0.1).options() == guess
    assert replace(reading, is_small_talk=False).options() == guess


def test_a_server_and_a_bot_with_no_stories_need_no_torch():
    model("en")  # converting the encoder does, once
    code = """
import sys
from tests.catalog_shop import model, play
reply = play(model("en"), "bot: We have the Atlas 30 and the Atlas 45.", "how much is the first?")
assert reply.ranking.answered_by == "dua" and "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_turns_item_counts_without_its_name():
    history = (Turn("user", "that one", item="Atlas 45"), Turn("bot", "Good choice."))
    reply = model("en").reply("how much is it?", history, 0.6, converses=False)
    assert brief(reply.answers) == ["price Atlas 45"]


@pytest.mark.parametrize(
    ("language", "offer", "question", "expected"),
    [
        ("en", "The Atlas 30 is in stock, but the Atlas 45 is sold out.", "How much is it?", 0),
        ("zh", "推荐碧根果，杏仁已经卖完了。", "多少钱？", 0),
    ],
)
def test_dua_is_credited_only_where_it_chose(language, offer, question, expected):
    name = ITEMS[language][expected][0]
    reply = play(model(language), f"bot: {offer}", question)
    assert (brief(reply.answers), reply.ranking.answered_by) == ([f"price {name}"], "dua")
    assert play(model(language), f"bot: {name}", question).ranking.answered_by != "dua"


def test_without_dua_the_latest_name_is_meant():
    plain, report = train("en", dua=False)
    reply = play(plain, "bot: We have the Atlas 30.", "bot: The Atlas 45 is sold out.", "how much?")
    assert (brief(reply.answers), reply.ranking.answered_by) == (["price Atlas 45"], "relevance")
    assert "Catalog: 6 items, 2 templates" in report
    assert report[-2].endswith("switched off, so the latest name is meant")


def test_the_report_gives_one_account_of_dua():
    report = train("en")[1]
    picking, reordering = (line for line in report if "DUA" in line)
    assert report[-2:] == [picking, reordering]
    assert picking.startswith("DUA for picking the item when several are named: in use")
    assert reordering.startswith("DUA for reordering the answers: not used")


def test_stories_are_learned_with_their_names_masked():
    context = (Turn("user", "hello"), Turn("bot", "Have you seen the Atlas 30?"))
    story = Example("is the Atlas 30 a brick?", "faq/fact", context, True, "one", "Atlas 30")
    trained, _ = train("en", stories=[story])
    assert "atla" not in trained.engine.index.lexicon.ids


def test_logs_teach_wordings_and_the_archive_keeps_none_of_their_words(tmp_path):
    logs = [
        (
            Turn("user", f"I am Zebulon{'abcdefghijkl'[number]}, on 0770090{number:04}."),
            Turn("bot", f"Have a look at the {name}."),
            Turn("user", "will my wallet weep?"),
            Turn("bot", f"That would be {price} quid."),
        )
        for number, (name, price, _) in enumerate(ITEMS["en"] * 2)
    ]
    taught, report = train("en", logs)
    storage.write(taught, path := tmp_path / "model.npz")
    opened, messages = storage.read(path, path), ("bot: Try the Atlas 45.", "will my wallet weep?")
    assert brief(play(opened, *messages).answers) == ["price Atlas 45"]
    assert play(replace(opened, wordings=None), *messages).answers == []
    assert "label 12 questions" in report[-1]

    storage.write(model("en"), untaught := tmp_path / "untaught.npz")
    for word in b"Zebulon", b"zebulon", b"wallet", b"0770090":
        assert path.read_bytes().count(word) == untaught.read_bytes().count(word)
    assert len(taught.engine.index.vectors) == len(model("en").engine.index.vectors)
    assert _terms("zebulona")[0] not in taught.wordings.hashes
