"""Writes recurring replies as a Rasa responses file."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

LOGGED_AS = "logged_as"
MAX_WORDINGS = 5

_HEADER = f"""\
# Replies that recur in the chat logs, the commonest first. The bot may say any that you keep:
# delete those that claim what it cannot do or know, and reword or rename the rest.
# {LOGGED_AS} ties a response to the logs whatever its text becomes.
version: "3.1"

responses:
"""
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


@dataclass(frozen=True)
class Recurring:
    wordings: list[str]  # the commonest first; each is used in several conversations
    conversations: int


def responses_file(replies: Sequence[Recurring]) -> str:
    entries = []
    for number, reply in enumerate(replies, 1):
        entries.append(
            f"  utter_reply_{number}:  # in {reply.conversations} conversations\n"
            f"  - text: {_quoted(as_response_text(reply.wordings[0]))}\n"
            f"    metadata:\n"
            f"      {LOGGED_AS}:\n"
            + "".join(f"      - {_quoted(w)}\n" for w in reply.wordings[:MAX_WORDINGS])
        )
    return _HEADER + "\n".join(entries)


def as_response_text(text: str) -> str:
    """Rasa reads {x} as a slot, and {{x}} as {x}."""
    return text.replace("{", "{{").replace("}", "}}")


def _quoted(text: str) -> str:
    """A JSON string is a YAML string, in which Rasa expands no ${VARIABLE}."""
    return json.dumps(_UNPRINTABLE.sub(" ", text), ensure_ascii=False)
