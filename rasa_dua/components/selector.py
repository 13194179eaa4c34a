"""What the two selectors share: Rasa's life cycle, and `ResponseSelector`'s output format."""

import warnings
from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.utils.cli import print_info, print_warning

from rasa_dua.components.archive import load_model, save_model
from rasa_dua.components.config import code_stamp, options_of
from rasa_dua.components.errors import as_rasa_error
from rasa_dua.components.fallback import ADVICE, Fallback
from rasa_dua.components.history import history_of
from rasa_dua.components.output import Bank, Output
from rasa_dua.components.project import Project
from rasa_dua.errors import DUAError
from rasa_dua.selection.engine import Engine
from rasa_dua.storage import stored

# Rasa looks for its own selector's exact class.
warnings.filterwarnings("ignore", "You have defined training data with examples for training a re")


@stored
@dataclass(eq=False)
class SelectorModel:
    engine: Engine
    bank: Bank


class Selector(GraphComponent, IntentClassifier):
    reads_project = True  # has the plugin in project.py wire `train`'s last argument

    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        self._storage, self._resource, self._context = model_storage, resource, execution_context
        self._scope: str | None = config.get("retrieval_intent")
        self._model: SelectorModel | None = None
        self._options = options_of(type(self), config)

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "Selector":
        return cls(config, model_storage, resource, execution_context)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "Selector":
        selector = cls(config, model_storage, resource, execution_context)
        selector._model = load_model(model_storage, resource)
        return selector

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        return code_stamp(config)

    def train(self, training_data: TrainingData, *, project: Project | None = None) -> Resource:
        """`project` is keyword-only so that Rasa leaves it out when it trains no policies."""
        name = type(self).__name__
        with as_rasa_error(name):
            project = project or Project.of(training_data, [], Fallback())
            self._model = self._learn(project) if project.answers else None
        return save_model(self._model, self._storage, self._resource)

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        if self._model is None:
            return messages
        history = history_of(tracker, self._options.max_history)
        in_form = bool(tracker and tracker.active_loop_name)
        for message in messages:
            text = message.get("text") or ""
            if ranking := self._model.bank.chosen_by(text):
                message.set("text", text[1:])  # or Rasa would read the payload again, and fail
            else:
                ranking = self._model.engine.rank(text, history)
            output = Output(self._model.bank, ranking, self._scope, self._options.threshold)
            self._write(output, message, in_form)
        return messages

    @abstractmethod
    def _train_engine(self, project: Project) -> tuple[Engine, list[str]]:
        """The trained engine and its report."""

    def _write(self, output: Output, message: Message, in_form: bool) -> None:
        output.write(message, in_form)

    def _learn(self, project: Project) -> SelectorModel:
        bank = Bank([answer.key for answer in project.answers], project.responses, project.fallback)
        if self._scope is not None and self._scope not in bank.retrieval_intents:
            raise DUAError(
                f"`retrieval_intent` in config.yml is {self._scope!r}, which the data does not "
                f"have. Remove it, or set it to one of {bank.retrieval_intents}."
            )
        engine, lines = self._train_engine(project)
        title = f"{type(self).__name__}: {len(bank.keys)} answers, {len(project.examples)} examples"
        print_info("\n  ".join([title, *lines]))
        if project.fallback.intent is None and self._options.threshold > 0:
            print_warning(ADVICE)
        return SelectorModel(engine, bank)
