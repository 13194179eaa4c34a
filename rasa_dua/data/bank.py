"""A bot's answers and their responses, and what it says when it has no answer."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from rasa_dua.persistence.tags import stored

FALLBACK_INTENT, OUT_OF_SCOPE = "nlu_fallback", "out_of_scope"
REFUSALS = FALLBACK_INTENT, OUT_OF_SCOPE
DEFAULT_RESPONSE = "utter_default"

Responses = dict[str, list[dict[str, Any]]]


@stored("fallback")
@dataclass(frozen=True)
class Fallback:
    """The defaults suit a model without policies, whose caller decides what to say."""

    intent: str | None = FALLBACK_INTENT  # none if abstaining would leave the bot silent
    utter_action: str = DEFAULT_RESPONSE  # stands in for a rejected answer
    responses: list[dict[str, Any]] = field(default_factory=list)
    handles_out_of_scope: bool = True


@stored("bank")
@dataclass(eq=False)
class Bank:
    keys: list[str]
    responses: Responses  # of the retrieval intents, by key
    fallback: Fallback
    known_intents: list[str]  # all that a button may name
    converses: bool = False  # whether it may give several answers, and ask back

    @cached_property
    def intents(self) -> list[str]:
        """The intent of each answer."""
        return [key.partition("/")[0] for key in self.keys]

    @cached_property
    def members(self) -> dict[str, np.ndarray]:
        """The answers of each intent."""
        members: dict[str, list[int]] = {}
        for answer, intent in enumerate(self.intents):
            members.setdefault(intent, []).append(answer)
        return {intent: np.array(answers) for intent, answers in members.items()}

    def best_of(self, confidences: np.ndarray) -> np.ndarray:
        """For each intent of `members`, the confidence of its best answer."""
        order, starts = self._by_intent
        return np.maximum.reduceat(confidences[order], starts)

    @cached_property
    def _by_intent(self) -> tuple[np.ndarray, np.ndarray]:
        groups = list(self.members.values())
        return np.concatenate(groups), np.cumsum([0, *map(len, groups[:-1])])

    @cached_property
    def retrieval_intents(self) -> list[str]:
        return sorted({key.partition("/")[0] for key in self.keys if "/" in key})
