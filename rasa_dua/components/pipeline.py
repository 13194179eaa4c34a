"""Where a component stands among the others, as Rasa's graph shows it."""

from dataclasses import dataclass
from itertools import dropwhile

from rasa.engine.graph import ExecutionContext, SchemaNode
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier

from rasa_dua.ranking.options import Options

_ENGINE_OPTIONS = "encoder", "dua", "device", "start_from"
_SET_NO_INTENT = {"FallbackClassifier", "ResponseSelector"}


@dataclass(frozen=True)
class Position:
    context: ExecutionContext

    @property
    def language(self) -> str | None:
        provider = self._nodes.get("nlu_training_data_provider")
        return provider.config["language"] if provider else None

    def later_classifier(self) -> str | None:
        """The name of one that would replace the intent that this component sets."""
        later = dropwhile(self.context.node_name.__ne__, self._nodes)
        return next(
            (self._nodes[n].uses.__name__ for n in later if _classifies(self._nodes[n])), None
        )

    def shared_resource(self) -> Resource | None:
        """The model of an earlier selector that this one would only train again."""
        if own := self._nodes.get(self.context.node_name):
            name, node = next(n for n in self._nodes.items() if _engine_of(n[1]) == _engine_of(own))
            if node is not own:
                return node.resource or Resource(name)
        return None

    @property
    def _nodes(self) -> dict[str, SchemaNode]:
        return self.context.graph_schema.nodes


def _classifies(node: SchemaNode) -> bool:
    return (
        issubclass(node.uses, IntentClassifier)
        and not hasattr(node.uses, "reads_project")
        and _SET_NO_INTENT.isdisjoint(base.__name__ for base in node.uses.__mro__)
        and node.config.get("intent_classification", True)
    )


def _engine_of(node: SchemaNode) -> list[object]:
    given = {name: value for name, value in node.config.items() if value is not None}
    return [node.uses, *(given.get(name, getattr(Options, name)) for name in _ENGINE_OPTIONS)]
