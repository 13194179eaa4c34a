"""A catalog, through real Rasa and the real engine."""

import asyncio
import json

import pytest
import yaml
from rasa.core.channels import UserMessage
from rasa.shared.core.events import BotUttered, SlotSet
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.shared.nlu.training_data.message import Message

from rasa_dua.components.importer import DUAImporter
from rasa_dua.components.project import ProjectProvider
from tests import gear
from tests.bots import Bot, edit, rasa, train_project
from tests.commands import result_of, run

PRICE_45 = "The Atlas 45 costs £119.00."


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = gear.write_project(tmp_path_factory.mktemp("bot"))
    train_project(folder, fixed_model_name="first")
    return folder


@pytest.fixture(scope="module")
def bot(project):
    return Bot(project / "models")


def read(folder):
    """What the selector would learn from."""
    config, domain, data = (str(folder / name) for name in ("config.yml", "domain.yml", "data"))
    importer = TrainingDataImporter.load_from_config(config, domain, [data])
    return ProjectProvider({"language": "en", "core_fallback": True}).provide(importer)


def replace_in(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_templates_answer_for_any_item_and_are_not_written_out(bot):
    assert bot.says("how much is the big pack?") == PRICE_45
    assert bot.says("how much is the Atlas 30?", "and the 45?") == PRICE_45
    assert bot.chat("show me the atlas 30")[0][0] == "Here is the Atlas 30, Atlas 30."
    assert bot.says("when are you open?") == gear.HOURS
    assert "Atlas" not in json.dumps(bot.agent.domain.as_dict())


def test_with_no_item_in_hand_the_bot_asks_which(bot):
    assert bot.says("how much is it?") == "Which product do you mean?"
    assert bot.says("how much is it?", "the big pack") == PRICE_45


def test_the_importer_says_what_it_read_added_and_cannot_fill(tmp_path, monkeypatch):
    (faq := tmp_path / "faq.csv").write_text(
        "question,answer\nHow much is the {name}?,£{Cost}\nWhat is JSON?,Like {this}\n", "utf-8"
    )
    (catalog := tmp_path / "catalog.csv").write_text("Name,Price\nNova,5\nOrbit,6\n")
    monkeypatch.setattr("rasa_dua.components.importer._tell_once", (lines := []).append)
    DUAImporter(faq=str(faq), catalog=str(catalog)).get_nlu_data()
    _, added, sheet, warning = lines
    assert sheet == f"'{catalog}': read 2 catalog rows; columns Name, Price."
    assert warning.startswith(f"Warning: '{faq}', line 2: the catalog has no column {{Cost}}")
    assert added.startswith("Added small talk: small_talk/greeting")


def test_the_item_fills_a_slot(bot):
    _, tracker = bot.talk("how heavy is the Atlas 45?", "how much is it?")
    assert tracker.get_slot("item") == "Atlas 45"


@pytest.mark.parametrize(
    "events",
    [
        [BotUttered("I would take the Atlas 45.")],
        [BotUttered("Good choice!", metadata={"item": "Atlas 45"})],
        [BotUttered("Good choice!"), SlotSet("item", "big pack")],
    ],
)
def test_a_custom_action_names_an_item(bot, events):
    _, tracker = bot.talk("when are you open?")
    tracker.update_with_events(events, bot.agent.domain)
    message = UserMessage("how much is it?")
    parsed = asyncio.run(bot.agent.processor.parse_message(message, tracker))
    assert parsed["response_selector"]["faq"]["response"]["item"] == "Atlas 45"


def test_another_extractors_entity_names_an_item(bot):
    message = Message(
        {"text": "how much is it?", "entities": [{"entity": "item", "value": "atlas 45"}]}
    )
    bot.component("DUAResponseSelector").process([message])
    assert [entity["value"] for entity in message.get("entities")] == ["Atlas 45"]


def test_a_story_gives_its_item_and_the_catalog_is_in_the_fingerprint(tmp_path):
    before = read(gear.write_project(tmp_path))
    assert [example.item for example in before.examples if example.item] == ["Atlas 30"]
    replace_in(tmp_path / "catalog.csv", "150.00", "140.00")
    assert read(tmp_path).fingerprint() != before.fingerprint()


@pytest.mark.parametrize(
    ("file", "old", "new", "error"),
    [
        ("faq.csv", "the {name} cost?", "the {nmae} cost?", r"faq.csv', line 3: .*mean {name}"),
        ("data/nlu.yml", "{photo}", "{photos}", r"nlu.yml', utter_info/photo: .*mean {photo}"),
        ("data/stories.yml", "item: atlas 30", "item: atlas 31", "not one item of the catalog"),
    ],
)
def test_a_slip_is_named(tmp_path, file, old, new, error):
    replace_in(gear.write_project(tmp_path) / file, old, new)
    with pytest.raises(InvalidConfigException, match=error):
        read(tmp_path)


def test_a_bot_of_sheets_has_the_small_talk_that_they_lack(tmp_path):
    def small_talk():
        return [key for key in read(tmp_path).bank.keys if key.startswith("small_talk/")]

    gear.write_project(tmp_path)
    assert small_talk() == []
    for file in (tmp_path / "data").iterdir():
        file.unlink()
    replace_in(tmp_path / "faq.csv", "hours,", "hi,Hello!,Welcome.\nhours,")
    assert small_talk() == ["small_talk/goodbye", "small_talk/thanks"]


def test_cases_count_asking_back_and_a_form_that_takes_the_message(project, tmp_path):
    (tmp_path / "cases.csv").write_text(
        "message,expected,item,earlier\n"
        "How much is the Atlas?,price,Atlas 30,\n"
        "the 45,price,Atlas 45,How much is the Atlas?\n"
        "How much is the Atlas 30?,price,Atlas 45,\n"
        "How much is the Atlas 30?,price,Atlas 30,take my order\n"
    )
    result = result_of("test", tmp_path, "-m", project / "models", "--html", tmp_path / "r.html")
    assert [failure["verdict"] for failure in result["failures"]] == ["asked", "false", "refused"]


def test_test_and_explain_show_the_item(project, tmp_path):
    def steps(item):
        first = {"intent": "faq/weight", "user": "how heavy is the Atlas 45?"}
        last = {"intent": "faq/price", "user": "how much is it?", "entities": [{"item": item}]}
        return [first, {"action": "utter_faq"}, last]

    stories = [{"story": item, "steps": steps(item)} for item in ("Atlas 45", "Atlas 30")]
    (tmp_path / "s.yml").write_text(yaml.safe_dump({"stories": stories}))
    model = "--model", project / "models"
    said = run("test", *model, "--stories", tmp_path, "--html", tmp_path / "r.html").stdout
    assert "expected faq/price (Atlas 30), got faq/price (Atlas 45)" in said and "3 of 4" in said
    result = result_of("explain", *model, "how heavy is the Atlas 45?", "how much is it?")
    assert (result["answer"], result["item"]) == ("faq/price", "Atlas 45")
    assert result["candidates"][0]["key"] == "faq/price"


def test_the_selector_reads_logs_and_retrains_when_they_change(tmp_path, capsys):
    def train_on(*texts):
        turns = [{"speaker": s, "text": t} for s, t in zip(("user", "bot"), texts, strict=True)]
        log.write_text(json.dumps({"turns": turns}))
        train_project(tmp_path)
        return capsys.readouterr().out

    log = gear.write_project(tmp_path) / "chats.jsonl"
    options = {"conversations": str(log), "encoder": "none"}
    edit(tmp_path / "config.yml", lambda config: config["pipeline"][0].update(options))
    assert "label 0 questions" in train_on("are you there?", "I am.")
    assert "label 1 question" in train_on("when do you shut?", gear.HOURS)


def test_finetuning_takes_new_items(project, tmp_path):
    replace_in(gear.write_project(tmp_path) / "catalog.csv", "Storm Jacket", "Gale Jacket")
    tuned = train_project(tmp_path, model_to_finetune=str(project / "models/first.tar.gz"))
    assert Bot(tuned.model).says("how much is the gale jacket?") == "The Gale Jacket costs £150.00."


def test_cross_validation_trains_nlu_models_and_fills_the_templates(tmp_path):
    gear.write_project(tmp_path)
    more = "- let me see the {name}\n- a photo of the {name}\n"
    edit(
        tmp_path / "data/nlu.yml",
        lambda d: d["nlu"].append({"intent": "info/photo", "examples": more}),
    )
    rasa(tmp_path, "test", "nlu", "--cross-validation", "--folds", "2", "--no-plot")
    report = json.loads((tmp_path / "results/intent_report.json").read_text())
    assert report["info"]["recall"] > 0
