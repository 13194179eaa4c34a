from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_dua.data.bank import Bank, Fallback
from rasa_dua.dialogue import Answer, Example, Turn
from rasa_dua.errors import DUAError
from rasa_dua.neural.model import NeuralModel
from rasa_dua.persistence import storage
from rasa_dua.ranking.options import Options
from rasa_dua.tasks.faq.model import SelectorModel
from rasa_dua.tasks.faq.training import train_engine
from tests import shop
from tests.shop import reply

WITHOUT_DUA = Options(dua=False)
NONSENSE = ["asdkjh qwpoeiu", "x", "???", "", "🙂", "what is the capital of Peru?"]


@pytest.fixture(scope="module")
def engine():
    return train_engine(shop.answers(), shop.examples(), WITHOUT_DUA)[0]


@pytest.fixture(scope="module")
def with_dua():
    return train_engine(shop.answers(), shop.examples(), Options(dua=True, epochs=3))[0]


FOLLOW_UPS = [
    (["do you sell pecans?", "what does it cost?"], "faq/price_pecans"),
    (["where are walnuts from?", "what about the pecans?"], "faq/origin_pecans"),
    (["do you sell walnuts?", "do you sell pecans?", "how much is it?"], "faq/price_pecans"),
    (["got any dumplings?", "when are you open?", "how much are they?"], "faq/price_dumplings"),
    (["do you sell walnuts?", "what do the pecans cost?"], "faq/price_pecans"),
    (["do you sell walnuts?", "can I get a refund?"], "faq/returns"),
    (["what do you recommend?", "how much are they?"], "faq/price_pecans"),
    (["what do wallnuts cost"], "faq/price_walnuts"),
    (["how much is it?", "pecans"], "faq/price_pecans"),
    (["how much is it?"], None),
    (["how much is walnut oil?"], None),
    (["do you sell walnuts?", "how much are macadamias?"], None),
    (["do you sell walnuts?", "how much are rice crackers?"], None),
    (["do you sell walnuts?", "how much are macadamias?", "where are they from?"], None),
    (["do you sell walnuts?", "what is the capital of Peru?"], None),
]


@pytest.mark.parametrize(("messages", "key"), FOLLOW_UPS)
def test_follow_ups_that_no_story_covers(engine, messages, key):
    assert reply(engine, *messages) == key


def test_follow_ups_with_no_stories_at_all():
    engine, report = train_engine(shop.answers(), shop.examples(stories=[]), Options())
    assert [reply(engine, *messages) for messages, _ in FOLLOW_UPS] == [k for _, k in FOLLOW_UPS]
    assert engine.reranker is None
    assert "no conversations to learn from" in "".join(report)


def test_a_reply_is_read_from_what_the_bot_last_said(engine):
    assert reply(engine, "delivery time", "yes") == "faq/express"
    assert reply(engine, "delivery time", "no") == "faq/decline"
    assert reply(engine, "opening hours", "yes please") is None
    assert reply(engine, "yes please") is None


def test_a_story_says_which_of_two_things_the_talk_goes_on_with():
    advice = Answer("faq/soft", ("Almonds are too hard. Go for the pecans.",))
    said = Turn("user", "anything soft?"), Turn("bot", advice.texts[0], advice.key)
    taught = [
        Example(said[0].text, advice.key),
        Example("how much?", "faq/price_pecans", said, True),
    ]
    engine, _ = train_engine([*shop.answers(), advice], shop.examples() + taught, WITHOUT_DUA)
    confidences = engine.rank("where are they from?", said).confidences
    assert confidences[engine.places["faq/origin_pecans"]] >= Options.threshold


@pytest.mark.parametrize("joint", [" and ", "? ", ", "])
def test_two_questions_get_the_answer_to_one(engine, joint):
    text = f"how much are walnuts{joint}where do pecans come from?"
    model = SelectorModel(engine, Bank(engine.keys, {}, Fallback(), []))
    [answer] = model.reply(text, (), Options.threshold, converses=False).answers
    assert answer.key in ("faq/price_walnuts", "faq/origin_pecans")


@pytest.mark.parametrize("text", NONSENSE)
def test_nonsense_is_refused(engine, text):
    assert reply(engine, text) is None
    assert reply(engine, "do you sell walnuts?", text) is None


def test_an_example_gets_its_answer_unless_it_is_listed_under_several():
    odd = [Example("Price of pecans now", "faq/hours"), Example("both", "faq/hours")]
    odd += [Example("both", "faq/returns"), Example("story text", "faq/hours", from_story=True)]
    engine, _ = train_engine(shop.answers(), shop.examples() + odd, WITHOUT_DUA)
    assert reply(engine, "PRICE OF PECANS NOW?") == "faq/hours"
    assert not any(map(engine.verbatim.answer_to, ["both", "story text", "how much is it?"]))


@pytest.mark.parametrize("encoder", ["auto", "none"])
@pytest.mark.parametrize("each", [1, 4])
@pytest.mark.parametrize("size", [1, 2])
def test_tiny_banks(size, each, encoder):
    answers = shop.answers()[:size]
    examples = [Example(text, a.key) for a in answers for text in shop.BANK[a.key][1][:each]]
    engine, _ = train_engine(answers, examples, Options(encoder=encoder))
    assert reply(engine, "so when are you open today") == "faq/hours"
    assert [reply(engine, text) for text in NONSENSE] == [None] * len(NONSENSE)


