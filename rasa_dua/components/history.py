"""Reads a conversation from Rasa's tracker, or from an NLU example's metadata."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice

from rasa.shared.core.events import (
    ActionExecuted,
    BotUttered,
    Event,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_dua.components.entities import ITEM, as_label, item_in
from rasa_dua.components.stories import key_of
from rasa_dua.data.bank import FALLBACK_INTENT, REFUSALS
from rasa_dua.dialogue import Conversation, Turn
from rasa_dua.errors import DUAError

EVALUATION = "evaluation"  # the sender of the examples that `rasa test nlu` parses
EVENTS_A_TURN = 15  # generous: slots, actions, and turns that were rewound or were asides


def history_of(tracker: DialogueStateTracker | None, limit: int) -> Conversation:
    """The last `limit` turns of this session.

    Turns that a fallback rewound are kept, as one may have changed the subject. The fallback's
    own words are not: they are about nothing.
    """
    turns: list[Turn] = []
    replies: list[Turn] = []  # to the user turn that comes next, going backward
    slot = None  # what the slot `item` was set to, which counts for the turn before
    for event in reversed(tracker.events if tracker else ()):
        if isinstance(event, Restarted | SessionStarted) or len(turns) + len(replies) >= limit:
            break
        if isinstance(event, SlotSet) and event.key == ITEM:
            slot = slot or as_label(event.value)
        elif isinstance(event, BotUttered):
            replies.append(_bot_turn(event, slot))
            slot = None
        elif isinstance(event, UserUttered):
            turn = _user_turn(event, slot, any(reply.item for reply in replies))
            turns += [*([] if turn.refused else replies), turn]
            replies, slot = [], None
    return tuple(reversed(turns + replies))


def latest_item(history: Conversation) -> str | None:
    return next((turn.item for turn in reversed(history) if turn.item), None)


def recent_events(tracker: DialogueStateTracker, turns: int) -> list[Event]:
    """The applied events of the latest turns, at a cost that the earlier ones do not raise."""
    recent = DialogueStateTracker(tracker.sender_id, None)
    recent.events.extendleft(islice(reversed(tracker.events), (turns + 5) * EVENTS_A_TURN))
    return recent.applied_events()


def story_of(events: list[Event], limit: int, said: Mapping[str, str]) -> Conversation:
    """The last `limit` turns of `recent_events`, as a story would have them.

    `said` has the policy's own replies. They are read from their actions, which are all that
    `rasa test core` logs.
    """
    turns: list[Turn] = []
    is_logged = is_refused = is_aside = False
    for event in events:
        if isinstance(event, UserUttered):
            is_refused, is_aside = event.intent_name == FALLBACK_INTENT, False
            turns.append(Turn("user", event.text or ""))
        elif isinstance(event, ActionExecuted):
            key = key_of(event)
            if is_logged := key in said:
                turns.append(Turn("bot", said[key], key))
        elif isinstance(event, BotUttered) and is_logged:
            turns[-1] = replace(turns[-1], text=str(event.text or ""))
            is_logged = False
        elif isinstance(event, BotUttered):
            turn = _bot_turn(event)
            is_first = bool(turns) and turns[-1].speaker == "user" and not is_aside
            if is_first and (is_refused or "/" in (turn.key or "")):
                turns.pop()  # what a selector or the fallback replied to is an aside
                is_aside = True
            elif not is_aside:
                turns.append(turn)
    return tuple(turns[-limit:])


def _user_turn(event: UserUttered, slot: str | None, is_answered: bool) -> Turn:
    """The item that the selector chose is left to its answer, if that speaks of it."""
    item = (
        item_in(event.entities, ours_too=False) if is_answered else slot or item_in(event.entities)
    )
    return Turn("user", event.text or "", None, event.intent_name in REFUSALS, item)


def _bot_turn(event: BotUttered, slot: str | None = None) -> Turn:
    action, text = event.metadata.get("utter_action"), str(event.text or "")
    key = action.removeprefix("utter_") if isinstance(action, str) else None
    return Turn("bot", text, key, item=slot or as_label(event.metadata.get(ITEM)))


def context_of(message: Message) -> Conversation:
    """The turns that an NLU example gives as `metadata: {context: [...]}`."""
    metadata = (message.get("metadata") or {}).get("example")
    context = (metadata.get("context") if isinstance(metadata, dict) else None) or []
    turns = []
    for entry in context if isinstance(context, list) else [context]:
        match entry:
            case str(text) | {"user": str(text)}:
                turns.append(Turn("user", text))
            case {"bot": str(text)}:
                turns.append(Turn("bot", text))
            case _:
                raise DUAError(
                    f"The context of the NLU example '{message.get('text')}' has {entry!r}. "
                    "Write each turn as a text, as `user: text` or as `bot: text`."
                )
    return tuple(turns)


def tracker_of(context: Conversation) -> DialogueStateTracker:
    events = [UserUttered(t.text) if t.speaker == "user" else BotUttered(t.text) for t in context]
    return DialogueStateTracker.from_events(EVALUATION, events)
