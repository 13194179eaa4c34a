"""A message's `dua_reply`: its answers, or the options to offer, as plain JSON."""

import json
from collections.abc import Mapping
from typing import Any

from rasa.shared.core.events import BotUttered, Restarted, SessionStarted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_dua.components.entities import ITEM
from rasa_dua.data.defaults import DID_YOU_MEAN, WHICH_ITEM
from rasa_dua.dialogue import Choice, Reply

REPLY = "dua_reply"


def as_json(reply: Reply) -> dict[str, Any]:
    def plain(choice: Choice) -> dict[str, Any]:
        confidence = float(choice.confidence)
        return {"intent_response_key": choice.key, ITEM: choice.item, "confidence": confidence}

    return {
        "answers": [*map(plain, reply.answers)],
        "is_partial": bool(reply.is_partial),
        "options": [*map(plain, reply.options)],
    }


def choices_in(parsed: Mapping[str, Any], part: str) -> list[Choice]:
    """The `answers` or the `options` of a parsed message."""
    listed = parsed.get(REPLY, {}).get(part, ())
    return [Choice(c["intent_response_key"], c[ITEM], c["confidence"]) for c in listed]


def is_partial(parsed: Mapping[str, Any]) -> bool:
    return parsed.get(REPLY, {}).get("is_partial", False)


def payload_of(choice: Choice) -> str:
    """Brackets are escaped, since `rasa shell` sends what stands in a button's last pair."""
    entities = json.dumps({ITEM: choice.item}, ensure_ascii=False) if choice.item else ""
    return f"/{choice.key}" + entities.replace("(", r"\u0028").replace(")", r"\u0029")


def just_offered(tracker: DialogueStateTracker | None) -> list[Choice]:
    """The options that the bot asked about in its last turn, which it then rewound."""
    has_asked = False
    for event in reversed(tracker.events if tracker else ()):
        if isinstance(event, BotUttered):
            has_asked |= event.metadata.get("utter_action") in (DID_YOU_MEAN, WHICH_ITEM)
        elif isinstance(event, UserUttered):
            return choices_in(event.parse_data, "options") if has_asked else []
        elif isinstance(event, Restarted | SessionStarted):
            break
    return []
