"""The policy's action set: the responses that it may say, and its training conversations."""

from collections.abc import Iterator
from dataclasses import dataclass

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted
from rasa.shared.core.training_data.structures import StoryGraph

from rasa_dua.components.stories import end_to_end_stories
from rasa_dua.data.bank import Responses
from rasa_dua.data.responses import LOGGED_AS
from rasa_dua.dialogue import Answer, Conversation, texts_of
from rasa_dua.errors import DUAError
from rasa_dua.tasks.next_action.recurring import label_replies

_RESERVED = {"default", "ask_rephrase", "restart", "did_you_mean", "no_answer_to_rest"}


@dataclass(frozen=True)
class ActionSet:
    answers: list[Answer]
    actions: list[str]  # of each answer
    stories: list[Conversation]
    logs: list[Conversation]

    @classmethod
    def of(
        cls, graph: StoryGraph, domain: Domain, responses: Responses, logs: list[Conversation]
    ) -> "ActionSet":
        """It may say what its stories say and, given logs, any response with no other job."""
        own = {name.removeprefix("utter_"): v for name, v in responses.items() if "/" not in name}
        said = {key: texts_of(variations) for key, variations in own.items()}
        stories = sorted(end_to_end_stories(graph, said), key=repr)  # Rasa's order varies
        keys = {key for turns in stories for key in _replies_to_texts(turns)}
        if logs:
            wordings = {key: [*said[key], *_logged_as(own[key])] for key in said}
            wordings |= {key: [key] for key in sorted(keys - said.keys())}
            logs = label_replies(logs, wordings)
            logged = {turn.key for turns in logs for turn in turns if turn.key}
            reserved = _RESERVED | asked_by_forms(domain)
            keys |= (logged | (said.keys() - _used_in(graph))) - reserved
            if not keys:
                raise DUAError(
                    "There are chat logs, but no responses that the policy may say. Run "
                    "`rasa-dua replies LOG --out data/replies.yml`, edit it, and train again."
                )
        answers = [Answer(key, said.get(key, (key,))) for key in sorted(keys)]
        actions = [f"utter_{a.key}" if a.key in said else a.key for a in answers]
        return cls(answers, actions, stories, logs)


def _replies_to_texts(story: Conversation) -> Iterator[str]:
    """What follows an intent is for the other policies."""
    is_ours = False
    for turn in story:
        if turn.speaker == "user":
            is_ours = bool(turn.text)
        elif is_ours and turn.key:
            yield turn.key


def _logged_as(variations: list[dict]) -> list[str]:
    metadata = [v["metadata"] for v in variations if isinstance(v.get("metadata"), dict)]
    lists = [entry.get(LOGGED_AS) or [] for entry in metadata]
    return [
        str(text) for texts in lists for text in (texts if isinstance(texts, list) else [texts])
    ]


def _used_in(graph: StoryGraph) -> set[str]:
    events = (event for step in graph.story_steps for event in step.events)
    names = (event.action_name for event in events if isinstance(event, ActionExecuted))
    return {name.removeprefix("utter_") for name in names if name}


def asked_by_forms(domain: Domain) -> set[str]:
    slots = [slot.name for slot in domain.slots] if domain.form_names else []
    prefixes = ["ask", *(f"ask_{form}" for form in domain.form_names)]
    return {f"{prefix}_{slot}" for prefix in prefixes for slot in slots}
