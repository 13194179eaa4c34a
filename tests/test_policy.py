"""`DUAPolicy`, through real Rasa."""

import json
import random
import tarfile

import pytest
import yaml
from click.testing import CliRunner
from rasa.shared.exceptions import InvalidConfigException

from rasa_dua.cli import app
from tests import shop
from tests.bots import DUA, SORRY, Bot, edit, train_project, write_project
from tests.commands import result_of

POLICY = {"name": "rasa_dua.DUAPolicy"}
WHICH_SIZE, WHICH_DAY = "Which size would you like?", "Which day suits you?"
STORIES = [
    [
        "user:I want to order a gift box",
        f"bot:{WHICH_SIZE}",
        "user:the large one",
        "bot:Large it is.",
    ],
    ["user:can I order a present?", f"bot:{WHICH_SIZE}", "user:small please", "bot:Small it is."],
    ["user:book me a tasting", "bot:Gladly.", f"bot:{WHICH_DAY}", "user:yes", "bot:Any day, then."],
    ["user:do you have a newsletter?", "bot:Shall I sign you up?", "user:yes", "action:utter_done"],
    ["user:take my address", "action:address_form", "active_loop:address_form"],
]


def write_stories(folder, stories):
    steps = [[dict([step.split(":", 1)]) for step in story] for story in stories]
    content = {"stories": [{"story": f"e{i}", "steps": s} for i, s in enumerate(steps)]}
    (folder / "data/end_to_end.yml").write_text(yaml.safe_dump({"version": "3.1", **content}))


@pytest.fixture(scope="module", params=["rule", "response"])
def both(request, tmp_path_factory):
    """The selector answers questions; what it refuses goes to the policy, then to the fallback."""
    folder = write_project(tmp_path_factory.mktemp("bot"), [DUA], fallback=request.param)
    write_stories(folder, STORIES)
    policies = [{"name": "MemoizationPolicy"}, POLICY]
    edit(folder / "config.yml", lambda config: config["policies"].extend(policies))

    def add_form(domain):
        asked = {"active_loop": "address_form", "requested_slot": "address"}
        mapping = {"type": "from_text", "conditions": [asked]}
        domain["slots"] = {"address": {"type": "text", "mappings": [mapping]}}
        domain["forms"] = {"address_form": {"required_slots": ["address"]}}
        domain["responses"]["utter_ask_address"] = [{"text": "Where to?"}]
        domain["responses"]["utter_done"] = [{"text": "You are on the list."}]
        domain["intents"].append("ship")

    edit(folder / "domain.yml", add_form)
    steps = [{"intent": "ship"}, {"action": "address_form"}, {"active_loop": "address_form"}]
    edit(folder / "data/stories.yml", lambda d: d["rules"].append({"rule": "ship", "steps": steps}))
    return Bot(train_project(folder).model)


def test_it_follows_its_stories_in_new_words(both):
    assert both.says("I'd like to order a gift") == WHICH_SIZE
    assert both.says("I'd like to order a gift", "a large one please") == "Large it is."


def test_it_says_several_things_and_then_listens(both):
    assert both.chat("please book a tasting")[0] == ["Gladly.", WHICH_DAY]


def test_the_same_word_is_answered_from_the_conversation(both):
    assert both.says("book me a tasting", "yes") == "Any day, then."
    assert both.says("is there a newsletter?", "yes") == "You are on the list."


def test_it_abstains_and_picks_up_after_the_fallback(both):
    assert both.says("what is the capital of Peru?") == both.says("???") == SORRY
    assert both.says("can I order a present?", "???") == SORRY
    assert both.says("can I order a present?", "???", "small please") == "Small it is."


def test_a_reply_from_mid_story_is_not_said_out_of_turn(both):
    assert both.says("the large one") == SORRY
    assert both.says("can I order a present?", "opening hours", "the large one") == "Large it is."


def test_rules_and_forms_win(both):
    assert both.says("do you sell pecans?", "how much is it?") == "A bag of pecans is $14."
    assert both.says("opening hours") == shop.BANK["faq/hours"][0]
    assert both.says("/ship") == "Where to?"
    assert WHICH_SIZE not in both.says("/ship", "I want to order a gift box")


def test_editing_a_storys_text_retrains_beside_rasas_default_policies(tmp_path, capsys):
    tokens = [{"name": "WhitespaceTokenizer"}, {"name": "CountVectorsFeaturizer"}]
    write_project(tmp_path, [*tokens, {**DUA, "encoder": "none"}], fallback="response")
    others = [{"name": name, "epochs": 1} for name in ("TEDPolicy", "UnexpecTEDIntentPolicy")]
    policies = [*others, {**POLICY, "encoder": "none"}]
    edit(tmp_path / "config.yml", lambda config: config["policies"].extend(policies))
    write_stories(tmp_path, STORIES[:3])
    assert train_project(tmp_path).model

    def retrains():
        capsys.readouterr()
        train_project(tmp_path)
        return "DUAPolicy: 3 stories" in capsys.readouterr().out

    edit(tmp_path / "config.yml", lambda config: config.update(policies=policies[2:]))
    assert not retrains()
    write_stories(tmp_path, [["user:one gift box", *STORIES[0][1:]], *STORIES[1:3]])
    assert retrains()


