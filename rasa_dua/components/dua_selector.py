"""The selector that takes the place of Rasa's `ResponseSelector`."""

from dataclasses import asdict
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe

from rasa_dua.components.config import files_in
from rasa_dua.components.project import Project
from rasa_dua.components.selector import Selector
from rasa_dua.data.chat_logs import read_chat_log
from rasa_dua.ranking.options import Options
from rasa_dua.tasks.faq.model import SelectorModel


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class DUAResponseSelector(Selector):
    """Reads the conversation, ranks the bot's responses, and answers or abstains."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"retrieval_intent": None, "conversations": [], **asdict(Options())}

    def _train_model(self, project: Project) -> tuple[SelectorModel, list[str]]:
        from rasa_dua.tasks.corpus.saved import starting_point

        reranker = self.model and self.model.engine.reranker  # loaded by --finetune
        earlier = reranker.model if reranker else starting_point(self._options.start_from)
        paths = files_in(self._config, "conversations")
        logs = [turns for path in paths for turns in read_chat_log(path)]
        return self._train_on(project, logs=logs, earlier=earlier)
