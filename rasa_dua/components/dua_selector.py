"""The selector that takes the place of Rasa's `ResponseSelector`."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe

from rasa_dua.components.project import Project
from rasa_dua.components.selector import Selector
from rasa_dua.encoder.source import stamp
from rasa_dua.selection.engine import Engine, train_engine
from rasa_dua.selection.options import Options


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class DUAResponseSelector(Selector):
    """Reads the conversation, ranks the bot's responses, and answers or abstains."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"retrieval_intent": None, **asdict(Options())}

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        folder = Path(str(config.get("encoder") or "auto")).expanduser()
        return f"{super().fingerprint_addon(config)}{stamp(folder) if folder.is_dir() else ''}"

    def _train_engine(self, project: Project) -> tuple[Engine, list[str]]:
        return train_engine(project.answers, project.examples, self._options, self._language)
