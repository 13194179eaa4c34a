"""The shipped bots, through the real `rasa train` and `rasa shell`."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from click.testing import CliRunner

from benchmarks.servers import free_port
from rasa_dua.cli import app
from rasa_dua.components.replies import choices_in
from rasa_dua.evaluation.bot import TrainedBot
from rasa_dua.evaluation.explanation import Explanation
from tests.bots import Bot, rasa
from tests.commands import result_of

ROOT = Path(__file__).parent.parent / "example_bot"
SCRIPTS = {
    "en": SimpleNamespace(
        folder=ROOT,
        walnuts=["do you sell walnuts?", "how much is it?"],
        almonds=["do you have almonds?", "how much is it?"],
        prices=["A 250 g bag of walnuts costs $8.50.", "A 250 g bag of almonds costs $7.20."],
        nonsense=["what is the capital of Peru?", "sdfkj wqeoiu", "q", "?!"],
        person="can I talk to a human?",
        torn="how much is the butter?",
        both="how much are the pecans and the hazelnuts?",
    ),
    "zh": SimpleNamespace(
        folder=ROOT / "zh",
        walnuts=["你们卖核桃吗？", "多少钱？"],
        almonds=["有杏仁吗", "多少钱？"],
        prices=["核桃一份500克，38元。", "杏仁一份500克，42元。"],
        nonsense=["秘鲁的首都是哪里？", "囧槑烎氼", "sdfkj wqeoiu", "q", "？！"],
        person="我想找人工",
        torn="多少钱？",
        both="碧根果和榛子多少钱？",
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


def test_what_the_shop_lacks_gets_no_neighbours_answer(project):
    talks = {
        "en": [["how much is walnut oil?"], ["Do you do repairs?", "how long does that take?"]],
        "zh": [["杏仁露多少钱"], ["核桃多少钱", "有榴莲吗", "多少钱"]],
    }
    for talk in talks["en" if project.sorry.isascii() else "zh"]:
        assert choices_in(project.bot.chat(*talk)[1], "answers") == [], talk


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


def test_the_bank_has_no_findings(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    assert result_of("test", "--bank")["findings"] == []


def test_explain_agrees_with_the_served_bot(project):
    bot, [ask, follow_up] = TrainedBot.open(project.folder / "models"), project.walnuts
    talks = (
        [ask, project.nonsense[0], follow_up],
        [project.both, follow_up],
        [project.torn],
        [project.torn, "2"],
        [project.torn, "none of these"],
        [f"{ask} {project.nonsense[0]}", follow_up],
    )
    for talk in talks:
        reply, (_, parsed) = bot.talk(talk).reply, project.bot.chat(*talk)
        assert reply.answers == choices_in(parsed, "answers"), talk
        assert reply.options == choices_in(parsed, "options"), talk


def test_explain_shows_the_parts_and_the_items(project):
    it = Explanation.of(TrainedBot.open(project.folder / "models").talk([project.both]))
    parts = [part for part in it.parts if part.use == "answered"]
    assert [part.choices[0] for part in parts] == it.answers and len(parts) == 2
    assert all(part.depth and part.choices[0].item in part.text for part in parts)
    assert {item.label for item in it.items} == {answer.item for answer in it.answers}


def test_it_hands_over_on_request_or_after_two_refusals(project):
    def hands_over(*messages):
        return any(r.get("custom") == {"hand_over": True} for r in project.bot.talk(*messages)[0])

    one, another = project.nonsense[:2]
    assert hands_over(project.person) and hands_over("/track_order", project.person)
    assert hands_over(one, another) and hands_over(one, project.torn, "none of these")
    assert not hands_over(one) and not hands_over(one, project.torn)
    assert not hands_over(one, project.walnuts[0], another) and not hands_over(one, another, one)
    assert project.bot.says(one, another, *project.walnuts) == project.prices[0]


def test_the_form_still_works(project):
    assert "A-1234" in project.bot.says("/track_order", "A-1234")