ASKS = {
    "May I have your order number?": ["where is my parcel", "my order is late", "track my parcel"],
    "Use code {SNACK} for ${HOME} off.": ["any discount?", "got a coupon", "is there a promo code"],
}


def write_log(path, size=60):
    rng, lines = random.Random(0), []
    for number in range(size):
        reply = rng.choice(list(ASKS))
        secret = f"zq{chr(97 + number % 26)}{chr(97 + number // 26)}secret"
        texts = [rng.choice(ASKS[reply]), reply, f"I am {secret}", f"Refund sent to {secret}."]
        texts += ["thanks", rng.choice(["You are welcome!", "you are welcome"])]
        turns = [{"speaker": ["user", "bot"][i % 2], "text": t} for i, t in enumerate(texts)]
        lines.append(json.dumps({"id": number, "turns": turns}))
    path.write_text("\n".join(lines))


@pytest.fixture
def logs_only(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    write_log(tmp_path / "chats.jsonl")
    policy = {**POLICY, "conversations": ["chats.jsonl"], "dua": True, "epochs": 1}
    config = {"recipe": "default.v1", "language": "en", "assistant_id": "test", "pipeline": []}
    config["importers"] = [{"name": "rasa_dua.DUAImporter"}]
    config["policies"] = [{"name": "RulePolicy"}, policy]
    (tmp_path / "config.yml").write_text(yaml.safe_dump(config))
    domain = {"version": "3.1", "responses": {"utter_default": [{"text": SORRY}]}}
    (tmp_path / "domain.yml").write_text(yaml.safe_dump(domain))
    return tmp_path


def test_from_logs_to_a_bot_that_says_only_its_own_responses(logs_only, capsys):
    with pytest.raises(InvalidConfigException, match="rasa-dua replies"):
        train_project(logs_only)
    result = CliRunner().invoke(app, ["replies", "chats.jsonl", "--out", "data/replies.yml"])
    assert result.exit_code == 0
    replies = logs_only / "data/replies.yml"
    replies.write_text(replies.read_text().replace("May I have your order number?", "Number?", 1))
    model = train_project(logs_only).model
    bot = Bot(model)
    assert bot.says("where has my parcel got to") == "Number?"
    assert bot.says("do you have a discount code") == "Use code {SNACK} for ${HOME} off."
    assert bot.says("my order is late", "I am zqaasecret") == SORRY
    with tarfile.open(model) as archive:
        assert not any(b"bsecret" in archive.extractfile(m).read() for m in archive if m.isfile())

    def retrains():
        capsys.readouterr()
        train_project(logs_only)
        return "logged conversations" in capsys.readouterr().out

    assert not retrains()
    write_log(logs_only / "chats.jsonl", size=20)
    assert retrains()


def test_threshold_zero_never_abstains(logs_only):
    CliRunner().invoke(app, ["replies", "chats.jsonl", "--out", "data/replies.yml"])
    edit(logs_only / "config.yml", lambda c: c["policies"][1].update(threshold=0, dua=False))
    bot = Bot(train_project(logs_only).model)
    for text in ("what is the capital of Peru?", "???"):
        assert bot.says(text) not in ("", SORRY)


@pytest.fixture(scope="module")
def with_a_sheet(tmp_path_factory):
    folder = write_project(tmp_path_factory.mktemp("bot"), [DUA], fallback=None, stories=[])
    openings = {"large": "I want to order a gift box", "small": "can I get a gift box"}
    stories = [
        [f"user:{text}", f"bot:{WHICH_SIZE}", f"user:the {size} one", f"bot:A {size} box."]
        for size, text in openings.items()
    ]
    write_stories(folder, stories)
    (folder / "faq.csv").write_text("question,answer\ncan I park?,Yes.\n")
    importers = [{"name": "rasa_dua.DUAImporter", "faq": str(folder / "faq.csv")}]
    edit(
        folder / "config.yml",
        lambda c: (c["policies"].append(POLICY), c.update(importers=importers)),
    )
    train_project(folder)
    return folder


@pytest.mark.parametrize("choice", ["the small one", "small please"])
def test_the_choice_decides_and_not_the_opening(with_a_sheet, choice):
    bot = Bot(with_a_sheet / "models")
    assert bot.says("I want to order a gift box", "can I park?", choice) == "A small box."


def test_rasa_dua_test_and_explain_cover_the_policy(with_a_sheet, tmp_path):
    model = "--model", with_a_sheet / "models"
    stories = "--stories", with_a_sheet / "data/end_to_end.yml", "--html", tmp_path / "report.html"
    result = result_of("test", *model, *stories)
    assert (result["turns"], result["accuracy"]) == (4, 1)
    assert result_of("explain", "can I get a gift box", "large", *model)["answer"] == "A large box."
