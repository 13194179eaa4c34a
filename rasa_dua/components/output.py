"""Writes a ranking into a Rasa message: the responses, and the intent where it is ours to set."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from rasa.shared.nlu.training_data.message import Message

from rasa_dua.components.fallback import OUT_OF_SCOPE, Fallback
from rasa_dua.components.project import Responses
from rasa_dua.components.stories import FALLBACK_INTENT
from rasa_dua.dialogue import Ranking
from rasa_dua.storage import stored

RANKING_LENGTH = 10
CONFIDENT = 0.7  # a classifier's ordinary intent stands if it has this confidence
DEFAULT = "default"


@stored
@dataclass(eq=False)
class Bank:
    keys: list[str]
    responses: Responses
    fallback: Fallback

    @cached_property
    def intents(self) -> list[str]:
        """The intent of each answer."""
        return [key.partition("/")[0] for key in self.keys]

    @cached_property
    def members(self) -> dict[str, np.ndarray]:
        """The answers of each retrieval intent."""
        members: dict[str, list[int]] = {}
        for answer, key in enumerate(self.keys):
            if "/" in key:
                members.setdefault(self.intents[answer], []).append(answer)
        return {intent: np.array(answers) for intent, answers in members.items()}

    def chosen_by(self, text: str) -> Ranking | None:
        """The ranking for a button's payload that names a response, such as `/faq/hours`."""
        if text.startswith("/") and text[1:] in self.responses:
            return Ranking(np.array([float(key == text[1:]) for key in self.keys]))
        return None

    @property
    def retrieval_intents(self) -> list[str]:
        return sorted(self.members)


class Output:
    def __init__(self, bank: Bank, ranking: Ranking, scope: str | None, threshold: float) -> None:
        self._bank, self._ranking, self._scope = bank, ranking, scope
        self._threshold = threshold
        self._mine = [scope] if scope else bank.retrieval_intents
        best = int(ranking.confidences.argmax())
        self.intent = bank.intents[best]
        self.confidence = float(ranking.confidences[best])
        is_dead_end = self.intent == OUT_OF_SCOPE and not bank.fallback.handles_out_of_scope
        self.is_sure = self.confidence >= threshold and not is_dead_end

    @property
    def is_mine(self) -> bool:
        """Whether the best answer is a response that this selector is in charge of."""
        return self.intent in self._mine

    def write(self, message: Message, in_form: bool) -> None:
        if self._sets_intent(message.get("intent") or {}, in_form):
            self.write_intent(message)
        selections = message.get("response_selector") or {}
        listed = {*selections.get("all_retrieval_intents", []), *self._bank.retrieval_intents}
        selections["all_retrieval_intents"] = sorted(listed)
        for intent in self._mine:
            selections[intent] = self._selection(self._bank.members[intent])
        if self._mine and not self._scope:
            everything = np.concatenate(list(self._bank.members.values()))
            selections[DEFAULT] = self._selection(everything)
        message.set("response_selector", selections, add_to_output=True)

    def _sets_intent(self, claimed: dict[str, Any], in_form: bool) -> bool:
        """Whether to replace what a classifier earlier in the pipeline has claimed."""
        name = claimed.get("name")
        if name is None:
            return True
        if in_form:
            return False
        if name in self._mine:
            return True
        is_weak = claimed.get("confidence", 0) < min(CONFIDENT, self.confidence)
        return self.is_sure and self.is_mine and (is_weak or name == FALLBACK_INTENT)

    def write_intent(self, message: Message) -> None:
        """An intent's confidence is that of its best answer."""
        confidences, best = self._ranking.confidences, dict[str, float]()
        for answer in np.argsort(-confidences, kind="stable"):
            best.setdefault(self._bank.intents[answer], float(confidences[answer]))
            if len(best) == RANKING_LENGTH:
                break
        ranking = [{"name": name, "confidence": value} for name, value in best.items()]
        anothers = self.intent in self._bank.members and not self.is_mine
        fallback = self._bank.fallback.intent
        if (
            fallback
            and not self.is_sure
            and self.intent != fallback
            and not (anothers and not message.get("intent"))
        ):
            doubt = max(1 - self.confidence, self.confidence)
            ranking.insert(0, {"name": fallback, "confidence": doubt})
        elif not fallback and not self.is_sure and self.intent == OUT_OF_SCOPE and len(ranking) > 1:
            del ranking[0]  # nothing would reply to it
        message.set("intent", dict(ranking[0]), add_to_output=True)
        message.set("intent_ranking", ranking, add_to_output=True)

    def _selection(self, answers: np.ndarray) -> dict[str, Any]:
        bank, confidences = self._bank, self._ranking.confidences
        best = answers[np.argsort(-confidences[answers], kind="stable")[:RANKING_LENGTH]]
        key, confidence = bank.keys[best[0]], float(confidences[best[0]])
        action, responses = f"utter_{key}", bank.responses.get(key) or [{"text": key}]
        if confidence < self._threshold and bank.fallback.intent:
            action, responses = bank.fallback.utter_action, bank.fallback.responses
        return {
            "response": {
                "responses": responses,
                "confidence": confidence,
                "intent_response_key": key,
                "utter_action": action,
                "answered_by": self._ranking.answered_by,
            },
            "ranking": [
                {"confidence": float(confidences[a]), "intent_response_key": bank.keys[a]}
                for a in best
            ],
        }
