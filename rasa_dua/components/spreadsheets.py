"""Turns the entries of FAQ spreadsheets into Rasa's data, and adds what the project lacks."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rasa.shared.core.constants import DEFAULT_INTENTS
from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.structures import RuleStep, StoryGraph
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_dua.components.entities import ITEM
from rasa_dua.components.fallback import DEFAULT_ACTION, actions_after, core_fallback_action, rule
from rasa_dua.data.bank import DEFAULT_RESPONSE, FALLBACK_INTENT
from rasa_dua.data.catalog import Catalog
from rasa_dua.data.defaults import wording
from rasa_dua.data.faq import Button, Entry
from rasa_dua.data.responses import as_response_text
from rasa_dua.data.templates import as_response_template
from rasa_dua.errors import DUAError

# Rasa reads `\u` as an escape in a domain that is all ASCII, and `C:\users` is not one.
_NOT_ASCII = {"from": "spreadsheet ·"}


@dataclass(frozen=True)
class Spreadsheets:
    entries: dict[str, Entry]
    catalog: Catalog | None
    own_domain: Domain
    own_stories: StoryGraph
    config: dict[str, Any]

    def domain(self) -> Domain:
        responses = {}
        if self._lacks_fallback and DEFAULT_RESPONSE not in self.own_domain.responses:
            text = wording(DEFAULT_RESPONSE, self.config.get("language"))
            responses[DEFAULT_RESPONSE] = [{"text": text}]
        intents = [group for group in self._groups if group not in self.own_domain.intents]
        lacks_item = bool(self.catalog) and ITEM not in self.own_domain.entities
        entities = [{ITEM: {"influence_conversation": False}}] * lacks_item
        return Domain.from_dict({"intents": intents, "entities": entities, "responses": responses})

    def nlu_data(self, beside: TrainingData) -> TrainingData:
        """Messages are built here, so no text is read as entity markup."""
        taken = {*beside.responses, *self.own_domain.responses}
        plain = {
            m.get("intent") for m in beside.intent_examples if not m.get("intent_response_key")
        }
        plain |= {*DEFAULT_INTENTS, *(name.removeprefix("utter_") for name in taken)}
        for key, entry in self._answered.items():
            if f"utter_{key}" in taken:
                raise DUAError(f"{entry.source}: the project has utter_{key}. Change the key.")
            if (group := key.partition("/")[0]) in plain:
                raise DUAError(
                    f"{entry.source}: the project has an ordinary intent or response named "
                    f"'{group}'. Give the row another `group`."
                )
        messages = [
            Message.build(question, key)
            for key, entry in self.entries.items()
            for question in dict.fromkeys(entry.questions)
        ]
        responses = {
            f"utter_{key}": [self._response(text, entry.buttons) for text in entry.answers]
            for key, entry in self._answered.items()
        }
        return TrainingData(messages, responses=responses)

    def rules(self) -> StoryGraph:
        return StoryGraph([rule(intent, action) for intent, action in self._unhandled.items()])

    @cached_property
    def _answered(self) -> dict[str, Entry]:
        """The others only add questions: to an answer of the project's, or to `out_of_scope`."""
        return {key: entry for key, entry in self.entries.items() if entry.answers}

    @cached_property
    def _groups(self) -> list[str]:
        return sorted({key.partition("/")[0] for key in self._answered})

    @cached_property
    def _unhandled(self) -> dict[str, str]:
        """The intents that no rule or story of the project takes up, and the action for each."""
        rules = StoryGraph(
            [step for step in self.own_stories.story_steps if isinstance(step, RuleStep)]
        )
        needed = {g: f"utter_{g}" for g in self._groups if not any(actions_after(g, rules))}
        if self._lacks_fallback:
            action = core_fallback_action(self.config)
            needed[FALLBACK_INTENT] = DEFAULT_RESPONSE if action == DEFAULT_ACTION else action
        return needed

    @cached_property
    def _lacks_fallback(self) -> bool:
        return not any(actions_after(FALLBACK_INTENT, self.own_stories))

    def _response(self, text: str, buttons: list[Button]) -> dict[str, Any]:
        response: dict[str, Any] = {"text": self._escaped(text)}
        if buttons:
            response["buttons"] = [
                {"title": self._escaped(title), "payload": f"/{key}"} for title, key in buttons
            ]
        if "\\" in text + "".join(button.title for button in buttons):
            response["metadata"] = _NOT_ASCII
        return response

    def _escaped(self, text: str) -> str:
        return as_response_template(text, self.catalog) if self.catalog else as_response_text(text)
