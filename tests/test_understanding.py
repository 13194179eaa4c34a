"""What customers really type, to an FAQ with one question an answer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_dua.language import standardise
from rasa_dua.text import runs, says_nothing
from tests import shop
from tests.banks import Talker, bank_of, grid

FILLER = "Our team checks each order by hand before it leaves the building. " * 40
ENGLISH = {
    "payment": (
        f"We take all major cards. {FILLER}You can use PayPal too.",
        "Which payment methods do you accept?",
    ),
    "arrival": ("Parcels arrive in three days.", "When will my parcel arrive?"),
    "close": ("Write to us and we will delete it.", "How do I close my account?"),
    "pause": ("Choose Pause under Settings.", "How do I pause my account?"),
    "unsubscribe": ("Use the link in any e-mail.", "How do I unsubscribe from the newsletter?"),
    "form 15": ("It is for refunds.", "What is form 15 for?"),
    "form 16": ("It is for exchanges.", "What is form 16 for?"),
    "returns": ("Send it back within 30 days.", "Can I return an item?"),
    "hours": ("Nine to five.", "When is the shop open?"),
}
CHINESE = {
    "payment": ("支持银行卡。下单后会人工核对。也可以用花呗分期。", "支持哪些付款方式？"),
    "arrival": ("三天送到。", "快递多久能到？"),
    "close": ("联系客服即可注销。", "怎么注销会员？"),
    "pause": ("在设置里选择暂停。", "怎么暂停会员？"),
    "invoice": ("下单时填写抬头。", "可以开发票吗？"),
    "returns": ("七天内可以寄回。", "怎么退货？"),
    "hours": ("九点到五点。", "门店几点营业？"),
}
SEASON = [
    f"when does the season {verb}" for verb in ("start", "begin", "open", "kick off", "get going")
]
STORY = "I moved house last week and the boxes are still everywhere. "


@pytest.fixture(scope="module")
def bots():
    en, zh = (
        {k: (said, [asked]) for k, (said, asked) in faq.items()} for faq in (ENGLISH, CHINESE)
    )
    return {"en": Talker(en | {"season": ("In May.", SEASON)}), "zh": Talker(zh, "zh")}


@pytest.mark.parametrize(
    ("language", "text", "key"),
    [
        ("en", "do you take PayPal?", "payment"),
        ("zh", "能用花呗吗", "payment"),
        ("en", "wen wil my parcle arive", "arrival"),
        ("zh", "能开发飘吗", "invoice"),
        ("zh", "請問門店幾點營業", "hours"),
        ("en", "can I send an item back? 🙂", "returns"),
        ("en", f"Hello! {STORY}Can I return something? Thanks a lot.", "returns"),
        ("en", f"When does my parcel get here? {STORY * 2}", "arrival"),
        ("zh", "你好，我上周刚搬家，家里乱得很。快递要几天到？谢谢", "arrival"),
        ("en", "I don't want to close the account, just pause it", "pause"),
        ("zh", "我不想注销会员，只想暂停一下", "pause"),
        ("en", "open an account", None),
        ("en", "how do I subscribe to the newsletter?", None),
        ("en", "what is form 17 for?", None),
        ("en", "when does the sale start", None),
        ("en", "cancel my order", None),
        ("zh", "怎么开通会员", None),
    ],
)
def test_the_message_is_understood(bots, language, text, key):
    assert bots[language](text) == key


def test_a_chinese_name_with_a_homophone():
    assert Talker(bank_of("snacks_zh"), "zh")("碧跟果多少钱") == "price_pecans"


def test_a_bank_in_traditional_script_answers_simplified():
    bank = {
        "hours": ("九點到五點。", ["門店幾點營業？"]),
        "invoice": ("可以。", ["可以開發票嗎？"]),
    }
    assert Talker(bank, "zh", encoder="none")("请问可以开发票吗") == "invoice"


def test_words_stay_whole_and_one_sign_can_be_a_message():
    assert runs("मेरा ऑर्डर 안녕하세요") == ["मेरा", "ऑर्डर", "안녕하세요"]
    assert [says_nothing(text) for text in ("2", "네", "好", "x", "?!")] == [False] * 3 + [True] * 2


def test_real_words_are_not_mended(bots):
    text = "oat hat ham yams macadamias quinoa unsubscribe klarna 这是用什么做的"
    assert bots["en"].engine.index.lexicon.speller.mend(text) == text


@given(st.text(st.characters() | st.sampled_from("发飘票快递 parcel")))
def test_any_text_can_be_mended(bots, raw):
    text = standardise(raw)
    assert abs(len(bots["zh"].engine.index.lexicon.speller.mend(text)) - len(text)) <= 40


def test_training_does_not_promise_what_it_cannot_know(bots):
    assert "too few to estimate accuracy" in "\n".join(bots["en"].report)


def test_examples_from_one_template_are_not_evidence_for_each_other():
    topics = {topic: ("Yes, {}.", questions) for topic, (_, questions) in shop.TOPICS.items()}
    assert "Only 0 questions can be held out" in "".join(Talker(grid(shop.PRICES, topics)).report)
