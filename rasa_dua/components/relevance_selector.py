"""The cross-language relevance model as a selector of its own, or as another's fallback."""

from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message

from rasa_dua.components.output import DEFAULT, Output
from rasa_dua.components.project import Project
from rasa_dua.components.selector import Selector
from rasa_dua.ranking.options import Options
from rasa_dua.tasks.faq.model import SelectorModel


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class RelevanceResponseSelector(Selector):
    """Needs no neural network and no download.

    After another selector, it takes over only where that one is unsure and it is sure.
    """

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        shared = ("threshold", "max_history", "random_seed", "matcher")
        return {"retrieval_intent": None, **{name: getattr(Options, name) for name in shared}}

    def _train_model(self, project: Project) -> tuple[SelectorModel, list[str]]:
        return self._train_on(project, relevance_alone=True)

    def _write(self, output: Output, message: Message, in_form: bool) -> None:
        selections = message.get("response_selector") or {}
        claimed = (message.get("intent") or {}).get("name")
        names = [n for n in (claimed, output.intent) if output.covers(n)] or self._role.scope
        earlier = next((selections[n] for n in (*names, DEFAULT) if n in selections), None)
        if earlier is None:
            output.write(message, in_form)
            return
        response = earlier["response"]
        is_unsure = response["confidence"] < self._options.threshold
        if (is_unsure and output.is_sure and output.is_mine) or not response["intent_response_key"]:
            output.write(message, in_form)
        elif claimed is None and output.is_sure and not output.is_mine:
            output.write_intent(message)
        elif claimed is None:  # Rasa's selector sets no intent, and there is no classifier
            name = response["intent_response_key"].partition("/")[0]
            intent = {"name": name, "confidence": float(response["confidence"])}
            message.set("intent", intent, add_to_output=True)
