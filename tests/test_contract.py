"""What both selectors promise, through real Rasa."""

import json
import tarfile

import numpy as np
import pytest
from rasa.model_training import train_nlu
from rasa.shared.exceptions import InvalidConfigException

from tests import shop
from tests.bots import DUA, RELEVANCE, SORRY, Bot, train_project, write_project

PERU = "which city is Peru's capital?"


@pytest.fixture(scope="module", params=[DUA, RELEVANCE], ids=["dua", "relevance"])
def selector(request):
    return request.param


@pytest.fixture(scope="module")
def model(selector, tmp_path_factory):
    return train_project(write_project(tmp_path_factory.mktemp("bot"), [selector])).model


@pytest.fixture(scope="module")
def bot(model):
    return Bot(model)


def test_the_output_has_response_selectors_format(bot):
    parsed = json.loads(json.dumps(bot.parse("so what do the almonds cost")))
    selections = parsed["response_selector"]
    assert parsed["intent"]["name"] == parsed["intent_ranking"][0]["name"] == "faq"
    assert selections.keys() == {"all_retrieval_intents", "default", "faq", "chitchat"}
    assert selections["all_retrieval_intents"] == ["chitchat", "faq"]
    response, ranking = selections["default"]["response"], selections["default"]["ranking"]
    assert response == {
        "responses": [{"text": "A bag of almonds is $9."}],
        "confidence": ranking[0]["confidence"],
        "intent_response_key": "faq/price_almonds",
        "utter_action": "utter_faq/price_almonds",
        "answered_by": "relevance",
    }
    confidences = [entry["confidence"] for entry in ranking]
    assert len(ranking) == 10 and confidences == sorted(confidences, reverse=True)
    assert all(
        e["intent_response_key"].startswith("chitchat/") for e in selections["chitchat"]["ranking"]
    )


def test_it_sets_ordinary_intents_and_still_ranks_responses(bot):
    replies, parsed = bot.chat("hello there")
    assert replies == ["Hello!"]
    assert len(parsed["response_selector"]["default"]["ranking"]) == 10


def test_it_reads_the_conversation_and_forgets_it_on_restart(bot):
    assert bot.says("do you sell pecans?", "how much is it?") == "A bag of pecans is $14."
    assert bot.says("do you sell pecans?", "/restart", "how much is it?") == SORRY
    assert bot.says("do you sell pecans?", "/session_start", "how much is it?") == SORRY
    assert bot.says("how much is it?") == SORRY


def test_a_button_gives_its_answer_and_names_the_subject(bot):
    assert bot.says("/faq/stock_pecans") == "Yes, we have pecans."
    assert bot.says("/faq/stock_pecans", "how much is it?") == "A bag of pecans is $14."
    assert bot.says('/greet{"product": "almonds"}', "how much is it?") == "A bag of almonds is $9."


def test_abstaining_points_every_policy_away_from_the_rejected_answer(bot):
    replies, parsed = bot.chat(PERU)
    assert replies == [SORRY]
    assert parsed["intent"]["name"] == parsed["intent_ranking"][0]["name"] == "nlu_fallback"
    for name in ("default", "faq", "chitchat"):
        selection = parsed["response_selector"][name]
        assert selection["response"]["utter_action"] == "utter_sorry"
        assert selection["response"]["responses"] == [{"text": SORRY}]
        assert selection["ranking"]


@pytest.mark.parametrize("text", [" ", "🙂", "\x00\x1b", "مرحبا", "zzz " * 100_000], ids=range(5))
def test_odd_messages_are_refused(bot, text):
    assert bot.parse(text)["intent"]["name"] == "nlu_fallback"


def test_the_saved_model_is_plain_data_with_a_format_version(model):
    with tarfile.open(model) as archive:
        files = {m.name.split("/")[-1]: m for m in archive if "rasa_dua" in m.name and m.isfile()}
        assert files.keys() == {"model.npz"}
        arrays = np.load(archive.extractfile(files["model.npz"]), allow_pickle=False)
        assert json.loads(arrays["json"].tobytes())["format"] == 2


def test_retrieval_intent_limits_it_to_its_own_key(selector, tmp_path):
    bot = Bot.of(tmp_path, [{**selector, "retrieval_intent": "faq"}])
    selections = bot.parse("thanks")["response_selector"]
    assert selections.keys() == {"all_retrieval_intents", "faq"}
    assert bot.says("opening hours please") == shop.BANK["faq/hours"][0]


def test_one_selector_for_each_retrieval_intent(selector, tmp_path):
    bot = Bot.of(tmp_path, [{**selector, "retrieval_intent": name} for name in ("faq", "chitchat")])
    assert bot.says("thanks to you") == shop.BANK["chitchat/thanks"][0]
    assert bot.says("opening hours please") == shop.BANK["faq/hours"][0]
    assert bot.says(PERU) == SORRY


def test_an_unknown_retrieval_intent_is_an_error(selector, tmp_path):
    with pytest.raises(InvalidConfigException, match=r"config.yml is 'fqa'.*'faq'"):
        Bot.of(tmp_path, [{**selector, "retrieval_intent": "fqa"}])


def test_a_misspelt_option_is_an_error(selector, tmp_path):
    with pytest.raises(InvalidConfigException, match=r"`treshold`\. Did you mean `threshold`"):
        Bot.of(tmp_path, [{**selector, "treshold": 0.9}])


def test_edits_retrain_and_no_edit_does_not(selector, tmp_path, capsys):
    def retrains():
        train_project(tmp_path)
        return "Expected accuracy" in capsys.readouterr().out

    def edit(file, old, new):
        path = tmp_path / "data" / file
        path.write_text(path.read_text().replace(old, new))

    write_project(tmp_path, [selector])
    assert retrains()
    assert not retrains()
    edit("stories.yml", "how much is it?", "what would that cost?")
    assert retrains()
    edit("nlu.yml", "nine to five", "ten to six")
    assert retrains()


def test_it_trains_without_stories_or_a_domain(selector, tmp_path, monkeypatch):
    monkeypatch.chdir(write_project(tmp_path, [selector]))
    bot = Bot(train_nlu("config.yml", "data/nlu.yml", "models"))
    response = bot.parse("so what do the almonds cost")["response_selector"]["default"]["response"]
    assert response["intent_response_key"] == "faq/price_almonds"
    assert bot.parse(PERU)["intent"]["name"] == "nlu_fallback"
