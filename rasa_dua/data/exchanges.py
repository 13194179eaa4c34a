"""What became of each message of a served conversation, read from a tracker's events as JSON."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from rasa_dua.data.bank import DEFAULT_RESPONSE, REFUSALS
from rasa_dua.data.defaults import DID_YOU_MEAN
from rasa_dua.dialogue import Choice

Event = Mapping[str, Any]

EVENT_TYPES = "user", "bot", "action", "active_loop", "session_started", "restart"  # those read
_FALLBACKS = DEFAULT_RESPONSE, "action_default_fallback"
_TWO_STAGE = "action_two_stage_fallback"


class Outcome(str, Enum):
    ANSWERED = "answered"
    ASKED = "asked"
    REFUSED = "refused"


@dataclass(frozen=True)
class Exchange:
    """A user's message and the bot's reply."""

    text: str
    time: float | None  # seconds since 1970
    outcome: Outcome
    said: str = ""
    answers: list[Choice] = field(default_factory=list)  # none for what a form or a policy took
    options: list[Choice] = field(default_factory=list)  # offered or, if refused, held back
    starts_session: bool = False

    @property
    def is_press(self) -> bool:
        """Whether a button sent it. The selector widens the slash of a payload that it reads."""
        return self.text.lstrip().startswith(("/", "／"))


def exchanges_in(events: Iterable[Event]) -> Iterator[Exchange]:
    """Turns that a fallback rewound are kept: they are the ones that went wrong."""
    turns: list[tuple[Event, list[Event], str | None, bool]] = []
    loop, is_first = None, True
    for event in events:
        match event["event"]:
            case "user":
                turns.append((event, [], loop, is_first))
                is_first = False
            case "active_loop":
                loop = event.get("name")
            case "session_started" | "restart":
                loop, is_first = None, True
            case "action" | "bot" if not is_first:
                turns[-1][1].append(event)
    return (_exchange(*turn) for turn in turns)


def _exchange(user: Event, after: list[Event], loop: str | None, is_first: bool) -> Exchange:
    parsed = user.get("parse_data") or {}
    action = next((event for event in after if event["event"] == "action"), {})
    replies = [event for event in after if event["event"] == "bot"]
    said = " ".join(str(reply.get("text") or "") for reply in replies)
    basics = user.get("text") or "", user.get("timestamp")
    is_forms = loop not in (None, _TWO_STAGE) and action.get("name") == loop
    is_policys = action.get("policy") == "DUAPolicy"
    is_unknown = (parsed.get("intent") or {}).get("name") in REFUSALS
    if any((r.get("metadata") or {}).get("utter_action") == DID_YOU_MEAN for r in replies):
        return Exchange(*basics, Outcome.ASKED, said, [], _listed(parsed, "options"), is_first)
    if action.get("name") in _FALLBACKS or (is_unknown and not (is_forms or is_policys)):
        return Exchange(*basics, Outcome.REFUSED, said, [], _best_guess(parsed), is_first)
    answers = [] if is_forms or is_unknown else _listed(parsed, "answers") or _best_guess(parsed)
    return Exchange(*basics, Outcome.ANSWERED, said, answers, [], is_first)


def _listed(parsed: Event, part: str) -> list[Choice]:
    listed = (parsed.get("dua_reply") or {}).get(part, ())
    return [Choice(c["intent_response_key"], c["item"], c["confidence"]) for c in listed]


def _best_guess(parsed: Event) -> list[Choice]:
    """The likeliest intent that is no refusal or, for a retrieval intent, its best response."""
    ranking = [parsed.get("intent") or {}, *(parsed.get("intent_ranking") or [])]
    for intent in (i for i in ranking if i.get("name") not in (None, *REFUSALS)):
        selection = (parsed.get("response_selector") or {}).get(intent["name"]) or {}
        selected = selection.get("response", {}).get("intent_response_key")
        key = selected or intent.get("full_retrieval_intent_name") or intent["name"]
        return [Choice(key, None, intent.get("confidence", 1.0))]
    return []
