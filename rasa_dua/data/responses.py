"""Writes recurring replies as a Rasa responses file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import indent

from rasa_dua.data.yaml_files import as_yaml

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
        wordings = [_UNPRINTABLE.sub(" ", wording) for wording in reply.wordings[:MAX_WORDINGS]]
        response = {"text": as_response_text(wordings[0]), "metadata": {LOGGED_AS: wordings}}
        entry = as_yaml({f"utter_reply_{number}": [response]})
        entries.append(indent(f"# in {reply.conversations} conversations\n{entry}", "  "))
    return _HEADER + "\n".join(entries)


def as_response_text(text: str) -> str:
    """Rasa reads {x} as a slot, and {{x}} as {x}."""
    return text.replace("{", "{{").replace("}", "}}")
