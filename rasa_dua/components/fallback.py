"""Finds out what a project says when it has no answer."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any

from rasa.shared.core.constants import RULE_SNIPPET_ACTION_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.training_data.structures import STORY_START, Checkpoint, RuleStep, StoryGraph

from rasa_dua.components.config import entries_of
from rasa_dua.data.bank import DEFAULT_RESPONSE, FALLBACK_INTENT, OUT_OF_SCOPE, Fallback

DEFAULT_ACTION = "action_default_fallback"

NO_FALLBACK_WARNING = """\
This project has no fallback reply, so the bot gives its best guess even when it is unsure.
To let it say that it has no answer, add to domain.yml

  responses:
    utter_default:
    - text: Sorry, I have no answer to that.

and to data/rules.yml

  rules:
  - rule: say so when there is no answer
    steps:
    - intent: nlu_fallback
    - action: utter_default"""


def core_fallback_action(config: Mapping[str, Any]) -> str:
    """The action that config.yml gives RulePolicy for when no policy is confident."""
    named = (
        p.get("core_fallback_action_name") for p in entries_of(config, "policies", "RulePolicy")
    )
    return next(filter(None, named), DEFAULT_ACTION)


def fallback_of(domain: Domain, graph: StoryGraph, core_action: str | None) -> Fallback:
    """`core_action` is None if no policy falls back."""
    default_speaks = DEFAULT_RESPONSE in domain.responses or DEFAULT_ACTION in domain.user_actions
    silent = {None, "action_listen", *([] if default_speaks else [DEFAULT_ACTION])}

    def replies_to(intent: str) -> list[str]:
        return [action for action in actions_after(intent, graph) if action not in silent]

    intent: str | None = FALLBACK_INTENT
    actions, out_of_scope = replies_to(FALLBACK_INTENT), replies_to(OUT_OF_SCOPE)
    if not actions and core_action not in silent:
        actions = [str(core_action)]
    if not actions:
        actions = [action for action in out_of_scope if action in domain.responses]
        intent = OUT_OF_SCOPE if actions else None
    name = next((action for action in actions if action in domain.responses), DEFAULT_RESPONSE)
    return Fallback(intent, name, domain.responses.get(name, []), bool(out_of_scope))


def actions_after(intent: str, graph: StoryGraph) -> Iterator[str]:
    for step in graph.story_steps:
        for position, event in enumerate(step.events):
            if isinstance(event, UserUttered) and event.intent_name == intent:
                rest = step.events[position + 1 :]
                for later in takewhile(lambda e: not isinstance(e, UserUttered), rest):
                    if isinstance(later, ActionExecuted):
                        yield str(later.action_name or later.action_text)


def rule(intent: str, action: str) -> RuleStep:
    events = [
        ActionExecuted(RULE_SNIPPET_ACTION_NAME),
        UserUttered(intent={"name": intent, "confidence": 1.0}),
        ActionExecuted(action),
    ]
    start = [Checkpoint(STORY_START)]
    return RuleStep(f"answer {intent}", start, events=[*events], source_name=__name__)
