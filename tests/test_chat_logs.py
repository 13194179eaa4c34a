import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from rasa_dua.cli import app
from rasa_dua.data.chat_logs import read_chat_log
from rasa_dua.data.responses import responses_file
from rasa_dua.dialogue import Turn
from rasa_dua.errors import DUAError
from rasa_dua.tasks.next_action.recurring import Recurring, label_replies, recurring_replies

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
