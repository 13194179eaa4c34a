"""Rasa's file importer, with FAQ spreadsheets and a catalog, and without its needless warnings."""

from functools import cache, cached_property
from pathlib import Path

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.training_data.structures import (
    STORY_START,
    Checkpoint,
    RuleStep,
    StoryGraph,
    StoryStep,
)
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.importers.utils import story_graph_from_paths, training_data_from_paths
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_dua.components.catalogs import checked_catalog
from rasa_dua.components.config import as_rasa_error, entries_of, files_in, idle_options, names_in
from rasa_dua.components.patches import FULL_INTENT, silenced
from rasa_dua.components.spreadsheets import Spreadsheets
from rasa_dua.data.catalog import Catalog
from rasa_dua.data.defaults import small_talk
from rasa_dua.data.faq import read_faq
from rasa_dua.data.faq_columns import ROLES
from rasa_dua.errors import DUAError
from rasa_dua.progress import tell

_tell_once = cache(tell)  # one `rasa train` makes several importers


class DUAImporter(RasaFileImporter):
    """Accepts full retrieval intents (`faq/hours`) in stories, and chat logs without stories."""

    def __init__(
        self,
        config_file: str | None = None,
        domain_path: str | None = None,
        training_data_paths: list[str] | str | None = None,
        faq: list[str] | str | None = None,
        columns: dict[str, list[str] | str] | None = None,
        catalog: list[str] | str | None = None,
    ) -> None:
        if isinstance(training_data_paths, list):  # a project of spreadsheets needs no data folder
            training_data_paths = [
                p for p in training_data_paths if p != "data" or Path(p).exists()
            ]
        super().__init__(config_file, domain_path, training_data_paths)
        with as_rasa_error("DUAImporter"):
            for entry in entries_of(self.get_config(), "importers", "DUAImporter"):
                # Rasa drops a misspelt option in silence.
                idle_options(entry, ["name", "faq", "columns", "catalog"])
            sheets = files_in({"faq": faq}, "faq")
            self._entries = read_faq(sheets, _headers(columns), _tell_once, cache(self._own_keys))
            self._catalog_files = files_in({"catalog": catalog}, "catalog")
        self._has_sheets = bool(self._entries or self._catalog_files)

    @classmethod
    def within(cls, importer: TrainingDataImporter) -> "DUAImporter | None":
        """Ours, from inside the importers that Rasa wraps it in."""
        if isinstance(importer, cls):
            return importer
        fields = vars(importer)
        inner = fields.get("_importers") or [fields.get("importer") or fields.get("_importer")]
        return next(filter(None, (cls.within(each) for each in inner if each)), None)

    @cached_property
    def catalog(self) -> Catalog | None:
        if not self._catalog_files:
            return None
        domain, language = super().get_domain(), self.get_config().get("language")
        files = {path: training_data_from_paths([path], language) for path in self._nlu_files}
        files[str(self._domain_path)] = TrainingData(responses=domain.responses)
        slots = None if domain.is_empty() else [slot.name for slot in domain.slots]
        with as_rasa_error("DUAImporter"):
            return checked_catalog(self._catalog_files, self._entries, files, slots, _tell_once)

    def get_domain(self) -> Domain:
        domain = super().get_domain()
        return domain.merge(self._sheets.domain()) if self._has_sheets else domain

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        data = super().get_nlu_data(language)
        if self._entries:
            with as_rasa_error("DUAImporter"):
                data = data.merge(self._sheets.nlu_data(beside=data))
        return data

    @silenced(FULL_INTENT)
    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        graph = super().get_stories(exclusion_percentage)
        if self._has_sheets:
            return graph.merge(self._sheets.rules())
        policies = self.get_config().get("policies") or []
        if graph.is_empty() and any(policy.get("conversations") for policy in policies):
            # Rasa trains no policy in a project with no story. This one says what it does anyway.
            events = [UserUttered(intent={"name": "restart"}), ActionExecuted("action_restart")]
            start = [Checkpoint(STORY_START)]
            return StoryGraph([StoryStep("restart", start, events=[*events], source_name=__name__)])
        return graph

    @silenced(FULL_INTENT)
    def get_conversation_tests(self) -> StoryGraph:
        return super().get_conversation_tests()

    @cached_property
    @silenced(FULL_INTENT)
    def _own_stories(self) -> StoryGraph:
        return story_graph_from_paths(self._story_files, None)

    @cached_property
    def _sheets(self) -> Spreadsheets:
        entries, stories, config = self._entries, self._own_stories, self.get_config()
        if entries and self._has_only_sheets(stories):
            entries = entries | (added := small_talk(entries, config.get("language") or "en"))
            if added:
                _tell_once(
                    f"Added small talk: {', '.join(added)}. "
                    "A row that has one of its questions takes its place."
                )
        return Spreadsheets(entries, self.catalog, super().get_domain(), stories, config)

    def _own_keys(self) -> list[str]:
        """The responses and ordinary intents that a sheet may add questions to."""
        data = super().get_nlu_data()
        names = *data.responses, *super().get_domain().responses
        keys = {name.removeprefix("utter_") for name in names if "/" in name}
        keys |= data.intents - data.retrieval_intents
        if self._has_only_sheets(self._own_stories):
            keys |= small_talk({}, self.get_config().get("language") or "en").keys()
        return sorted(keys)

    def _has_only_sheets(self, stories: StoryGraph) -> bool:
        return not (
            any(not isinstance(step, RuleStep) for step in stories.story_steps)
            or entries_of(self.get_config(), "policies", "DUAPolicy")
            or super().get_nlu_data().intent_examples
        )


def _headers(columns: object) -> dict[str, list[str]]:
    """The `columns` option, checked: the user's own headers by role."""
    if columns is None:
        return {}
    if not isinstance(columns, dict):
        raise DUAError(f"`columns` is {columns!r}. Write it as {{question: Ask, answer: Say}}.")
    idle_options(columns, ROLES)
    return {role: names_in(columns, role) for role in columns}
