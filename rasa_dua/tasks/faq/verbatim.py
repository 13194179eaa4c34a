"""Recognises the bot's own examples and responses, word for word."""

from dataclasses import dataclass
from typing import TypeVar

from rasa_dua.dialogue import Conversation, Turn
from rasa_dua.language import standardise
from rasa_dua.persistence.tags import stored

Key = TypeVar("Key")


@stored("verbatim")
@dataclass(frozen=True)
class Verbatim:
    """The texts that belong to one answer only, in their verbatim form, and its key."""

    questions: dict[str, str]
    responses: dict[str, str]

    def answer_to(self, text: str) -> str | None:
        return self.questions.get(verbatim_form(text))

    def complete(self, history: Conversation) -> Conversation:
        """Give its key to a last bot turn that has none, or add the reply to a last question."""
        if not history or history[-1].key or history[-1].refused:
            return history
        *earlier, last = history
        if last.speaker == "bot":
            return *earlier, Turn("bot", last.text, self.responses.get(verbatim_form(last.text)))
        key = self.answer_to(last.text)
        return (*history, Turn("bot", "", key)) if key else history


def verbatim_form(text: str) -> str:
    """What two texts must share to be the same message."""
    text = standardise(text)
    return text.rstrip(" ?!.。") or text


def unambiguous(pairs: list[tuple[str, Key]]) -> dict[str, Key]:
    """Of `(text, key)` pairs, those whose text has no other key."""
    keys: dict[str, set[Key]] = {}
    for text, key in pairs:
        keys.setdefault(verbatim_form(text), set()).add(key)
    return {text: found.pop() for text, found in keys.items() if len(found) == 1}
