"""The policy that picks the bot's next utterance from end-to-end stories and chat logs."""

import hashlib
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Any

import numpy as np
from rasa.core.policies.policy import Policy, PolicyPrediction
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.graph_components.providers.responses_provider import Responses
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.utils.cli import print_info

from rasa_dua.components.archive import load_model, save_model
from rasa_dua.components.config import code_stamp, language_of, options_of
from rasa_dua.components.errors import as_rasa_error
from rasa_dua.components.history import story_of
from rasa_dua.components.repertoire import Repertoire
from rasa_dua.continuation.continuer import Continuer
from rasa_dua.dialogue import Conversation
from rasa_dua.errors import DUAError
from rasa_dua.formats.chat_logs import read_chat_log
from rasa_dua.selection.options import Options
from rasa_dua.storage import stored

# What it is sure of must beat RulePolicy's fallback (0.3) and lose to a rule (1.0).
LOWEST, HIGHEST = 0.45, 0.99


@stored
@dataclass(eq=False)
class PolicyModel:
    engine: Continuer
    actions: list[str]  # of each of the engine's keys

    @cached_property
    def said(self) -> dict[str, str]:
        return dict(zip(self.engine.keys, self.engine.matcher.texts, strict=True))


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True
)
class DUAPolicy(Policy):
    """Says one or more of the project's responses and then listens, or abstains.

    It reads texts itself, so it needs none of Rasa's end-to-end featurizers.
    """

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"priority": 2, "conversations": [], **asdict(Options(threshold=0.3))}

    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        super().__init__(config, model_storage, resource, execution_context)
        self._options, self._context = options_of(type(self), config), execution_context
        self._model: PolicyModel | None = None

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "DUAPolicy":
        policy = cls(config, model_storage, resource, execution_context)
        policy._model = load_model(model_storage, resource)
        return policy

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        with as_rasa_error(cls.__name__):
            logs = [path.read_bytes() for path in _log_paths(config) if path.is_file()]
        return code_stamp(config) + "".join(hashlib.sha256(log).hexdigest() for log in logs)

    def train(
        self, story_graph: StoryGraph, domain: Domain, responses: Responses, **kwargs: Any
    ) -> Resource:
        with as_rasa_error(type(self).__name__):
            logs = [turns for path in _log_paths(self.config) for turns in read_chat_log(path)]
            self._model = self._learn(Repertoire.of(story_graph, domain, responses.data, logs))
        return save_model(self._model, self._model_storage, self._resource)

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        probabilities = self._default_predictions(domain)
        chances = self._next_moves(tracker)
        for position, action in enumerate(domain.action_names_or_texts if chances else ()):
            probabilities[position] = chances.get(action, 0.0)
        return self._prediction(probabilities)

    def _next_moves(self, tracker: DialogueStateTracker) -> dict[str, float]:
        """Nothing, to abstain."""
        events = tracker.applied_events()
        this_turn = takewhile(lambda event: not isinstance(event, UserUttered), reversed(events))
        done = [e.action_name or e.action_text for e in this_turn if isinstance(e, ActionExecuted)]
        done = [action for action in done if action != "action_unlikely_intent"]
        model = self._model
        if model is None or tracker.active_loop_name or (done and done[0] not in model.actions):
            return {}
        if _is_payload(tracker):
            return {}
        history = story_of(events, max(self._options.max_history, 1), model.said)
        confidences = model.engine.rank(history)
        confidences[[model.actions.index(action) for action in done if action in model.actions]] = 0
        best = confidences.max()
        if done and best < max(self._options.threshold, 0.5):
            return {"action_listen": float(np.interp(1 - best, (0, 1), (LOWEST, HIGHEST)))}
        if best < self._options.threshold or best == 0:
            return {}
        scaled = confidences / best * np.interp(best, (0, 1), (LOWEST, HIGHEST))
        return dict(zip(model.actions, scaled.tolist(), strict=True))

    def _learn(self, repertoire: Repertoire) -> PolicyModel | None:
        from rasa_dua.continuation.training import train_continuer  # imports torch

        if not repertoire.answers:
            print_info("DUAPolicy: there are no end-to-end stories and no chat logs to learn from")
            return None
        stories, logs = repertoire.stories, repertoire.logs
        language = language_of(self._context) or _guess_language([*stories, *logs])
        engine, lines = train_continuer(repertoire.answers, stories, logs, self._options, language)
        title = f"DUAPolicy: {len(stories)} stories, {len(logs)} logged conversations"
        print_info("\n  ".join([title, *lines]))
        return PolicyModel(engine, repertoire.actions)


def _is_payload(tracker: DialogueStateTracker) -> bool:
    """Whether the latest message is a button's `/intent`, which is for rules and stories."""
    message = tracker.latest_message
    return bool(message and (message.text or "").startswith(f"/{message.intent_name}"))


def _log_paths(config: dict[str, Any]) -> list[Path]:
    given = config.get("conversations") or []
    names = [given] if isinstance(given, str) else given
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise DUAError(f"`conversations` in config.yml is {given!r}. Set it to a list of files.")
    return [Path(name).expanduser() for name in names]


def _guess_language(conversations: list[Conversation]) -> str:
    """Rasa hides the bot's language from a policy when there is no pipeline."""
    letters = [
        c for turns in conversations[:200] for turn in turns for c in turn.text if c.isalpha()
    ]
    return "en" if sum(not c.isascii() for c in letters) <= len(letters) / 500 else "other"
