"""Where a component stands among the others, as Rasa's graph shows it."""

from dataclasses import dataclass
from itertools import dropwhile

from rasa.engine.graph import ExecutionContext, GraphSchema, SchemaNode
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier

from rasa_dua.ranking.options import Options

_ENGINE_OPTIONS = "encoder", "dua", "device", "start_from", "matcher"
_SET_NO_INTENT = {"FallbackClassifier", "ResponseSelector"}


@dataclass(frozen=True)
class Position:
    context: ExecutionContext

    @property
    def language(self) -> str | None:
        return language_of(self.context.graph_schema)

    @property
    def has_domain(self) -> bool:
        """False in a model of `rasa train nlu`."""
        return "domain_provider" in self._nodes

    def later_classifier(self) -> str | None:
        """The name of one that would replace the intent that this component sets."""
        later = dropwhile(self.context.node_name.__ne__, self._nodes)
        return next(
            (self._nodes[n].uses.__name__ for n in later if _classifies(self._nodes[n])), None
        )

    def shared_resource(self) -> Resource | None:
        """The model of an earlier selector that this one would only train again."""
        if own := self._nodes.get(self.context.node_name):
            alike = ((name, node) for name, node in self._nodes.items() if node.uses is own.uses)
            name, node = next(pair for pair in alike if _options_of(pair[1]) == _options_of(own))
            if node is not own:
                return node.resource or Resource(name)
        return None

    @property
    def _nodes(self) -> dict[str, SchemaNode]:
        return self.context.graph_schema.nodes


def language_of(schema: GraphSchema) -> str | None:
    """None if the graph trains no pipeline."""
    provider = schema.nodes.get("nlu_training_data_provider")
    return provider.config["language"] if provider else None


def _classifies(node: SchemaNode) -> bool:
    return (
        issubclass(node.uses, IntentClassifier)
        and not hasattr(node.uses, "reads_project")
        and _SET_NO_INTENT.isdisjoint(base.__name__ for base in node.uses.__mro__)
        and node.config.get("intent_classification", True)
    )


def _options_of(node: SchemaNode) -> tuple[Options, object]:
    """What two selectors must share for one to use the other's model."""
    options = Options().changed({name: node.config.get(name) for name in _ENGINE_OPTIONS})
    return options, node.config.get("conversations") or None
