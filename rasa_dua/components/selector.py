"""What the two selectors share: Rasa's life cycle, and `ResponseSelector`'s output format."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.engine.training.fingerprinting import Fingerprintable
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.selectors.response_selector import ResponseSelector
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.utils.cli import print_info, print_warning

from rasa_dua.components.archive import load_model, save_model
from rasa_dua.components.config import as_rasa_error, files_in, idle_options, names_in
from rasa_dua.components.fallback import NO_FALLBACK_WARNING
from rasa_dua.components.fingerprint import fingerprint
from rasa_dua.components.output import Output, Role
from rasa_dua.components.pipeline import Position
from rasa_dua.components.project import Project
from rasa_dua.components.responder import Responder
from rasa_dua.data.bank import Bank, Fallback
from rasa_dua.dialogue import Reply
from rasa_dua.errors import DUAError, did_you_mean
from rasa_dua.ranking.options import Options
from rasa_dua.tasks.faq.model import SelectorModel

_CHOSEN = "rasa_dua_chosen"  # tells later selectors which answer a button named
_WITHOUT_IMPORTER = (
    "It gives one answer or none. To answer several questions at once and to ask back, add "
    "`importers: [{name: rasa_dua.DUAImporter}]` to config.yml"
)


class _Shared:
    """Stands for a model that another selector saves. Unlike a Resource, Rasa never caches it."""

    def fingerprint(self) -> str:
        return "shared"


class Selector(GraphComponent, IntentClassifier):
    reads_project = True  # has the plugin in project.py wire `train`'s last argument

    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        self._config, self._storage, self._resource = config, model_storage, resource
        self._position = Position(execution_context)
        self.model: SelectorModel | None = None
        ours = self.get_default_config()
        with as_rasa_error(f"{type(self).__name__} in config.yml"):
            self._notes = idle_options(config, ours, ResponseSelector.get_default_config())
            self._options = Options().changed({name: config.get(name) for name in ours})
            scope = names_in(config, "retrieval_intent")
        if classifier := self._position.later_classifier():
            self._notes.append(
                f"It comes before {classifier}, so it only ranks responses. "
                "Move it after that to let it set the intent and abstain"
            )
        self._role = Role(scope, self._options.threshold, only_ranks=bool(classifier))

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
        selector.model = load_model(model_storage, selector._position.shared_resource() or resource)
        return selector

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        with as_rasa_error(cls.__name__):
            return fingerprint(config, files_in(config, "conversations"))

    def train(
        self, training_data: TrainingData, *, project: Project | None = None
    ) -> Fingerprintable:
        """`project` is keyword-only so that Rasa leaves it out when it trains no policies."""
        name = type(self).__name__
        with as_rasa_error(name):
            project = project or Project.of(training_data, [], Fallback())
            bank = project.bank
            self._check_scope(bank)
            if self._position.shared_resource():
                print_info("\n  ".join([f"{name}: shares the first one's model", *self._notes]))
                return _Shared()
            if not bank.keys:
                print_info(f"{name}: there are no examples and no responses to learn from")
                return save_model(None, self._storage, self._resource)
            self.model, lines = self._train_model(project)
        lines += [] if bank.converses or self._role.only_ranks else [_WITHOUT_IMPORTER]
        title = f"{name}: {len(bank.keys)} answers, {len(project.examples)} examples"
        print_info("\n  ".join([title, *self._notes, *lines]))
        if bank.fallback.intent is None and self._role.threshold and not self._role.only_ranks:
            print_warning(NO_FALLBACK_WARNING)
        return save_model(self.model, self._storage, self._resource)

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        if self.model is None:
            return messages
        responder = Responder(self.model, self._role, tracker, self._options.max_history)
        for message in messages:
            chosen = responder.chosen(message, self._position.has_domain) or message.get(_CHOSEN)
            if chosen:
                self._write_chosen(chosen, message, self.model)
                continue
            output = Output(self.model, responder.reply(message), self._role)
            self._write(output, message, responder.in_form)
            responder.fill_form(message)
        return messages

    def set_threshold(self, threshold: float) -> None:
        self._role = replace(self._role, threshold=threshold)

    @abstractmethod
    def _train_model(self, project: Project) -> tuple[SelectorModel, list[str]]:
        """The trained model and its report."""

    def _train_on(self, project: Project, **more: Any) -> tuple[SelectorModel, list[str]]:
        from rasa_dua.tasks.faq.training import train_model

        data = project.answers, project.examples, project.bank
        language = self._position.language or "en"
        return train_model(*data, self._options, language, project.catalog, **more)

    def _write(self, output: Output, message: Message, in_form: bool) -> None:
        output.write(message, in_form)

    def _write_chosen(self, reply: Reply, message: Message, model: SelectorModel) -> None:
        """A button or a typed choice decides, whatever the other components make of it."""
        output = Output(model, reply, self._role)
        output.write_intent(message)
        output.write_selections(message)
        message.set(_CHOSEN, reply)
        if self._role.only_ranks and reply.answers:  # the classifier that follows needs words
            key, examples = reply.answers[0].key, model.engine.verbatim.questions.items()
            message.set("text", next((text for text, k in examples if k == key), key))

    def _check_scope(self, bank: Bank) -> None:
        for intent in (name for name in self._role.scope if name not in bank.retrieval_intents):
            raise DUAError(
                f"`retrieval_intent` in config.yml is {intent!r}, which the data does not have. "
                f"Remove it, or set it to one of {bank.retrieval_intents}."
                + did_you_mean(intent, bank.retrieval_intents)
            )
