"""Reads a project's catalog, and checks its templates against it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_dua.data.catalog import Catalog, read_catalog
from rasa_dua.data.faq import Entry
from rasa_dua.data.templates import Response, check_braces, columns_in


def checked_catalog(
    paths: Sequence[Path],
    entries: Mapping[str, Entry],
    files: Mapping[str, TrainingData],
    slots: Collection[str] | None,
    report: Callable[[str], object],
) -> Catalog:
    """`files` has the examples and responses of each YAML file. With no domain, `slots` is None."""
    questions = [question for entry in entries.values() for question in entry.questions]
    questions += [m.get("text") or "" for data in files.values() for m in data.intent_examples]
    stamps = tuple((path.resolve(), path.stat().st_mtime_ns, path.stat().st_size) for path in paths)
    catalog = _read_once(tuple(paths), tuple(questions), report, stamps)
    texts = list(_texts(entries, files))
    templates = {key for key, _, text in texts if columns_in(text, catalog)}
    for key, source, text in texts:
        own_slots = () if isinstance(text, str) else slots
        strays = [] if own_slots is None else check_braces(text, catalog, source, own_slots)
        for field in strays if key in templates else ():
            report(
                f"Warning: {source}: the catalog has no column {{{field}}}, so that is not filled "
                f"in. Add the column, or use one of these: {', '.join(catalog.columns)}."
            )
    return catalog


@lru_cache(1)
def _read_once(
    paths: Sequence[Path], questions: Sequence[str], report: Callable[[str], object], _stamps: tuple
) -> Catalog:
    """One `rasa train` makes several importers, and a large catalog takes seconds to read."""
    return read_catalog(paths, questions, report)


def _texts(
    entries: Mapping[str, Entry], files: Mapping[str, TrainingData]
) -> Iterator[tuple[str, str, str | Response]]:
    """Each text and response that may be a template, after its answer's key and its source."""
    for key, entry in entries.items():
        yield from ((key, source, text) for text, source in entry.sources.items())
    for path, data in files.items():
        for message in data.intent_examples:
            key = message.get_full_intent()
            yield key, f"'{path}', intent {key}", message.get("text") or ""
        for name in (name for name in data.responses if "/" in name):
            for variation in data.responses[name]:
                yield name.removeprefix("utter_"), f"'{path}', {name}", variation
