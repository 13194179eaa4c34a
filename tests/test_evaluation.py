"""`rasa-dua test` and `rasa-dua explain`."""

import json
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pytest
import yaml

from rasa_dua.evaluation.bot import TrainedBot
from rasa_dua.text import stem
from tests.bots import DUA, train_project, write_project
from tests.commands import error_of, result_of, run
from tests.corpus import write_log

MARKUP = "<script>alert(1)</script> 核桃 &amp;"
STORIES = {
    "context": [
        ("do you sell pecans?", "faq/stock_pecans"),
        ("what's it cost", "faq/price_pecans"),
    ],
    "refusal": [("what is the capital of Peru?", "nlu_fallback")],
    "any response": [("many thanks to you", "chitchat")],
    MARKUP: [(MARKUP, "nlu_fallback"), ("when are you open?", "faq/returns")],
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Its DUA starts from a model of a corpus."""
    folder = tmp_path_factory.mktemp("bot")
    log, start = write_log(folder / "log.jsonl", 40), folder / "start"
    data = "--train", log, "--dev", log, "--out", start
    result_of("corpus", "train", "--model", "dua", *data, "--epochs", 1, "--hidden", 9)
    write_project(folder, [{**DUA, "dua": True, "epochs": 1, "start_from": str(start)}])
    train_project(folder)
    (start / "model.npz").unlink()

    def steps(turns):
        for text, key in turns:
            yield {"intent": key, "user": text}
            yield {"action": "utter_faq" if "/" in key else "utter_sorry"}

    stories = [{"story": name, "steps": [*steps(turns)]} for name, turns in STORIES.items()]
    (folder / "tests").mkdir()
    (folder / "tests/test_it.yml").write_text(yaml.safe_dump({"stories": stories}))
    return folder


@pytest.fixture(autouse=True)
def in_project(project, monkeypatch):
    monkeypatch.chdir(project)


def text_of_page(path):
    """It must also run no script and load nothing."""
    parser, texts = HTMLParser(), []

    def check(tag, attributes):
        assert (
            tag not in ("script", "link", "img") and not {"src", "href"} & dict(attributes).keys()
        )

    parser.handle_starttag, parser.handle_data = check, texts.append
    parser.feed(path.read_text(encoding="utf-8"))
    return "".join(texts)


def test_a_model_of_a_corpus_is_the_starting_point(project):
    dua = TrainedBot.open(project / "models").selector.dua
    assert dua.settings.hidden == 9 and {"littl", "walnut"} <= dua.vocabulary.ids.keys()


def test_it_replays_stories_and_reports(project):
    result = result_of("test")
    assert (result["turns"], result["accuracy"], result["answer_rate"]) == (6, 5 / 6, 4 / 6)
    [failure] = result["failures"]
    assert (failure["expected"], failure["given"]) == ("faq/returns", "faq/hours")
    assert {"relevance", "lexical", "meaning", "dua", "fused"} <= result["scorers"].keys()
    assert result["groups"]["faq"]["R@1"] == 2 / 3
    page = text_of_page(project / "results/dua.html")
    assert page.count(MARKUP) == 2 and "now: threshold 0.6" in page


def test_it_fails_a_job_below_an_accuracy():
    result = run("test", "--min-accuracy", 0.9)
    assert result.exit_code == 3
    assert "expected faq/returns, got faq/hours" in result.stdout


def test_a_sheet_of_cases_is_counted_by_verdict(project, tmp_path):
    (tmp_path / "cases.csv").write_text(
        "message,expected,earlier\n"
        "how much is it?,price_pecans,do you sell pecans?\n"
        "what is the capital of Peru?,out_of_scope,\n"
        f"{MARKUP},hours,\n"
        "when are you open?,returns,\n"
        "when are you open?,,\n",
        "utf-8",
    )
    result = result_of("test", tmp_path / "cases.csv")
    assert [result[name] for name in ("right", "asked", "refused", "false")] == [2, 0, 1, 2]
    assert [failure["story"][-6:] for failure in result["failures"]] == [
        "line 4",
        "line 5",
        "line 6",
    ]
    page = text_of_page(project / "results/dua.html")
    assert MARKUP in page and "1 refused" in page and "2 false" in page


def test_a_threshold_is_tried_against_the_models_own():
    result = run("test", "--threshold", 1, "--against", "models", "--max-broken", 0)
    assert result.exit_code == 3
    assert 'Broken: context\n  user: "do you sell pecans?"' in result.stdout
    assert "got no answer; before, faq/price_pecans" in result.stdout
    assert result_of("explain", "when do you open up", "--threshold", 1)["decision"] == "refused"


def test_a_model_against_itself_changes_nothing(tmp_path):
    turns = [("faq/hours", "when are you open?"), ("faq/returns", "what is a quasar?")] * 30
    stories = [
        {"story": f"s{number}", "steps": [{"intent": intent, "user": text}]}
        for number, (intent, text) in enumerate(turns)
    ]
    (tmp_path / "stories.yml").write_text(json.dumps({"stories": stories}))
    result = result_of("test", tmp_path, "--against", "models")["against"]
    assert (result["right"], result["fixed"], result["broken"]) == (30, [], [])


def test_a_format_1_model_is_compared(project, tmp_path):
    old = Path(__file__).parent / "saved/format_1/relevance_selector.tar.gz"
    (tmp_path / "cases.csv").write_text(
        "message,key\nwhen are you open?,hours\nwhen can I visit,hours"
    )
    result = result_of("test", tmp_path, "--against", old, "--threshold", 0, "--max-broken", 0)
    [fixed] = result["against"]["fixed"]
    assert (fixed["given"], fixed["before"]["verdict"]) == ("faq/hours", "refused")
    assert "1 fixed, 0 broken" in text_of_page(project / "results/dua.html")


def test_explain_finds_the_turn_that_names_the_subject(project):
    messages = f"thanks {MARKUP}", "do you sell pecans?", "how much is it?"
    result = result_of("explain", *messages, "--html", "why.html")
    best, weights = result["candidates"][0], [turn["weight"] for turn in result["turns"]]
    assert result["answer"] == best["key"] == "faq/price_pecans"
    assert sum(best["shares"].values()) == pytest.approx(1)
    assert result["nearest"][0]["key"].startswith("faq/price")
    assert sum(weights) == pytest.approx(best["confidence"])
    assert min(weights[-3:]) > 0.05 > abs(weights[0])
    page = text_of_page(project / "why.html")
    assert MARKUP in page and "Self-matching attention" in page


def test_heat_maps_have_each_turns_own_words(project):
    inspector, conversation, *_ = TrainedBot.open(project / "models").talk(
        ["hi", "do you sell pecans?", "price?"]
    )
    maps, dua = inspector.heat_maps(conversation), inspector.dua
    assert sum(maps.turn_weights) == pytest.approx(1, abs=1e-3)

    def vectors(texts):
        return dua.weights["embedding.weight"][dua.vocabulary.encode(map(stem, texts))]

    for attention, words, _ in maps.turns:
        assert attention.values.sum(1) == pytest.approx(np.ones(len(attention.rows)), abs=1e-3)
        expected = vectors(words.rows) @ vectors(words.columns).T
        assert words.values == pytest.approx(expected, abs=1e-2)


def test_a_missing_or_damaged_model_is_named(project, tmp_path):
    assert "Run `rasa train`" in error_of("explain", "hi", "--model", tmp_path)
    whole = next((project / "models").iterdir()).read_bytes()
    (tmp_path / "cut.tar.gz").write_bytes(whole[: len(whole) // 2])
    assert "cut.tar.gz' is damaged" in error_of("test", "--model", tmp_path)


def test_stories_without_texts_are_an_error(tmp_path):
    (tmp_path / "s.yml").write_text("stories:\n- story: a\n  steps:\n  - intent: greet\n")
    assert "no story with a user's text" in error_of("test", "--stories", tmp_path)


def test_a_misspelt_key_is_the_storys_mistake(tmp_path):
    (tmp_path / "s.yml").write_text(
        "stories:\n- story: a\n  steps:\n  - {intent: faq/hour, user: a}"
    )
    assert "Did you mean `faq/hours`" in error_of("test", "--stories", tmp_path)
