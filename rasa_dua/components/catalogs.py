"""Reads a project's catalog, and checks its templates against it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_dua.data.catalog import Catalog, read_catalog
from rasa_dua.data.faq import Entry
from rasa_dua.data.templates import Response, check_braces


def checked_catalog(
    paths: Sequence[Path],
    entries: Mapping[str, Entry],
    files: Mapping[str, TrainingData],
    slots: Collection[str] | None,
) -> Catalog:
    """`files` has the examples and responses of each YAML file. With no domain, `slots` is None."""
    questions = [question for entry in entries.values() for question in entry.questions]
    questions += [m.get("text") or "" for data in files.values() for m in data.intent_examples]
    catalog = read_catalog(paths, questions)
    for source, template in _templates(entries, files):
        if isinstance(template, str):
            check_braces(template, catalog, source)
        elif slots is not None:
            check_braces(template, catalog, source, slots)
    return catalog


def _templates(
    entries: Mapping[str, Entry], files: Mapping[str, TrainingData]
) -> Iterator[tuple[str, str | Response]]:
    """Each text and response that may be one, after its source."""
    for entry in entries.values():
        yield from ((source, text) for text, source in entry.sources.items())
    for path, data in files.items():
        for message in data.intent_examples:
            yield f"'{path}', intent {message.get_full_intent()}", message.get("text") or ""
        for name in (name for name in data.responses if "/" in name):
            yield from ((f"'{path}', {name}", variation) for variation in data.responses[name])
