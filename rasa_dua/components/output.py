"""Writes a reply into a Rasa message: the responses, and the intent where it is ours to set."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np
from rasa.shared.nlu.training_data.message import Message

from rasa_dua.components.entities import ITEM, write_items
from rasa_dua.components.replies import REPLY, as_json
from rasa_dua.data.bank import FALLBACK_INTENT, REFUSALS
from rasa_dua.data.filling import filled, is_template, row_of
from rasa_dua.dialogue import Reply
from rasa_dua.numeric import top
from rasa_dua.ranking.decision import decide
from rasa_dua.tasks.faq.model import SelectorModel

RANKING_LENGTH = 10
CONFIDENT = 0.7  # a classifier's ordinary intent stands if it has this confidence
DEFAULT = "default"
FEW_INTENTS = 3  # each selection adds over 1 KB to every message in the tracker


@dataclass(frozen=True)
class Role:
    scope: list[str]  # the retrieval intents that a selector is in charge of; none is all
    threshold: float
    only_ranks: bool


class Output:
    def __init__(self, model: SelectorModel, reply: Reply, role: Role) -> None:
        bank = self._bank = model.bank
        self._catalog, self._reply, self._role = model.catalog, reply, role
        self._mine = role.scope or bank.retrieval_intents
        self._confidences, self._threshold = reply.ranking.confidences, role.threshold
        if reply.answers:  # the first leads the ranking, and is given
            key, confidence = reply.answers[0].key, float(reply.answers[0].confidence)
            self._confidences = np.minimum(
                self._confidences.astype(float), np.nextafter(confidence, 0)
            )
            self._confidences[bank.keys.index(key)] = confidence
            self._threshold = min(role.threshold, confidence)
        elif bank.keys[self._confidences.argmax()] not in REFUSALS:
            self._threshold = np.inf  # a sure template may still have no item
        self._decision = decide(bank.keys, self._confidences, self._threshold, bank.fallback)
        self.intent, self.confidence = bank.intents[self._decision.best], self._decision.confidence
        self.is_sure = self._decision.is_sure and self.confidence >= role.threshold

    @property
    def is_mine(self) -> bool:
        """Whether the best answer is a response that this selector is in charge of."""
        return self.covers(self.intent)

    def covers(self, intent: str | None) -> bool:
        return intent in self._mine

    def write(self, message: Message, in_form: bool) -> None:
        if not self._role.only_ranks and self._sets_intent(message.get("intent") or {}, in_form):
            self.write_intent(message)
        self.write_selections(message)

    def write_selections(self, message: Message) -> None:
        selections, members = message.get("response_selector") or {}, self._bank.members
        listed = {*selections.get("all_retrieval_intents", []), *self._bank.retrieval_intents}
        selections["all_retrieval_intents"] = sorted(listed)
        for intent in self._reported((message.get("intent") or {}).get("name")):
            selections[intent] = self._selection(members[intent])
        if self._mine and not self._role.scope:
            selections[DEFAULT] = self._selection(np.concatenate([members[i] for i in self._mine]))
        message.set("response_selector", selections, add_to_output=True)
        if self._role.only_ranks or (message.get("intent") or {}).get("name") == self.intent:
            write_items(message, (answer.item for answer in self._reply.answers))

    def _reported(self, claimed: str | None) -> list[str]:
        """The retrieval intents that get their own selection. For others Rasa reads `default`."""
        if self._role.scope or self._role.only_ranks or len(self._mine) <= FEW_INTENTS:
            return self._mine
        confidences, members = self._confidences, self._bank.members
        likeliest = max(self._mine, key=lambda intent: confidences[members[intent]].max())
        return [intent for intent in self._mine if intent in (likeliest, claimed)]

    def _sets_intent(self, claimed: dict[str, Any], in_form: bool) -> bool:
        """Whether to replace what a classifier earlier in the pipeline has claimed."""
        name = claimed.get("name")
        if name is None:
            return True
        if in_form:
            return False
        if self.covers(name):
            return True
        is_weak = claimed.get("confidence", 0) < min(CONFIDENT, self.confidence)
        return self.is_sure and self.is_mine and (is_weak or name == FALLBACK_INTENT)

    def write_intent(self, message: Message) -> None:
        """An intent's confidence is that of its best answer."""
        names, confidences = list(self._bank.members), self._bank.best_of(self._confidences)
        ranking: list[dict[str, Any]] = [
            {"name": names[i], "confidence": float(confidences[i])}
            for i in top(confidences, RANKING_LENGTH)
        ]
        anothers = self.intent in self._bank.retrieval_intents and not self.is_mine
        fallback, decision = self._bank.fallback.intent, self._decision
        if decision.abstains and not (anothers and not message.get("intent")):
            # With less confidence, a FallbackClassifier after us would add a second one.
            others = [entry for entry in ranking if entry["name"] != fallback]
            ranking = [{"name": fallback, "confidence": 1.0}, *others]
        message.set("intent", dict(ranking[0]), add_to_output=True)
        message.set("intent_ranking", ranking, add_to_output=True)
        if self._bank.converses:
            message.set(REPLY, as_json(self._reply), add_to_output=True)

    def _selection(self, answers: np.ndarray) -> dict[str, Any]:
        bank, confidences = self._bank, self._confidences
        best = answers[top(confidences[answers], RANKING_LENGTH)]
        key, confidence = bank.keys[best[0]], float(confidences[best[0]])
        action, responses = f"utter_{key}", bank.responses.get(key) or [{"text": key}]
        item = next((answer.item for answer in self._reply.answers if answer.key == key), None)
        if self._catalog and item and is_template(responses, self._catalog):
            responses = filled(responses, row_of(self._catalog, item))
        decision = decide([key], confidences[best[:1]], self._threshold, bank.fallback)
        if decision.abstains and not self._role.only_ranks:
            action, responses = bank.fallback.utter_action, bank.fallback.responses
        return {
            "response": {
                "responses": deepcopy(responses),  # later components may change what they get
                "confidence": confidence,
                "intent_response_key": key,
                "utter_action": action,
                "answered_by": self._reply.ranking.answered_by,
                **({ITEM: item} if self._catalog else {}),
            },
            "ranking": [
                {"confidence": float(confidences[a]), "intent_response_key": bank.keys[a]}
                for a in best
            ],
        }
