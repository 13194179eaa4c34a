"""An existing bot in which only the selector's name has changed."""

import io
import json
import tarfile
from contextlib import redirect_stdout
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest
from rasa.shared.exceptions import InvalidConfigException

from tests import shop
from tests.bots import DUA, FEATURES, RELEVANCE, SORRY, Bot, edit, train_project, write_project

CLASSIFIER = {"name": "LogisticRegressionClassifier"}
HOURS, THANKS = (shop.BANK[key][0] for key in ("faq/hours", "chitchat/thanks"))
PERU = "what is the capital of Peru?"
MORE = {
    "faq/card": ("We take all cards.", ["card"]),
    "faq/card_delivery": ("Gift cards come by post.", ["card delivery"]),
    "faq/install": ("在应用商店下载。", ["怎么安装 shop app"]),
    "faq/phone": ("Call us.", ["can I phone you", "telephone number"]),
    "faq/complaint": ("Call us.", ["I want to complain", "this is a complaint"]),
    "faq/map": ("-", ["show me a map", "where is the [Leeds](city) branch"]),
    "faq/local": ("-", ["is there a shop in [York](city)", 'a shop in [Hull]{"entity": "city"}?']),
    "faq/menu": ("-", ["show the menu", "list my choices"]),
}
RESPONSES = {
    "utter_faq/map": [{"custom": {"map": "leeds"}}],
    "utter_faq/local": [
        {
            "text": "Yes, in {city}.",
            "condition": [{"type": "slot", "name": "city", "value": "York"}],
        },
        {"text": "Ask on Slack.", "channel": "slack"},
        {"text": "Not there."},
    ],
    "utter_faq/menu": [
        {"text": text, "buttons": [{"title": "Hours", "payload": "/faq/hours"}]}
        for text in ("Pick one.", "Choose one.")
    ],
}


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    """Rasa's suggested components, with a selector for each retrieval intent."""
    rasas = {
        "epochs": 100,
        "constrain_similarities": True,
        "scale_loss": False,
        "random_seed": None,
    }
    pipeline = [
        *FEATURES,
        {
            "name": "DIETClassifier",
            "epochs": 25,
            "random_seed": 1,
            "number_of_transformer_layers": 0,
        },
        {"name": "RegexEntityExtractor"},
        *({**DUA, **rasas, "retrieval_intent": name} for name in ("faq", "chitchat")),
        {"name": "FallbackClassifier", "threshold": 0.3, "ambiguity_threshold": 0.1},
    ]
    pipeline[2]["entity_recognition"] = False
    folder = tmp_path_factory.mktemp("bot")
    write_project(folder, pipeline, fallback="response", stories=[], bank=shop.BANK | MORE)
    two_stage = "action_two_stage_fallback"
    asking = [{"intent": "nlu_fallback"}, {"action": two_stage}, {"active_loop": two_stage}]
    city = {"type": "text", "mappings": [{"type": "from_entity", "entity": "city"}]}
    hello = {"story": "hello", "steps": [{"intent": "greet"}, {"action": "utter_greet"}]}
    cities = {"lookup": "city", "examples": "- York\n- Hull\n"}
    edit(folder / "config.yml", lambda c: c["policies"].append({"name": "TEDPolicy", "epochs": 1}))
    edit(folder / "domain.yml", lambda d: d.update(entities=["city"], slots={"city": city}))
    edit(
        folder / "data/nlu.yml",
        lambda d: (d["responses"].update(RESPONSES), d["nlu"].append(cities)),
    )
    edit(folder / "data/stories.yml", lambda d: d.update(stories=[hello]))
    edit(folder / "data/stories.yml", lambda d: d["rules"].append({"rule": "ask", "steps": asking}))
    with redirect_stdout(io.StringIO()) as log:
        model = train_project(folder).model
    return SimpleNamespace(folder=folder, model=model, log=log.getvalue(), bot=Bot(model))


def test_rasas_options_are_accepted_with_a_line(old):
    assert "have no effect here: constrain_similarities, scale_loss\n" in old.log


def test_selectors_share_one_model(old):
    with tarfile.open(old.model) as archive:
        assert sum(name.endswith("model.npz") for name in archive.getnames()) == 1
    first, second = (old.bot.component(f"DUAResponseSelector{place}") for place in (4, 5))
    assert first.model is second.model
    assert [old.bot.says(text) for text in ("opening hours?", "thanks to you")] == [HOURS, THANKS]


def test_a_selector_that_shared_trains_its_own_once_it_is_first(tmp_path):
    selectors = [{**RELEVANCE, "retrieval_intent": name} for name in ("faq", "chitchat")]
    Bot.of(tmp_path, selectors)
    assert Bot.of(tmp_path, selectors[1:]).says("thanks") == THANKS


def test_yes_under_two_stage_fallback_gets_the_rejected_answer(old):
    replies, parsed = old.bot.chat("how much is it?")
    rejected = parsed["response_selector"]["faq"]["response"]["intent_response_key"]
    assert replies == ["Did you mean 'faq'?"]
    assert old.bot.says("how much is it?", "/faq") == shop.BANK[rejected][0]
    assert old.bot.says("how much is it?", "/out_of_scope", "opening hours") == HOURS


