"""The selectors beside Rasa's own components."""

import asyncio

import pytest
import yaml
from rasa.nlu.test import run_evaluation
from rasa.shared.core.events import ActiveLoop, BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.training_data.message import Message

from tests import shop
from tests.bots import DUA, FEATURES, RELEVANCE, SORRY, Bot, train_project, write_project


def test_relevance_rescues_rasas_selector(tmp_path):
    untrained = {"name": "ResponseSelector", "epochs": 1, "random_seed": 1}
    bot = Bot.of(tmp_path, [*FEATURES, untrained, RELEVANCE])
    replies, parsed = bot.chat("so what do the almonds cost")
    assert replies == ["A bag of almonds is $9."]
    assert parsed["response_selector"]["default"]["response"]["answered_by"] == "relevance"
    assert bot.says("hello") == "Hello!"
    assert "answered_by" not in bot.parse("zzz")["response_selector"]["default"]["response"]


def test_relevance_leaves_a_sure_selector_alone(tmp_path):
    selector = Bot.of(tmp_path, [RELEVANCE]).component("Relevance")
    for confidence, key in [(0.9, "faq/returns"), (0.2, "faq/hours")]:
        earlier = {"response": {"intent_response_key": "faq/returns", "confidence": confidence}}
        message = Message({"text": "opening hours", "response_selector": {"default": earlier}})
        selector.process([message])
        assert message.get("response_selector")["default"]["response"]["intent_response_key"] == key


@pytest.fixture(scope="module")
def after_classifier(tmp_path_factory):
    classifier = {"name": "LogisticRegressionClassifier"}
    pipeline = [*FEATURES, classifier, DUA, {"name": "FallbackClassifier", "threshold": 0.3}]
    return Bot.of(tmp_path_factory.mktemp("bot"), pipeline)


def test_it_works_after_a_classifier(after_classifier):
    assert after_classifier.says("do you sell pecans?", "how much is it?").endswith("$14.")
    assert after_classifier.says("hello") == "Hello!"
    assert after_classifier.says("what is the capital of Peru?") == SORRY


@pytest.mark.parametrize(
    ("claimed", "confidence", "form", "intent"),
    [
        ("greet", 0.9, None, "greet"),
        ("greet", 0.4, None, "faq"),
        ("nlu_fallback", 0.9, None, "faq"),
        ("chitchat", 0.9, None, "faq"),
        ("greet", 0.4, "order_form", "greet"),
    ],
)
def test_whose_intent_stands(after_classifier, claimed, confidence, form, intent):
    events = [UserUttered("pecans?"), BotUttered("We have pecans."), ActiveLoop(form)]
    entities = [{"entity": "size", "value": "large"}]
    given = {"intent": {"name": claimed, "confidence": confidence}, "entities": entities}
    message = Message({"text": "how much is it?", **given})
    tracker = DialogueStateTracker.from_events("user", events)
    after_classifier.component("DUAResponseSelector").process([message], tracker)
    assert (message.get("intent")["name"], message.get("entities")) == (intent, entities)


def test_a_story_with_a_mistyped_intent_is_an_error(tmp_path):
    with pytest.raises(InvalidConfigException, match="faq/huors"):
        Bot.of(tmp_path, [RELEVANCE], stories=[*shop.STORIES, [("open?", "faq/huors")]])


def test_context_on_an_example_teaches_and_rasa_test_nlu_uses_it(tmp_path):
    def nlu(*cases):
        entries = [
            {"intent": key, "examples": [{"text": text, "metadata": {"context": context}}]}
            for context, text, key in cases
        ]
        return yaml.safe_dump({"version": "3.1", "nlu": entries})

    offer = ["delivery time", {"bot": shop.BANK["faq/delivery"][0]}]
    write_project(tmp_path, [DUA], stories=[])
    (tmp_path / "data/context.yml").write_text(nlu((offer, "yes please", "faq/express")))
    bot = Bot(train_project(tmp_path).model)
    assert bot.says("how slow is delivery?", "yes please") == shop.BANK["faq/express"][0]
    assert bot.says("yes please") == SORRY

    cases = [
        (offer[:1], "yes please", "faq/express"),
        (["got any pecans?"], "how much is it?", "faq/price_pecans"),
        ([{"user": "got any almonds?"}], "how much are they?", "faq/price_almonds"),
    ]
    (tmp_path / "test.yml").write_text(nlu(*cases))
    evaluation = run_evaluation(
        str(tmp_path / "test.yml"), bot.agent.processor, disable_plotting=True
    )
    assert asyncio.run(evaluation)["response_selection_evaluation"]["accuracy"] == 1
