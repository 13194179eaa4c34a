"""The context matcher, on banks that declare nothing and have no stories."""

from itertools import permutations

import numpy as np
import pytest

from rasa_dua.dialogue import Turn
from rasa_dua.encoders.scale import PARAPHRASE_COSINE, Scale
from rasa_dua.errors import DUAError
from rasa_dua.numeric import unit
from rasa_dua.ranking.matcher.network import load_matcher
from rasa_dua.ranking.matcher.twins import Twins
from tests import shop
from tests.banks import Talker, bank_of, grid

SNACKS = ["walnuts", "almonds", "pecans", "cashews", "pistachios", "hazelnuts"]
TOPICS = {
    "stock": ("Yes, we sell the {}.", ["do you sell {}?", "is the {} in stock?"]),
    "price": ("The {} is on offer.", ["how much is the {}?", "what does the {} cost?"]),
}
POLICIES = {
    "returns": ("Send it back within 30 days.", ["can I return an order?", "returns policy"]),
    "returns cost": ("The label is on us.", ["are returns free?", "do I pay for returns?"]),
    "wrapping": ("We can wrap any order.", ["do you do gift wrapping?", "gift wrapping please"]),
    "wrapping cost": ("It is $2.", ["is gift wrapping free?", "what does gift wrapping cost?"]),
    "hours": ("Nine to five.", ["when are you open?", "opening hours"]),
}


@pytest.fixture(scope="module")
def snacks():
    salted = {topic: shop.TOPICS[topic] for topic in ("stock", "price")}
    salted = {topic: ("We have {}.", questions) for topic, (_, questions) in salted.items()}
    return Talker(bank_of("snacks") | grid(["salted almonds", "salted cashews"], salted))


def test_a_longer_name_is_another_product(snacks):
    assert snacks("do you sell salted almonds?", "how much is it?") == "price salted almonds"
    assert snacks("do you sell almonds?", "how much is it?") == "price_almonds"


@pytest.mark.parametrize("each", [1, 2])
@pytest.mark.parametrize(
    "names",
    [
        ["red shirt", "blue shirt", "red hat", "blue hat"],
        ["iphone 15", "iphone 15 pro", "iphone 15 pro max", "iphone 14"],
    ],
)
def test_look_alikes_are_told_apart(names, each):
    topics = {topic: (said, asked[:each]) for topic, (said, asked) in TOPICS.items()}
    bot = Talker(grid(names, topics) | POLICIES)
    for name in names:
        # With one question an answer, a name that holds another can leave a follow-up unsure.
        allowed = [f"price {name}", *[None] * (each == 1 and "pro" in name)]
        assert bot(f"do you sell {name}?", "how much is it?") in allowed
        assert bot(f"and how much is the {name} today") == f"price {name}"


def test_one_more_row_changes_little():
    bank = grid(["kettle", "toaster", "blender"], TOPICS) | POLICIES
    before, after = Talker(bank), Talker(bank | {"jobs": ("See our site.", ["are you hiring?"])})
    for name in ("kettle", "toaster", "blender"):
        history = (Turn("bot", f"I recommend the {name}."),)
        old, new = (bot.engine.rank("what does it cost?", history) for bot in (before, after))
        assert new.confidences[:-1] == pytest.approx(old.confidences, abs=0.1)
        assert after("what does it cost?", history=history) == f"price {name}"


def test_a_flat_bank_with_recurring_phrases_stays_flat():
    things = ["转账", "取现", "挂失", "补卡", "换汇"]
    topics = {
        "fee": ("{}每笔两元。", ["{}的手续费是多少", "{}收费吗"]),
        "how": ("在手机银行里选择{}。", ["怎么办理{}", "{}在哪里操作"]),
    }
    bot = Talker(grid(things, topics), "zh")
    for thing in things:
        assert bot(f"请问{thing}要收多少手续费") == f"fee {thing}"
        assert bot(f"{things[0]}收费吗", f"我想知道{thing}怎么办理") == f"how {thing}"


def test_the_latest_thing_that_can_be_asked_about_is_meant():
    assert Talker(bank_of("snacks_zh"), "zh")("核桃多少钱", "有礼盒吗", "多少钱") in (
        "gift_boxes",
        None,
    )


def test_a_follow_up_to_what_the_bot_lacks_has_no_answer(snacks):
    assert snacks("Do you do repairs?", "how long does that take?") is None
    assert snacks("Do you do repairs?", "is it possible to pay by card?") == "payment"


def test_a_policy_is_followed_as_a_product_is():
    bot = Talker(POLICIES | grid(["kettle", "toaster"], TOPICS))
    assert bot("can I return an order?", "is that free?") == "returns cost"
    assert bot("do you do gift wrapping?", "is that free?") == "wrapping cost"
    assert bot("is that free?") is None


def test_two_products_in_a_turn_never_get_the_wrong_one(snacks):
    for gone, offered in permutations(SNACKS, 2):
        history = (Turn("bot", f"We are out of {gone}, so take the {offered}."),)
        assert snacks("what do they cost?", history=history) in (None, f"price_{offered}")


@pytest.mark.parametrize("text", ["I'll take two on Friday", "hm, I will ask my wife"])
def test_a_remark_is_not_a_follow_up(snacks, text):
    assert not (snacks("do you sell pecans?", text) or "").endswith("pecans")


def test_a_complete_question_ignores_history(snacks):
    for earlier, name in permutations(SNACKS[:4], 2):
        assert snacks(f"{earlier} price", f"so where do {name} come from") == f"origin_{name}"


def test_follow_ups_with_no_encoder():
    bot = Talker(bank_of("snacks"), encoder="none")
    for name in SNACKS:
        assert bot(f"do you sell {name}?", "where do they come from?") == f"origin_{name}"
    assert bot("where do they come from?") is None


def test_twins_ask_the_same_of_another_product(snacks):
    places = snacks.engine.places
    others = np.array([places[key] for key in ("price_pecans", "origin_pecans", "shipping_cost")])
    twins = Twins(snacks.engine.index).of(np.array([places["price_walnuts"]]), others)
    assert twins[0] == pytest.approx([1, 0, 0], abs=0.3)


def test_training_adapts_the_shipped_weights(snacks):
    assert load_matcher().shift == 0 != snacks.engine.matcher.shift


def test_a_matcher_file_that_is_missing_is_named():
    with pytest.raises(DUAError, match=r"`matcher` is 'nowhere'.*Remove the option"):
        load_matcher("nowhere")


def test_an_encoders_offset_does_not_change_its_cosines(encoder):
    """Some encoders add one large vector to all, so that unrelated texts have a cosine of 0.8."""

    def cosines(offset):
        def encode(texts):
            return encoder(texts)[:, 0] + offset

        scale = Scale.measure(encode, "en")
        vectors = unit(encode(["how much is it", "what is the price", "hello"]) - scale.centre)
        assert scale.of(np.array(scale.paraphrase_cosine)) == pytest.approx(PARAPHRASE_COSINE)
        return scale.of(vectors @ vectors[0])

    assert cosines(1.0) == pytest.approx(cosines(0.0), abs=1e-3)
