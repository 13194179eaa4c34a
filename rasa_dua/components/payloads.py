"""Reads messages that start with a slash, as buttons send them."""

import re

from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.nlu.training_data.message import Message

from rasa_dua.data.bank import FALLBACK_INTENT, Bank
from rasa_dua.text import MAX_CHARACTERS

_NAME = re.compile(r"\s*/([^{@]*)")
_WORD = re.compile(r"\w[^\s/]*")
_WIDE_SLASH = "／"  # Rasa takes it for text, and entities keep their places


def chosen_answer(
    message: Message, bank: Bank, tracker: DialogueStateTracker | None, has_domain: bool
) -> str | None:
    """The response that a payload asks for. Only a plain intent's payload is left for Rasa.

    Rasa reads a payload after the pipeline, and drops all that the pipeline has found.
    A model with no domain cannot list the intents, so any single word may be one.
    """
    text = message.get("text") or ""
    if not (match := _NAME.match(text[:MAX_CHARACTERS])):
        return None
    name = match[1].strip()
    is_intent = name in bank.known_intents or (not has_domain and _WORD.fullmatch(name))
    if is_intent and name not in bank.retrieval_intents:
        return None
    key = _rejected(name, tracker) if name in bank.retrieval_intents else name
    is_known = key in bank.keys
    if is_known:
        entities = YAMLStoryReader.unpack_regex_message(Message({"text": text})).get("entities")
        message.set("entities", entities or [], add_to_output=True)
    message.set("text", text.replace("/", _WIDE_SLASH, 1))
    return key if is_known else None


def _rejected(intent: str, tracker: DialogueStateTracker | None) -> str | None:
    """Two-stage fallback's Yes sends `/faq`, and means the answer that was just held back."""
    latest = tracker.latest_message if tracker else None
    if latest is None or latest.intent_name != FALLBACK_INTENT:
        return None
    selection = latest.parse_data.get("response_selector", {}).get(intent, {})
    return selection.get("response", {}).get("intent_response_key")
