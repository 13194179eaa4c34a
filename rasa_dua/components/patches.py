"""Every change made to Rasa itself, where it has no hook.

Each wraps one of Rasa's methods, lasts for that call, and leaves alone a project that does not
use this package.
"""

import re
import uuid
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial, wraps
from pathlib import Path
from typing import Any

from rasa.core.actions.action import Action
from rasa.core.channels import OutputChannel
from rasa.core.nlg import NaturalLanguageGenerator
from rasa.core.policies.policy import PolicyPrediction
from rasa.core.processor import MessageProcessor
from rasa.engine.graph import GraphModelConfiguration, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.training.graph_trainer import GraphTrainer
from rasa.graph_components.providers.story_graph_provider import StoryGraphProvider
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.importers.importer import ResponsesSyncImporter, TrainingDataImporter
from rasa.validator import Validator

from rasa_dua.components.action_set import asked_by_forms
from rasa_dua.components.actions import in_place_of
from rasa_dua.components.config import as_rasa_error, entries_of
from rasa_dua.components.entities import ITEM, item_in
from rasa_dua.components.fallback import actions_after, core_fallback_action, rule
from rasa_dua.components.generator import TemplateGenerator
from rasa_dua.components.pipeline import language_of
from rasa_dua.data.bank import FALLBACK_INTENT
from rasa_dua.data.defaults import DID_YOU_MEAN, NO_ANSWER_TO_REST, WHICH_ITEM
from rasa_dua.persistence.files import replacing

FULL_INTENT = r"(?s).*is a full retrieval intent"
_NO_SELECTOR = "You have defined training data with examples for training a response selector"

# What shapes the models being trained, and is in no node's config or inputs.
graph_stamp: ContextVar[str] = ContextVar("graph_stamp", default="")


@contextmanager
def silenced(pattern: str, when: bool = True) -> Iterator[None]:
    """Hides the warnings of Rasa's whose text starts with the pattern."""
    with warnings.catch_warnings():
        if when:
            warnings.filterwarnings("ignore", pattern, UserWarning)
        yield


def _patches(owner: type, name: str) -> Callable[[Callable], None]:
    """Puts a function in a method's place. It gets the bound original, then the instance."""
    original = getattr(owner, name)

    def install(patch: Callable) -> None:
        @wraps(original)
        def method(self: object, *args: Any, **kwargs: Any) -> Any:
            return patch(partial(original, self), self, *args, **kwargs)

        setattr(owner, name, method)

    return install


@_patches(GraphTrainer, "train")
def _train(
    train: Callable, _: object, model_configuration: GraphModelConfiguration, *args: Any, **kw: Any
) -> Any:
    return _run_graph(model_configuration.train_schema, train, model_configuration, *args, **kw)


@_patches(GraphTrainer, "fingerprint")
def _fingerprint(run: Callable, _: object, train_schema: GraphSchema, *args: Any, **kw: Any) -> Any:
    return _run_graph(train_schema, run, train_schema, *args, **kw)


def _run_graph(schema: GraphSchema, run: Callable, *args: Any, **kw: Any) -> Any:
    """Rasa's cache sees neither the language nor the model that is fine-tuned, and its validator
    knows a selector only by its exact class."""
    if not _is_ours(schema):
        return run(*args, **kw)
    never_cached = uuid.uuid4().hex if kw.get("is_finetuning") else ""
    has_selector = any(hasattr(node.uses, "reads_project") for node in schema.nodes.values())
    token = graph_stamp.set(f"{language_of(schema)}{never_cached}")
    try:
        with silenced(_NO_SELECTOR, has_selector):
            return run(*args, **kw)
    finally:
        graph_stamp.reset(token)


@_patches(LocalModelStorage, "create_model_package")
def _pack_whole(
    pack: Callable,
    _: object,
    model_archive_path: str | Path,
    model_configuration: GraphModelConfiguration,
    domain: Domain,
) -> Any:
    """Rasa packs in place, and an encoder makes that long enough to be interrupted."""
    if not _is_ours(model_configuration.train_schema):
        return pack(model_archive_path, model_configuration, domain)
    with as_rasa_error("rasa train"), replacing(Path(model_archive_path)) as unfinished:
        return pack(unfinished, model_configuration, domain)


