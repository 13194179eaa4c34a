"""Gathers what a selector learns from, and brings the stories to it.

Rasa gives an NLU component only the NLU data. A plugin hook adds a node to the training graph
that reads the rest of the project, and that changes its fingerprint when any story text does.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import pluggy
from rasa.engine.graph import ExecutionContext, GraphComponent, SchemaNode
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.plugin import plugin_manager
from rasa.shared.core.constants import DEFAULT_INTENTS
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.importers.importer import E2EImporter, TrainingDataImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_dua.components.config import as_rasa_error, entries_of
from rasa_dua.components.fallback import core_fallback_action, fallback_of
from rasa_dua.components.history import context_of, tracker_of
from rasa_dua.components.importer import DUAImporter
from rasa_dua.components.stories import FOR_THE_POLICY, said_in, story_examples
from rasa_dua.data.bank import FALLBACK_INTENT, Bank, Fallback
from rasa_dua.data.catalog import BRACES, Catalog
from rasa_dua.dialogue import Answer, Example, texts_of
from rasa_dua.errors import DUAError

_NODE = "rasa_dua_project_provider"


@dataclass(frozen=True)
class Project:
    answers: list[Answer]
    examples: list[Example]
    bank: Bank
    catalog: Catalog | None

    @classmethod
    def of(
        cls,
        data: TrainingData,
        stories: list[Example],
        fallback: Fallback,
        intents: Iterable[str] = DEFAULT_INTENTS,
        importer: DUAImporter | None = None,
    ) -> "Project":
        examples = [
            Example(message.get("text"), message.get_full_intent(), context_of(message))
            for message in data.intent_examples
            if message.get("text")
        ]
        responses = {name.removeprefix("utter_"): v for name, v in data.responses.items()}
        responses = {key: variations for key, variations in responses.items() if "/" in key}
        known = {example.key for example in examples} | responses.keys()
        retrieval = {key.partition("/")[0] for key in known if "/" in key}
        for example in stories:
            if "/" in example.key and example.key not in known:
                raise DUAError(
                    f"A story gives '{example.text}' the intent '{example.key}', which has no "
                    f"response. Correct the intent, or add the response 'utter_{example.key}'."
                )
        # A bare retrieval intent does not say which response is right.
        examples = [e for e in examples + stories if e.key not in retrieval]
        examples = [e for e in examples if e.key != FALLBACK_INTENT or not e.from_story]
        examples = [e for e in examples if not (e.from_story and e.text.startswith("/"))]
        # A selector learns to refuse what is meant for the policy.
        examples = [
            replace(e, key=FALLBACK_INTENT) if e.key == FOR_THE_POLICY else e for e in examples
        ]
        keys = sorted({example.key for example in examples} | responses.keys())
        answers = [Answer(key, texts_of(responses.get(key, []))) for key in keys]
        named = sorted({*intents, *(key.partition("/")[0] for key in keys)})
        bank = Bank(keys, responses, fallback, named, converses=importer is not None)
        return cls(answers, list(dict.fromkeys(examples)), bank, importer and importer.catalog)

    def fingerprint(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()


class ProjectProvider(GraphComponent):
    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "ProjectProvider":
        return cls(config)

    def __init__(self, config: dict[str, Any]) -> None:
        self._config = config

    def provide(self, importer: TrainingDataImporter) -> Project:
        domain, graph = importer.get_domain(), importer.get_stories()
        # The outermost importer mixes the stories' texts into the NLU data, context and all lost.
        source = importer.importer if isinstance(importer, E2EImporter) else importer
        core_action = core_fallback_action(importer.get_config())
        ours = DUAImporter.within(importer)
        with as_rasa_error("rasa_dua"):
            # Sorted, since Rasa's order of stories depends on how many it has read before.
            return Project.of(
                source.get_nlu_data(self._config["language"]),
                sorted(story_examples(graph, said_in(domain), ours and ours.catalog), key=repr),
                fallback_of(domain, graph, core_action if self._config["core_fallback"] else None),
                domain.intents,
                ours,
            )


class _Plugin:
    @pluggy.HookimplMarker("rasa")
    def mock_tracker_for_evaluation(self, example: Message) -> DialogueStateTracker | None:
        """Gives `rasa test nlu` an example's context, and has a template filled in."""
        context = context_of(example)
        return tracker_of(context) if context or BRACES.search(example.get("text")) else None

    @pluggy.HookimplMarker("rasa")
    def modify_default_recipe_graph_train_nodes(
        self, train_config: dict[str, Any], train_nodes: dict[str, SchemaNode]
    ) -> None:
        """Rasa calls this again before it adds the policies, by when our nodes exist."""
        ours = [node for node in train_nodes.values() if hasattr(node.uses, "reads_project")]
        if not ours:
            return
        core_fallback = any(
            policy.get("enable_fallback_prediction", True)
            for policy in entries_of(train_config, "policies", "RulePolicy")
        )
        train_nodes[_NODE] = SchemaNode(
            needs={"importer": "finetuning_validator"},
            uses=ProjectProvider,
            constructor_name="create",
            fn="provide",
            config={"language": train_config.get("language"), "core_fallback": core_fallback},
            is_input=True,
        )
        for node in ours:
            node.needs["project"] = _NODE


plugin_manager().register(_Plugin(), "rasa_dua")