def test_a_response_with_no_examples_is_found_by_its_text():
    answers = [*shop.answers(), Answer("faq/parking", ("You can park your car behind the shop.",))]
    engine, _ = train_engine(answers, shop.examples(), WITHOUT_DUA)
    assert reply(engine, "where can I park my car?") == "faq/parking"


def test_the_report_gives_each_scorer_and_what_to_expect():
    report = "\n".join(train_engine(shop.answers(), shop.examples(), WITHOUT_DUA)[1])
    for part in ("relevance", "lexical", "meaning", "weight", "Expected accuracy", "answer rate"):
        assert part in report


@given(st.text(), st.lists(st.text(), max_size=3))
def test_any_text_gets_probabilities(with_dua, text, earlier):
    history = (*shop.exchange("walnuts?", "faq/stock_walnuts"), *(Turn("user", t) for t in earlier))
    confidences = with_dua.rank(text, history).confidences
    assert (confidences >= 0).all() and confidences.sum() <= 1 + 1e-6


def test_a_saved_engine_ranks_the_same(with_dua, tmp_path):
    storage.write(with_dua, tmp_path / "m")
    asked = "how much?", shop.exchange("do you sell pecans?", "faq/stock_pecans")
    loaded = storage.read(tmp_path / "m", "m")
    assert np.array_equal(loaded.rank(*asked).confidences, with_dua.rank(*asked).confidences)


def test_the_first_stage_answers_if_dua_fails(with_dua, monkeypatch, caplog):
    def fail(*_):
        raise RuntimeError("CUDA out of memory")

    monkeypatch.setattr(NeuralModel, "score", fail)
    engine = replace(with_dua)
    for _ in range(2):
        assert reply(engine, "do you sell pecans?", "how much is it?") == "faq/price_pecans"
    assert caplog.text.count("CUDA out of memory") == 1


@pytest.mark.parametrize(
    "option",
    [{"threshold": 50}, {"dua": "maybe"}, {"device": "gpu"}, {"epochs": 0}, {"encoder": 1}],
)
def test_a_bad_option_is_named(option):
    with pytest.raises(DUAError, match=f"`{next(iter(option))}` is .* Set it to"):
        Options(**option)


def test_a_bank_past_the_limit_is_refused():
    with pytest.raises(DUAError, match="too many"):
        train_engine([Answer(f"faq/{i}") for i in range(50_001)], [], Options())


@pytest.mark.parametrize(
    "questions",
    [[], ["how much are {}?"], ["how much are {}?", "how much is it?"], ["how much is it?"]],
)
def test_follow_ups_however_the_examples_are_written(questions):
    names = ["walnuts", "almonds", "pecans"]
    keys = ["faq/hours", *(f"faq/{topic}_{name}" for topic in ("stock", "price") for name in names)]
    stories = [
        [(f"do you sell {name}?", f"faq/stock_{name}"), ("how much is it?", f"faq/price_{name}")]
        for name in names
    ]
    examples = [e for e in shop.examples(stories) if e.key in keys]
    examples = [e for e in examples if e.from_story or "price" not in e.key]
    examples += [Example(q.format(name), f"faq/price_{name}") for name in names for q in questions]
    engine, _ = train_engine([a for a in shop.answers() if a.key in keys], examples, WITHOUT_DUA)
    for name in names:
        assert reply(engine, f"have you got {name}?", "how much is it?") == f"faq/price_{name}"
    assert reply(engine, "how much is it?") is None


def test_a_hurried_bot_with_several_spellings_and_unlike_wordings():
    bank = {
        "kayak_price": ["how much is a kayak", "kayak price", "what does it cost to rent a kayak?"],
        "kayak_age": ["how old do you have to be to kayak", "can kids use the kayaks"],
        "kayak_info": ["do you have kayaks", "tell me about the kayaks", "I want to rent a kayak"],
        "sup_price": ["how much is a paddle board", "paddleboard cost", "SUP price"],
        "sup_age": ["age limit for paddle boards", "can children go on a paddle board"],
        "sup_info": ["got any paddle boards?", "tell me about paddle boards", "do you rent SUPs"],
        "sup_pump": ["does the paddle board have a pump", "how do I inflate it"],
        "damage": ["what if I break something", "who pays for damage"],
        "insurance": ["do you offer insurance", "how much is insurance"],
        "decline": ["no thanks", "no"],
    }
    offer = (Turn("bot", "You pay. Want to hear about insurance?", "damage"),)
    examples = [Example(text, key) for key, texts in bank.items() for text in texts]
    examples += [Example("yes", "insurance", offer, True), Example("no", "decline", offer, True)]
    engine, _ = train_engine([Answer(key) for key in bank], examples, WITHOUT_DUA)

    def best(text, history):
        confidences = engine.rank(text, history).confidences
        return engine.keys[confidences.argmax()] if confidences.max() >= 0.6 else None

    def asked(text):
        return Turn("user", text), Turn("bot", "We do.", best(text, ()))

    assert best("how old do I have to be", asked("any paddleboards?")) == "sup_age"
    assert best("how much is it?", asked("do you rent SUPs?")) == "sup_price"
    assert best("how can I inflate it", ()) == "sup_pump"
    assert [best(text, offer) for text in ("yes please", "nope")] == ["insurance", "decline"]