@_patches(MessageProcessor, "_run_action")
def _run_action(
    run: Callable,
    processor: MessageProcessor,
    action: Action,
    tracker: DialogueStateTracker,
    output_channel: OutputChannel,
    nlg: NaturalLanguageGenerator,
    prediction: PolicyPrediction,
) -> Any:
    """Rasa says one response for a retrieval intent, and fills it only from slots."""
    nodes = getattr(processor.graph_runner, "_instantiated_nodes", {}).values()
    models = (node._component.model for node in nodes if hasattr(node._component, "reads_project"))
    if model := next((model for model in models if model and model.bank.converses), None):
        nlg = TemplateGenerator(
            nlg, processor.domain.responses, model, processor.model_metadata.language
        )
        action = in_place_of(action, prediction, tracker)
    return run(action, tracker, output_channel, nlg, prediction)


@_patches(YAMLStoryReader, "_parse_raw_user_utterance")
def _read_step(read: Callable, reader: YAMLStoryReader, step: dict[str, Any]) -> Any:
    """Rasa drops the `entities` of a step that has a text. Its item is kept as metadata."""
    event = read(step)
    if event and (item := item_in(reader._parse_raw_entities(step.get("entities") or []))):
        event.metadata[ITEM] = item
    return event


@_patches(StoryGraphProvider, "provide")
def _provide_stories(provide: Callable, _: object, importer: TrainingDataImporter) -> StoryGraph:
    """Rasa says a core fallback that is a plain response ten times. A rule has it said once."""
    graph, config = provide(importer), importer.get_config()
    selectors = ("DUAResponseSelector", "RelevanceResponseSelector")
    action = core_fallback_action(config)
    if (
        any(entries_of(config, "pipeline", name) for name in selectors)
        and action in importer.get_domain().responses
        and not any(actions_after(FALLBACK_INTENT, graph))
    ):
        return graph.merge(StoryGraph([rule(FALLBACK_INTENT, action)]))
    return graph


@_patches(ResponsesSyncImporter, "get_domain")
def _get_domain(get_domain: Callable, importer: ResponsesSyncImporter) -> Domain:
    """Rasa adds the retrieval intents to the domain, and then finds them there twice."""
    if not _has_our_importer(importer.get_config()):
        return get_domain()
    names = _any_of(importer._importer.get_nlu_data().retrieval_intents)
    start = "The following duplicated intents have been found across multiple domain files"
    with silenced(rf"{start}: {names}(, {names})*\s*$"):
        return get_domain()


@_patches(Validator, "verify_utterances_in_stories")
def _verify_utterances(verify: Callable, validator: Validator, *args: Any, **kw: Any) -> bool:
    """A form asks its questions with no story, and so does a selector."""
    names = [
        *(f"utter_{key}" for key in asked_by_forms(validator.domain)),
        DID_YOU_MEAN,
        WHICH_ITEM,
        NO_ANSWER_TO_REST,
    ]
    unused = f"The utterance '{_any_of(names)}' is not used in any"
    with silenced(unused, _has_our_importer(validator.config)):
        return verify(*args, **kw)


@_patches(Validator, "verify_example_repetition_in_intents")
def _verify_examples(verify: Callable, validator: Validator, *args: Any, **kw: Any) -> bool:
    """In the middle of a story, "yes" rightly has several intents."""
    later = []
    for step in validator.story_graph.story_steps:
        later += [event.text for event in step.events if isinstance(event, UserUttered)][1:]
    repeated = f"The example '{_any_of(filter(None, later))}' was found labeled with multiple"
    with silenced(repeated, _has_our_importer(validator.config)):
        return verify(*args, **kw)


def _is_ours(schema: GraphSchema) -> bool:
    classes = (base for node in schema.nodes.values() for base in node.uses.__mro__)
    return any(base.__module__.startswith("rasa_dua.") for base in classes)


def _has_our_importer(config: Mapping[str, Any]) -> bool:
    return bool(entries_of(config, "importers", "DUAImporter"))


def _any_of(texts: Iterable[str]) -> str:
    return f"({'|'.join(map(re.escape, sorted(set(texts)))) or '(?!)'})"
