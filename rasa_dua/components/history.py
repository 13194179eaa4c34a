"""Reads the conversation so far from Rasa's tracker."""

from rasa.shared.core.events import BotUttered, Restarted, SessionStarted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_dua.components.fallback import OUT_OF_SCOPE
from rasa_dua.components.stories import FALLBACK_INTENT
from rasa_dua.dialogue import Conversation, Turn


def history_of(tracker: DialogueStateTracker | None, limit: int) -> Conversation:
    """The last `limit` turns of this session.

    Turns that a fallback rewound are kept, as one may have changed the subject. The fallback's
    own words are not: they are about nothing.
    """
    turns: list[Turn] = []
    replies: list[Turn] = []  # to the user turn that comes next, going backward
    for event in reversed(tracker.events if tracker else ()):
        if isinstance(event, Restarted | SessionStarted) or len(turns) + len(replies) >= limit:
            break
        if isinstance(event, BotUttered):
            action = (event.metadata or {}).get("utter_action")
            key = action.removeprefix("utter_") if isinstance(action, str) else None
            replies.append(Turn("bot", str(event.text or ""), key))
        elif isinstance(event, UserUttered):
            refused = event.intent_name in (FALLBACK_INTENT, OUT_OF_SCOPE)
            turns += [*([] if refused else replies), Turn("user", event.text or "", None, refused)]
            replies = []
    return tuple(reversed(turns + replies))
