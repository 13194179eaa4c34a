"""What shapes a model and Rasa's cache does not see: it hashes one class, its config and inputs."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any

import rasa_dua
from rasa_dua.components.patches import graph_stamp
from rasa_dua.encoders.source import stamp

PACKAGE = Path(rasa_dua.__file__).parent


def fingerprint(config: Mapping[str, Any], data_files: Iterable[Path] = ()) -> str:
    """A digest of the package, its libraries, the graph, the options' folders and `data_files`."""
    shipped = sorted(path for path in PACKAGE.rglob("*") if "__pycache__" not in path.parts)
    matcher = Path(str(config.get("matcher"))).expanduser()
    files = [path for path in (*shipped, matcher, *data_files) if path.is_file()]
    named = [Path(str(config[o])).expanduser() for o in ("encoder", "start_from") if config.get(o)]
    facts = [
        *(hashlib.sha256(path.read_bytes()).hexdigest() for path in files),
        *(stamp(folder) for folder in named if folder.is_dir()),
        *_library_versions(),
        graph_stamp.get(),
    ]
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _library_versions() -> Iterator[str]:
    with suppress(metadata.PackageNotFoundError):  # run from a checkout
        for requirement in metadata.requires("rasa_dua") or []:
            with suppress(metadata.PackageNotFoundError):
                if "extra ==" not in requirement:
                    yield metadata.version(re.split(r"[^\w.-]", requirement)[0])
