"""Rasa's file importer, without a warning that does not apply to these selectors."""

import warnings

from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.importers.rasa import RasaFileImporter


class DUAImporter(RasaFileImporter):
    """Accepts full retrieval intents (`faq/hours`) in stories, since the selectors use them."""

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", r"(?s).*is a full retrieval intent")
            return super().get_stories(exclusion_percentage)
