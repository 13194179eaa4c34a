"""Rasa's file importer, less two habits that do not suit this package."""

import warnings

from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.training_data.structures import STORY_START, Checkpoint, StoryGraph, StoryStep
from rasa.shared.importers.rasa import RasaFileImporter


class DUAImporter(RasaFileImporter):
    """Accepts full retrieval intents (`faq/hours`) in stories, and chat logs without stories."""

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", r"(?s).*is a full retrieval intent")
            graph = super().get_stories(exclusion_percentage)
        policies = self.get_config().get("policies") or []
        if graph.is_empty() and any(policy.get("conversations") for policy in policies):
            # Rasa trains no policy in a project with no story. This one says what it does anyway.
            events = [UserUttered(intent={"name": "restart"}), ActionExecuted("action_restart")]
            start = [Checkpoint(STORY_START)]
            return StoryGraph([StoryStep("restart", start, events=[*events], source_name=__name__)])
        return graph
