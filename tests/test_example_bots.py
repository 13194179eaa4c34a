"""The shipped bots, through the real `rasa train` and `rasa shell`."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from click.testing import CliRunner

from benchmarks.servers import free_port
from rasa_dua.cli import app
from tests.bots import Bot, rasa

ROOT = Path(__file__).parent.parent / "example_bot"
SCRIPTS = {
    "en": SimpleNamespace(
        folder=ROOT,
        walnuts=["do you sell walnuts?", "how much is it?"],
        almonds=["do you have almonds?", "how much is it?"],
        prices=["A 250 g bag of walnuts costs $8.50.", "A 250 g bag of almonds costs $7.20."],
        nonsense=["what is the capital of Peru?", "sdfkj wqeoiu", "q", "?!"],
    ),
    "zh": SimpleNamespace(
        folder=ROOT / "zh",
        walnuts=["你们卖核桃吗？", "多少钱？"],
        almonds=["有杏仁吗", "多少钱？"],
        prices=["核桃一份500克，38元。", "杏仁一份500克，42元。"],
        nonsense=["秘鲁的首都是哪里？", "囧槑烎氼", "sdfkj wqeoiu", "q", "？！"],
    ),
}


def read(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


@pytest.fixture(scope="module", params=SCRIPTS)
def project(request, tmp_path_factory):
    script, folder = SCRIPTS[request.param], tmp_path_factory.mktemp("bot") / "project"
    shutil.copytree(script.folder, folder, ignore=shutil.ignore_patterns("models", ".rasa", "zh"))
    log = rasa(folder, "train")
    sorry = read(folder / "domain.yml")["responses"]["utter_default"][0]["text"]
    return SimpleNamespace(
        **vars(script) | {"folder": folder}, log=log, sorry=sorry, bot=Bot(folder / "models")
    )


def test_training_reports_and_gives_no_warning(project):
    assert "6 templates" in project.log
    assert "UserWarning" not in project.log + rasa(project.folder, "data", "validate")


def test_the_shell_holds_the_conversation_offline_with_no_model_cache(project, tmp_path):
    typed = "\n".join([*project.walnuts, *project.almonds, project.nonsense[0], "/stop", "/stop\n"])
    shell = ["shell", "-i", "127.0.0.1", "-p", free_port()]
    screen = rasa(project.folder, *shell, typed=typed, HF_HUB_OFFLINE="1", HF_HOME=str(tmp_path))
    places = [screen.index(text) for text in (*project.prices, project.sorry)]
    assert places == sorted(places)


def test_nonsense_is_refused(project):
    for text in project.nonsense:
        assert project.bot.says(text) == project.sorry, text
        assert project.bot.says(project.walnuts[0], text) == project.sorry, text


def test_the_test_conversations(project):
    right, answered_by = [], set()
    for story in read(project.folder / "tests/test_stories.yml")["stories"]:
        turns = [step for step in story["steps"] if "user" in step]
        _, parsed = project.bot.chat(*(turn["user"] for turn in turns))
        response = parsed["response_selector"]["default"]["response"]
        intent = parsed["intent"].get("full_retrieval_intent_name") or parsed["intent"]["name"]
        items = [entity["item"] for entity in turns[-1].get("entities", [{"item": None}])]
        right.append((intent, [response["item"]]) == (turns[-1]["intent"], items))
        answered_by.add(response["answered_by"])
    assert sum(right) >= 0.9 * len(right)
    assert answered_by == {"dua", "relevance"}


def test_rasa_dua_test_passes_them_too(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    result = CliRunner().invoke(app, ["test", "--min-accuracy", "0.9"])
    assert result.exit_code == 0, result.output


def test_the_form_still_works(project):
    assert "A-1234" in project.bot.says("/track_order", "A-1234")
