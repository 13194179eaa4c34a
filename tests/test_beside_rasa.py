"""What the components do to Rasa's cache, tracker and process."""

import json
import warnings
from pathlib import Path
from unittest import mock

import pytest
from rasa.model_training import train_nlu
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.validator import Validator

from rasa_dua.components import fingerprint, patches
from tests import shop
from tests.bots import DUA, RELEVANCE, Bot, edit, train_project, write_project

POLICY = {"name": "rasa_dua.DUAPolicy"}


@pytest.fixture(autouse=True)
def in_the_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def train_only_nlu(folder):
    return train_nlu("config.yml", "data/nlu.yml", "models")


@pytest.mark.parametrize(
    ("train", "components"),
    [(train_project, ["RelevanceResponseSelector", "DUAPolicy"]), (train_only_nlu, ["Relevance"])],
)
def test_another_language_retrains(tmp_path, capsys, train, components):
    def retrained():
        train(tmp_path)
        output = capsys.readouterr().out
        return [name for name in components if name in output]

    write_project(tmp_path, [RELEVANCE])
    edit(tmp_path / "config.yml", lambda config: config["policies"].append(POLICY))
    assert [retrained(), retrained()] == [components, []]
    edit(tmp_path / "config.yml", lambda config: config.update(language="zh"))
    assert retrained() == components


def test_finetuning_is_never_restored_from_the_cache(tmp_path, capsys):
    first = train_project(write_project(tmp_path, [RELEVANCE])).model
    for _ in range(2):
        capsys.readouterr()
        train_project(tmp_path, model_to_finetune=first)
        assert "RelevanceResponseSelector" in capsys.readouterr().out


def test_shipped_files_and_library_versions_are_in_the_fingerprint(tmp_path, monkeypatch):
    monkeypatch.setattr(fingerprint, "PACKAGE", tmp_path)
    seen = {fingerprint.fingerprint({})}
    for weights in (b"old", b"new"):
        (tmp_path / "matcher.npz").write_bytes(weights)
        seen.add(fingerprint.fingerprint({}))
    monkeypatch.setattr(fingerprint.metadata, "version", lambda name: "0")
    assert len({*seen, fingerprint.fingerprint({})}) == 4


def test_with_no_domain_any_intents_payload_is_rasas(tmp_path):
    bot = Bot(train_only_nlu(write_project(tmp_path, [RELEVANCE])))
    parsed = bot.parse('/confirm_order{"id":"7"}')
    assert (parsed["intent"]["name"], parsed["entities"][0]["value"]) == ("confirm_order", "7")
    assert bot.parse("/faq/hours")["intent"]["full_retrieval_intent_name"] == "faq/hours"
    as_text = bot.parse("/:042 opening hours")["response_selector"]["default"]["response"]
    assert as_text["intent_response_key"] == "faq/hours"


def test_thirty_retrieval_intents_keep_a_message_small(tmp_path):
    bank = {
        f"department_{i}/question_{j}": (f"Answer {j} of desk {i}.", [f"desk{i} form{j}"])
        for i in range(30)
        for j in range(10)
    }
    bot = Bot(train_only_nlu(write_project(tmp_path, [RELEVANCE], bank=bank, stories=[])))
    parsed = bot.parse("desk7 form3")
    assert parsed["intent"]["full_retrieval_intent_name"] == "department_7/question_3"
    assert parsed["response_selector"].keys() == {
        "all_retrieval_intents",
        "default",
        "department_7",
    }
    assert all(len(json.dumps(bot.parse(text))) < 5000 for text in ("desk7 form3", "Peru?"))


def test_false_alarms_are_silenced_only_while_our_project_is_read(tmp_path):
    def alarms():
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            filters = list(warnings.filters)
            importer = TrainingDataImporter.load_from_config("config.yml", "domain.yml", ["data"])
            Validator.from_importer(importer).verify_nlu()
            assert warnings.filters == filters
        return [str(alarm.message) for alarm in caught if alarm.category is UserWarning]

    yes = [[("hello", "greet"), ("yes", key)] for key in ("greet", "faq/hours")]
    write_project(tmp_path, [DUA], stories=[*shop.STORIES, *yes])
    importers = [{"name": "rasa_dua.DUAImporter"}]
    edit(tmp_path / "config.yml", lambda config: config.update(importers=importers))
    assert alarms() == []
    edit(tmp_path / "config.yml", lambda config: config.pop("importers"))
    assert any("full retrieval intent" in alarm for alarm in alarms())


def test_only_our_models_are_packed_our_way(tmp_path, monkeypatch, recwarn):
    monkeypatch.setattr(patches, "replacing", mock.Mock(wraps=patches.replacing))
    for calls, component in enumerate([{"name": "KeywordIntentClassifier"}, RELEVANCE]):
        recwarn.clear()
        assert Path(train_only_nlu(write_project(tmp_path, [component]))).exists()
        assert patches.replacing.call_count == calls
        assert any("a response selector" in str(w.message) for w in recwarn) == (not calls)
