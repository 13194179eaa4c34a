"""Context given on an NLU example, as `metadata: {context: [...]}`."""

from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_dua.dialogue import Conversation, Turn
from rasa_dua.errors import DUAError


def context_of(message: Message) -> Conversation:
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
    return DialogueStateTracker.from_events("evaluation", events)
