"""Reads a project's questions and catalog with the place of each, and starts a new project."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import yaml

from rasa_dua.data.catalog import Catalog, item_sources, read_catalog
from rasa_dua.data.faq import read_faq
from rasa_dua.data.faq_columns import ROLES
from rasa_dua.data.yaml_files import as_yaml, child, elements, read_nodes, text_of
from rasa_dua.errors import DUAError

_ENTITY = re.compile(r"\[([^\]]+)\](?:\([^)]+\)|\{[^}]+\}|\[.*?\])")


class Listed(NamedTuple):
    """A question or an answer's text, and where it stands."""

    text: str
    key: str
    source: str


@dataclass(frozen=True)
class ProjectFiles:
    language: str
    encoder: str  # the selector's option
    questions: list[Listed]
    answers: list[Listed]  # of the sheets
    catalog: Catalog | None
    item_sources: list[str]

    @classmethod
    def read(cls, config_file: Path, data: Path) -> "ProjectFiles":
        """The sheets that the importer names, and the NLU examples in `data`."""
        config = read_nodes(config_file)
        importer = _entry(config, "importers", "DUAImporter")
        faq, catalogs = (
            [Path(name).expanduser() for name in _names(importer, option)]
            for option in ("faq", "catalog")
        )
        files = [data] if data.is_file() else sorted(data.rglob("*.y*ml"))
        examples = [example for path in files for example in _examples(path)]
        domain = sorted(config_file.parent.glob("domain.y*ml"))
        domain += sorted(config_file.parent.glob("domain/**/*.y*ml"))

        def keys() -> set[str]:
            return {e.key for e in examples}.union(*map(_declared_keys, [*files, *domain]))

        columns = {role: _names(child(importer, "columns"), role) for role in ROLES}
        entries = read_faq(faq, columns, project_keys=keys)
        questions = [Listed(q, k, e.sources[q]) for k, e in entries.items() for q in e.questions]
        answers = [Listed(a, k, e.sources[a]) for k, e in entries.items() for a in e.answers]
        questions += examples
        if not questions:
            raise DUAError(
                f"There are no questions to check: '{config_file}' names no FAQ sheet, and "
                f"'{data}' has no NLU examples. Give --config or --data."
            )
        return cls(
            text_of(child(config, "language")) or "en",
            text_of(child(_entry(config, "pipeline", "DUAResponseSelector"), "encoder")) or "auto",
            questions,
            answers,
            read_catalog(catalogs, (q.text for q in questions)) if catalogs else None,
            item_sources(catalogs),
        )


def new_project(
    name: str, language: str, faq: Sequence[Path], catalog: Sequence[Path]
) -> dict[str, str]:
    """The text of each file of the smallest project around some sheets."""
    sheets = {
        option: paths[0].as_posix() if len(paths) == 1 else [path.as_posix() for path in paths]
        for option, paths in (("faq", faq), ("catalog", catalog))
        if paths
    }
    config = {
        "recipe": "default.v1",
        "assistant_id": name,
        "language": language,
        "importers": [{"name": "rasa_dua.DUAImporter", **sheets}],
        "pipeline": [{"name": "rasa_dua.DUAResponseSelector"}],
        "policies": [{"name": "RulePolicy"}],
    }
    return {"config.yml": as_yaml(config), "domain.yml": as_yaml({"version": "3.1"})}


def _entry(config: yaml.Node | None, section: str, name: str) -> yaml.Node | None:
    entries = elements(child(config, section))
    return next((entry for entry in entries if text_of(child(entry, "name")).endswith(name)), None)


def _names(entry: yaml.Node | None, option: str) -> list[str]:
    return [name for name in map(text_of, elements(child(entry, option))) if name]


def _declared_keys(path: Path) -> set[str]:
    """A file's intents and retrieval responses."""
    content = read_nodes(path)
    responses = child(content, "responses")
    names = (
        [key.value for key, _ in responses.value] if isinstance(responses, yaml.MappingNode) else []
    )
    return {*_names(content, "intents"), *(n.removeprefix("utter_") for n in names if "/" in n)}


def _examples(path: Path) -> Iterator[Listed]:
    """An NLU file's examples, less those that hold only in a context."""
    for block in elements(child(read_nodes(path), "nlu")):
        key = text_of(child(block, "intent"))
        for example in elements(child(block, "examples")) if key else ():
            if child(child(example, "metadata"), "context"):
                continue
            node = child(example, "text") or example
            first = node.start_mark.line + 1 + (getattr(node, "style", None) == "|")
            for number, line in enumerate(text_of(node).split("\n"), first):
                if text := _ENTITY.sub(r"\1", line.strip().removeprefix("-").strip()):
                    yield Listed(text, key, f"'{path}', line {number}")