def test_every_kind_of_response_is_given(old):
    assert old.bot.says("is there a shop in York") == "Yes, in York."
    assert old.bot.says("is there a shop in Hull") == "Not there."
    assert old.bot.chat("show me a map")[0][0]["custom"] == {"map": "leeds"}
    assert old.bot.says("show the menu") in ("Pick one.", "Choose one.")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Card", "card"),
        ("card delivery?", "card_delivery"),
        ("怎么安装shop app", "install"),
        ("怎么安装shopapp", "install"),
        ("怎么 安装 shop app", "install"),
        ("may I phone you?", "phone"),
        ("I have a complaint", "complaint"),
    ],
)
def test_alike_questions_and_alike_answers_stay_apart(old, text, key):
    assert old.bot.parse(text)["intent"]["full_retrieval_intent_name"] == f"faq/{key}"


def test_only_a_payload_that_names_something_is_a_button(old, recwarn):
    assert [old.bot.says(text) for text in ("/faq/hours", "/chitchat/thanks")] == [HOURS, THANKS]
    assert old.bot.says('/faq/local{"city": "York"}') == "Yes, in York."
    assert old.bot.says("/greet") == "Hello!"
    assert old.bot.says("/:042 what are your opening hours") == HOURS
    assert not [warning for warning in recwarn if "042" in str(warning.message)]


def test_a_list_of_retrieval_intents(tmp_path):
    bank = shop.BANK | {"legal/terms": ("See our terms.", ["terms and conditions"])}
    bot = Bot.of(tmp_path, [{**RELEVANCE, "retrieval_intent": ["faq", "chitchat"]}], bank=bank)
    selections = bot.parse("thanks")["response_selector"]
    assert selections.keys() == {"all_retrieval_intents", "faq", "chitchat"}


def test_before_a_classifier_it_only_ranks(tmp_path, capsys):
    bot = Bot.of(tmp_path, [*FEATURES, RELEVANCE, CLASSIFIER])
    assert "before LogisticRegressionClassifier, so it only ranks" in capsys.readouterr().out
    assert bot.says("when are you open") == bot.says("/faq/hours") == HOURS
    assert bot.says(PERU) not in ("", SORRY)


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"scale_los": True}, "Did you mean `scale_loss`"),
        ({"colour": "red"}, "no option `colour`"),
        ({"device": "gpu"}, "Did you mean `cuda`"),
        ({"dua": "atuo"}, "Did you mean `auto`"),
        ({"device": "cuda:63"}, "no such GPU"),
        ({"retrieval_intent": ["faq", "chichat"]}, "Did you mean `chitchat`"),
        ({"start_from": "nowhere"}, "'nowhere' has no model"),
    ],
    ids=str,
)
def test_a_bad_option_names_the_nearest_right_one(tmp_path, option, message):
    with pytest.raises(InvalidConfigException, match=message):
        Bot.of(tmp_path, [DUA | option])


def test_a_project_of_format_2(tmp_path):
    write_project(tmp_path, [RELEVANCE])
    for name in ("domain.yml", "data/nlu.yml", "data/stories.yml"):
        edit(tmp_path / name, lambda content: content.update(version="2.0"))
    edit(tmp_path / "config.yml", lambda config: config.pop("recipe"))
    assert Bot(train_project(tmp_path).model).says("opening hours") == HOURS


def test_a_bot_with_no_retrieval_intents_and_no_conversations(tmp_path):
    write_project(tmp_path, [DUA], stories=[], bank={"greet": shop.BANK["greet"]})
    edit(tmp_path / "config.yml", lambda c: c["policies"].append({"name": "rasa_dua.DUAPolicy"}))
    edit(tmp_path / "domain.yml", lambda domain: domain.update(intents=["greet"]))
    edit(tmp_path / "data/stories.yml", lambda d: d.update(rules=d["rules"][2:]))
    bot = Bot(train_project(tmp_path).model)
    assert [bot.says(text) for text in ("hello there", PERU)] == ["Hello!", SORRY]


def test_an_archive_that_is_damaged_or_newer_is_refused(tmp_path):
    model = train_project(write_project(tmp_path, [RELEVANCE])).model
    newer = io.BytesIO()
    np.savez(newer, json=np.frombuffer(json.dumps({"format": 3}).encode(), np.uint8))
    for content, message in [(b"PK", "is damaged"), (newer.getvalue(), "format 3.*Upgrade")]:
        with tarfile.open(model) as good, tarfile.open(tmp_path / "bad.tar.gz", "w:gz") as bad:
            for member in good:
                if is_ours := member.name.endswith("model.npz"):
                    member.size = len(content)
                bad.addfile(member, io.BytesIO(content) if is_ours else good.extractfile(member))
        with pytest.raises(InvalidConfigException, match=message):
            Bot(tmp_path / "bad.tar.gz")


def test_an_interrupted_rasa_train_leaves_the_good_model(tmp_path, monkeypatch):
    write_project(tmp_path, [RELEVANCE])
    model = Path(train_project(tmp_path, fixed_model_name="bot").model)
    good = model.read_bytes()
    monkeypatch.setattr(tarfile.TarFile, "add", mock.Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        train_project(tmp_path, fixed_model_name="bot")
    assert [path.read_bytes() for path in model.parent.iterdir()] == [good]
