import json

import pytest
import yaml
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from rasa_dua.cli import app
from rasa_dua.data.chat_logs import read_chat_log
from rasa_dua.data.responses import responses_file
from rasa_dua.dialogue import Answer, Turn
from rasa_dua.errors import DUAError
from rasa_dua.ranking.options import Options
from rasa_dua.tasks.next_action.recurring import Recurring, label_replies, recurring_replies
from rasa_dua.tasks.next_action.training import train_next_action

LINE = '{"turns": [{"speaker": "user", "text": "多少钱"}, {"speaker": "bot", "text": "12"}]}'


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        f"\ufeff{LINE}\r\n\r\n",
        LINE.replace("user", "User ").replace("speaker", "Speaker"),
        LINE.replace('"12"', "12"),
        LINE.replace("}]", '}, {"speaker": "user", "text": null}]'),
    ],
)
def test_files_as_people_save_them(tmp_path, text):
    (tmp_path / "log").write_bytes(text.encode())
    assert read_chat_log(tmp_path / "log") == [(Turn("user", "多少钱"), Turn("bot", "12"))]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"{LINE}\n{{oops".encode(), "line 2: this is not JSON"),
        (LINE.encode("gbk"), "line 1: this is not UTF-8"),
        (LINE.replace("bot", "agent").encode(), "line 1: .* turn 2 is 'agent'"),
        (b'{"messages": []}', 'line 1: there is no list of "turns"'),
        (b"", "no bot turns"),
    ],
)
def test_an_error_gives_the_file_and_the_line(tmp_path, content, message):
    (tmp_path / "chats.jsonl").write_bytes(content)
    with pytest.raises(DUAError, match=f"chats.jsonl.*{message}"):
        read_chat_log(tmp_path / "chats.jsonl")


def test_like_replies_are_grouped_and_one_customers_are_left_out():
    said = ["Anything else I can do?"] * 3 + ["Is there anything else I can do?"] * 2
    logs = [(Turn("bot", text), Turn("bot", f"Sent to flat {i}.")) for i, text in enumerate(said)]
    assert recurring_replies(logs, 2) == [Recurring([said[0], said[-1]], 5)]


def test_a_logged_turn_is_matched_by_its_label_or_its_wording():
    turns = Turn("bot", "whatever", "bye"), Turn("bot", "HELLO Sam, welcome back to the shop")
    wordings = {"bye": ["Goodbye."], "hello": ["Hello {name}, welcome back to the shop!"]}
    (labelled,) = label_replies([(*turns, Turn("bot", "Your refund was sent", "x"))], wordings)
    assert [turn.key for turn in labelled] == ["bye", "hello", None]


@given(st.text(st.sampled_from("ab '\"#:-{}[]\\\n\t$核🙂"), min_size=1))
def test_text_stays_text_in_the_responses_file(text):
    (variation,) = yaml.safe_load(responses_file([Recurring([text], 3)]))["responses"][
        "utter_reply_1"
    ]
    assert variation["text"].format() == variation["metadata"]["logged_as"][0] == text


def test_the_command_never_overwrites_a_file(tmp_path):
    log, out = tmp_path / "chats.jsonl", tmp_path / "replies.yml"
    log.write_text("\n".join([json.dumps(json.loads(LINE))] * 3))
    out.write_text("my edits")
    result = CliRunner().invoke(app, ["replies", str(log), "--out", str(out)])
    assert (result.exit_code, out.read_text()) == (1, "my edits")
    assert "Give another --out" in result.output


@pytest.mark.parametrize("command", [["explain", "hello"], ["test"]])
def test_a_page_never_takes_a_models_place(tmp_path, command):
    model = tmp_path / "bot.tar.gz"
    model.write_text("a model")
    result = CliRunner().invoke(app, [*command, "--model", str(model), "--html", str(model)])
    assert (result.exit_code, model.read_text()) == (1, "a model")
    assert "a name ending in .html" in result.output


@pytest.mark.parametrize(
    ("start", "one", "other"),
    [
        ("I have checked, and your order", "can be cancelled", "can not be cancelled"),
        ("I have checked, and your order", "can be cancelled", "can't be cancelled"),
        ("I have checked, and that item", "is available today", "is unavailable today"),
        ("I have checked with the team, and your refund request", "is approved", "is declined"),
        ("You can send anything back for a full refund", "within 14 days", "within 30 days"),
        ("您好，我已经帮您查询过了，您的这个订单", "可以取消", "不可以取消"),
    ],
)
def test_replies_that_contradict_each_other_stay_apart(start, one, other):
    one, other = f"{start} {one}", f"{start} {other}"
    logs = [(Turn("bot", one),), (Turn("bot", other),)]
    assert [group.wordings for group in recurring_replies(logs, 1)] == [[one], [other]]
    assert [turn.key for (turn,) in label_replies(logs, {"one": [one]})] == ["one", None]


@pytest.mark.parametrize(
    ("message", "reply", "is_kept"),
    [
        ("call me", "We will ring you on 07700 900123.", False),
        ("where is it?", "Thanks Priya Shah, it is on its way.", False),
        ("where is it?", "It is on its way, Priya.", False),
        ("my name is priya", "that is booked for priya", False),
        ("where is it?", "We wrote to p@example.com.", False),
        ("where is it?", "It went to 12 Mill Road.", False),
        ("在哪", "王女士，已经发货了。", False),
        ("I'm Priya. PayPal?", "Sorry, I can take PayPal only on orders over $25.", True),
    ],
)
def test_a_returning_customers_details_are_left_out(message, reply, is_kept):
    logs = [(Turn("user", message), Turn("bot", reply))]
    assert bool(recurring_replies(logs * 3, 3)) == is_kept
    assert recurring_replies(logs * 30, 3)  # as the shop's own number is


def test_one_conversation_leaves_no_vector_however_often_it_repeats():
    answers = [Answer("hello", ("Hello!",)), Answer("noted", ("Noted.",))]
    secret = Turn("user", "my diagnosis came back"), Turn("bot", "Noted.", "noted")
    greetings = [(Turn("user", f"hi {i}"), Turn("bot", "Hello!", "hello")) for i in range(5)]
    ranker, _ = train_next_action(answers, [], [secret * 9, *greetings], Options(dua=False))
    is_own_meaning = (ranker.centroids == ranker.similarity.meaning).all(1)
    assert is_own_meaning.tolist() == [False, True]
