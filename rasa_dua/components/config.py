"""Reads a component's entry in config.yml."""

import hashlib
from dataclasses import fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent

import rasa_dua
from rasa_dua.components.errors import as_rasa_error
from rasa_dua.encoder.source import stamp
from rasa_dua.errors import DUAError
from rasa_dua.selection.options import Options


def options_of(component: type[GraphComponent], config: dict[str, Any]) -> Options:
    """Keys unlike ours are let through, as Rasa's own components have many. Null is a default."""
    defaults = component.get_default_config()
    names = {field.name for field in fields(Options)} & defaults.keys()
    with as_rasa_error(f"{component.__name__} in config.yml"):
        for key in config.keys() - defaults.keys():
            for meant in get_close_matches(str(key).lower(), defaults, 1, cutoff=0.8):
                raise DUAError(f"There is no option `{key}`. Did you mean `{meant}`?")
        return Options(**{n: defaults[n] if config.get(n) is None else config[n] for n in names})


def language_of(context: ExecutionContext) -> str | None:
    provider = context.graph_schema.nodes.get("nlu_training_data_provider")
    return provider.config["language"] if provider else None


def code_stamp(config: dict[str, Any]) -> str:
    """Rasa's cache sees one class's source; this adds the package's, and an encoder's folder."""
    sources = sorted(Path(rasa_dua.__file__).parent.rglob("*.py"))
    folder = Path(str(config.get("encoder") or "auto")).expanduser()
    code = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    return code + (stamp(folder) if folder.is_dir() else "")
