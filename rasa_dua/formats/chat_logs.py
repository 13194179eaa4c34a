"""Reads chat logs: JSON Lines, with one conversation a line."""

import json
from pathlib import Path

from rasa_dua.dialogue import Conversation, Turn
from rasa_dua.errors import DUAError

_SHAPE = '{"turns": [{"speaker": "user", "text": "hi"}, {"speaker": "bot", "text": "Hello!"}]}'


def read_chat_log(path: Path) -> list[Conversation]:
    """A bot turn's optional `label`, less any `utter_`, becomes its key."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise DUAError(
            f"The chat log '{path}' cannot be read: {error.strerror}. Check the path."
        ) from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DUAError(
            f"'{path}', line {line}: this is not UTF-8. Save the file as UTF-8."
        ) from error

    conversations = []
    for number, line_text in enumerate(lines, 1):
        try:
            if line_text.strip():
                conversations.append(_conversation(json.loads(line_text)))
        except ValueError as error:
            cause = (
                f"this is not JSON ({error.msg})"
                if isinstance(error, json.JSONDecodeError)
                else error
            )
            raise DUAError(
                f"'{path}', line {number}: {cause}. Write one conversation a line, as {_SHAPE}"
            ) from error
    if not any(turn.speaker == "bot" for turns in conversations for turn in turns):
        raise DUAError(f"'{path}' has no bot turns. Write one conversation a line, as {_SHAPE}")
    return conversations


def _conversation(record: object) -> Conversation:
    entries = _fields(record).get("turns")
    if not isinstance(entries, list):
        raise ValueError('there is no list of "turns"')
    turns = []
    for place, entry in enumerate(map(_fields, entries), 1):
        speaker = str(entry.get("speaker")).strip().lower()
        if speaker not in ("user", "bot"):
            raise ValueError(f'the "speaker" of turn {place} is {entry.get("speaker")!r}')
        if "text" not in entry or isinstance(entry["text"], list | dict):
            raise ValueError(f'turn {place} has no "text"')
        label = entry.get("label") if speaker == "bot" else None
        key = None if label is None else str(label).strip().removeprefix("utter_")
        if text := str(entry["text"] if entry["text"] is not None else "").strip():
            turns.append(Turn(speaker, text, key))
    return tuple(turns)


def _fields(record: object) -> dict[str, object]:
    return {k.strip().lower(): v for k, v in record.items()} if isinstance(record, dict) else {}
