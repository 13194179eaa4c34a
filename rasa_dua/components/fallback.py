"""Finds out what a project says when it has no answer."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.training_data.structures import StoryGraph

from rasa_dua.components.stories import FALLBACK_INTENT
from rasa_dua.storage import stored

OUT_OF_SCOPE = "out_of_scope"
DEFAULT_RESPONSE = "utter_default"
DEFAULT_ACTION = "action_default_fallback"

ADVICE = """\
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


@stored
@dataclass(frozen=True)
class Fallback:
    """The defaults suit a model without policies, whose caller decides what to say."""

    intent: str | None = FALLBACK_INTENT  # none if abstaining would leave the bot silent
    utter_action: str = DEFAULT_RESPONSE  # stands in for a rejected answer
    responses: list[dict[str, Any]] = field(default_factory=list)
    handles_out_of_scope: bool = True

    @classmethod
    def of(cls, domain: Domain, graph: StoryGraph, core_fallback: bool) -> "Fallback":
        default_speaks = DEFAULT_RESPONSE in domain.responses or DEFAULT_ACTION in (
            domain.user_actions
        )

        def replies_to(intent: str) -> list[str]:
            silent = {"action_listen"} if default_speaks else {"action_listen", DEFAULT_ACTION}
            return [action for action in _actions_after(intent, graph) if action not in silent]

        intent: str | None = FALLBACK_INTENT
        actions, out_of_scope = replies_to(FALLBACK_INTENT), replies_to(OUT_OF_SCOPE)
        if not actions and not (core_fallback and default_speaks):
            actions = [action for action in out_of_scope if action in domain.responses]
            intent = OUT_OF_SCOPE if actions else None
        name = next((a for a in actions if a in domain.responses), DEFAULT_RESPONSE)
        return cls(intent, name, domain.responses.get(name, []), bool(out_of_scope))


def _actions_after(intent: str, graph: StoryGraph) -> Iterator[str]:
    for step in graph.story_steps:
        for position, event in enumerate(step.events):
            if isinstance(event, UserUttered) and event.intent_name == intent:
                rest = step.events[position + 1 :]
                for later in takewhile(lambda e: not isinstance(e, UserUttered), rest):
                    if isinstance(later, ActionExecuted):
                        yield str(later.action_name or later.action_text)
