"""The policy that picks the bot's next utterance from end-to-end stories and chat logs."""

from dataclasses import asdict
from itertools import takewhile
from typing import Any

import numpy as np
from rasa.core.constants import RULE_POLICY_PRIORITY
from rasa.core.policies.policy import Policy, PolicyPrediction
from rasa.core.policies.ted_policy import TEDPolicy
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

from rasa_dua.components.action_set import ActionSet
from rasa_dua.components.archive import load_model, save_model
from rasa_dua.components.config import as_rasa_error, files_in, idle_options
from rasa_dua.components.fingerprint import fingerprint
from rasa_dua.components.history import recent_events, story_of
from rasa_dua.components.pipeline import Position
from rasa_dua.data.bank import FALLBACK_INTENT
from rasa_dua.data.chat_logs import read_chat_log
from rasa_dua.encoders.source import guess_language
from rasa_dua.ranking.decision import decide
from rasa_dua.ranking.options import POLICY_DEFAULTS
from rasa_dua.tasks.next_action.ranker import PolicyModel

# What it is sure of must beat RulePolicy's fallback (0.3) and lose to a rule (1.0).
LOWEST, HIGHEST = 0.45, 0.99


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True
)
class DUAPolicy(Policy):
    """Says one or more of the project's responses and then listens, or abstains.

    It reads texts itself, so it needs none of Rasa's end-to-end featurizers.
    """

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        options = {k: value for k, value in asdict(POLICY_DEFAULTS).items() if k != "matcher"}
        return {"priority": 2, "conversations": [], **options}

    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        super().__init__(config, model_storage, resource, execution_context)
        with as_rasa_error(f"{type(self).__name__} in config.yml"):
            rasas = [*TEDPolicy.get_default_config(), "featurizer"]
            self._notes = idle_options(config, self.get_default_config(), rasas)
            self._options = POLICY_DEFAULTS.changed(config)
        self._position = Position(execution_context)
        self._model: PolicyModel | None = None

    def set_threshold(self, threshold: float) -> None:
        self._options = self._options.changed({"threshold": threshold})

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
            return fingerprint(config, files_in(config, "conversations"))

    def train(
        self, story_graph: StoryGraph, domain: Domain, responses: Responses, **kwargs: Any
    ) -> Resource:
        with as_rasa_error(type(self).__name__):
            paths = files_in(self.config, "conversations")
            logs = [turns for path in paths for turns in read_chat_log(path)]
            self._model = self._learn(ActionSet.of(story_graph, domain, responses.data, logs))
        return save_model(self._model, self._model_storage, self._resource)

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        probabilities = self._default_predictions(domain)
        by_action = self._next_actions(tracker)
        for position, action in enumerate(domain.action_names_or_texts if by_action else ()):
            probabilities[position] = by_action.get(action, 0.0)
        prediction = self._prediction(probabilities)
        if by_action and _is_just_refused(tracker):  # it speaks before the fallback's rule
            prediction.probabilities[prediction.max_confidence_index] = 1.0
            prediction.policy_priority = RULE_POLICY_PRIORITY + 1
        return prediction

    def _next_actions(self, tracker: DialogueStateTracker) -> dict[str, float]:
        """Nothing, to abstain."""
        limit = max(self._options.max_history, 1)
        events = recent_events(tracker, limit)
        this_turn = takewhile(lambda event: not isinstance(event, UserUttered), reversed(events))
        done = [e.action_name or e.action_text for e in this_turn if isinstance(e, ActionExecuted)]
        done = [action for action in done if action != "action_unlikely_intent"]
        model = self._model
        if model is None or tracker.active_loop_name or (done and done[0] not in model.actions):
            return {}
        if _is_payload(tracker):
            return {}
        confidences = model.engine.rank(story_of(events, limit, model.said))
        confidences[[model.actions.index(action) for action in done if action in model.actions]] = 0
        decision = decide(model.actions, confidences, self._options.threshold)
        best = decision.confidence
        if done and (decision.abstains or best < 0.5):
            return {"action_listen": float(np.interp(1 - best, (0, 1), (LOWEST, HIGHEST)))}
        if decision.abstains or best == 0:
            return {}
        scaled = confidences / best * np.interp(best, (0, 1), (LOWEST, HIGHEST))
        return dict(zip(model.actions, scaled.tolist(), strict=True))

    def _learn(self, action_set: ActionSet) -> PolicyModel | None:
        from rasa_dua.tasks.corpus.saved import starting_point
        from rasa_dua.tasks.next_action.training import train_next_action  # imports torch

        if not action_set.answers:
            print_info("DUAPolicy: there are no end-to-end stories and no chat logs to learn from")
            return None
        stories, logs = action_set.stories, action_set.logs
        # Rasa hides the bot's language from a policy when there is no pipeline.
        texts = [turn.text for turns in [*stories, *logs] for turn in turns]
        language = self._position.language or guess_language(texts)
        reranker = self._model and self._model.engine.reranker  # loaded by --finetune
        earlier = reranker.model if reranker else starting_point(self._options.start_from)
        engine, lines = train_next_action(
            action_set.answers, stories, logs, self._options, language, earlier
        )
        title = f"DUAPolicy: {len(stories)} stories, {len(logs)} logged conversations"
        print_info("\n  ".join([title, *self._notes, *lines]))
        return PolicyModel(engine, action_set.actions)


def _is_just_refused(tracker: DialogueStateTracker) -> bool:
    """Whether the pipeline had no answer to the latest message, and nothing has replied yet."""
    is_first = tracker.latest_action_name in ("action_listen", "action_unlikely_intent")
    return is_first and getattr(tracker.latest_message, "intent_name", None) == FALLBACK_INTENT


def _is_payload(tracker: DialogueStateTracker) -> bool:
    """Whether the latest message is a button's `/intent`, which is for rules and stories."""
    message = tracker.latest_message
    return bool(message and (message.text or "").startswith(f"/{message.intent_name}"))
