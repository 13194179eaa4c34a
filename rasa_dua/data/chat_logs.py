"""Reads chat logs: JSON Lines, with one conversation a line."""

import json
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from dateutil.parser import isoparse

from rasa_dua.data.lines import error_at, numbered_lines
from rasa_dua.dialogue import Conversation, Turn
from rasa_dua.errors import DUAError

T = TypeVar("T")

_SHAPE = (
    "Write one conversation a line, as "
    '{"turns": [{"speaker": "user", "text": "hi"}, {"speaker": "bot", "text": "Hello!"}]}'
)


def read_chat_log(path: Path) -> list[Conversation]:
    conversations = list(conversations_in(path))
    if not any(turn.speaker == "bot" for turns in conversations for turn in turns):
        raise DUAError(f"'{path}' has no bot turns. {_SHAPE}")
    return conversations


def conversations_in(path: Path) -> Iterator[Conversation]:
    """A bot turn's optional `label`, less any `utter_`, becomes its key."""
    return (turns for _, turns in _records(path, _conversation))


def timed_conversations_in(path: Path) -> Iterator[tuple[int, float | None, Conversation]]:
    """Each conversation after its line's number and its optional `time`."""
    records = _records(path, lambda record: (_time(record), _conversation(record)))
    return ((number, time, turns) for number, (time, turns) in records)


def seconds_of(time: str) -> float:
    """Since 1970, of a date or time in ISO 8601. With no zone it is local."""
    return isoparse(time.strip()).timestamp()


def _time(record: object) -> float | None:
    time = _fields(record).get("time")
    if time is None or time == "":
        return None
    try:
        seconds = time if isinstance(time, int | float) else seconds_of(str(time))
        return datetime.fromtimestamp(seconds).timestamp()
    except (ValueError, OverflowError, OSError):
        raise ValueError(
            f'the "time" is {time!r}, and not like "2027-03-01T09:30" or seconds since 1970'
        ) from None


def _records(path: Path, read: Callable[[object], T]) -> Iterator[tuple[int, T]]:
    for number, line in numbered_lines(path):
        try:
            yield number, read(json.loads(line))
        except json.JSONDecodeError as error:
            raise error_at(path, number, f"this is not JSON ({error.msg}). {_SHAPE}") from error
        except (ValueError, RecursionError) as error:
            raise error_at(path, number, f"{error}. {_SHAPE}") from error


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
