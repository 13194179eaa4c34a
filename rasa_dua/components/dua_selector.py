"""The selector that takes the place of Rasa's `ResponseSelector`."""

from dataclasses import asdict
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe

from rasa_dua.components.project import Project
from rasa_dua.components.selector import Selector
from rasa_dua.ranking.options import Options
from rasa_dua.tasks.faq.engine import Engine


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class DUAResponseSelector(Selector):
    """Reads the conversation, ranks the bot's responses, and answers or abstains."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"retrieval_intent": None, **asdict(Options())}

    def _train_engine(self, project: Project) -> tuple[Engine, list[str]]:
        from rasa_dua.tasks.corpus.saved import starting_point
        from rasa_dua.tasks.faq.training import train_engine

        reranker = self._model and self._model.engine.reranker  # loaded by --finetune
        earlier = reranker.model if reranker else starting_point(self._options.start_from)
        language = self._position.language or "en"
        return train_engine(project.answers, project.examples, self._options, language, earlier)
