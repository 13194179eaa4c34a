"""Reads this package's components out of a Rasa model, without Rasa."""

import json
import re
import tarfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

from rasa_dua.errors import DUAError
from rasa_dua.persistence import storage

_METADATA = "metadata.json"


def find_archive(path: Path) -> Path:
    """The file itself or, as with Rasa, the latest in a folder."""
    found = [path] if path.is_file() else list(path.glob("*.tar.gz"))
    if not found:
        raise DUAError(f"There is no model at '{path}'. Run `rasa train`, or give --model.")
    return max(found, key=lambda file: file.stat().st_ctime)


def read_metadata(path: Path) -> dict[str, Any]:
    """Of a model that `read_components` has read. It has the `domain` and the `language`."""
    with tarfile.open(path, "r:gz") as archive:
        return json.load(archive.extractfile("metadata.json") or BytesIO())


def read_components(path: Path) -> list[tuple[Any, dict[str, Any]]]:
    """Each model that has a file of its own, with its entry in config.yml, in that file's order."""
    with _as_damage(path):
        files = _files(path, _METADATA, storage.FILE)
        nodes = json.loads(files[_METADATA])["predict_schema"]["nodes"].values()
    ours = [node for node in nodes if node["uses"].startswith("rasa_dua.")]
    names = [f"components/{node['resource']['name']}/{storage.FILE}" for node in ours]
    return [
        (storage.read(BytesIO(files[name]), path), node["config"])
        for name, node in zip(names, ours, strict=True)
        if name in files
    ]


def read_language(path: Path) -> str:
    """The `language` of config.yml, without its region."""
    with _as_damage(path):
        language = json.loads(_files(path, _METADATA)[_METADATA]).get("language") or "en"
    return re.split("[-_]", language.lower())[0]


def _files(path: Path, *names: str) -> dict[str, bytes]:
    """The members with these names, in any folder."""
    with tarfile.open(path, "r:gz") as archive:
        wanted = (member for member in archive if Path(member.name).name in names)
        return {m.name: file.read() for m in wanted if (file := archive.extractfile(m))}


@contextmanager
def _as_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, KeyError, ValueError, tarfile.TarError, zlib.error) as error:
        raise DUAError(
            f"'{path}' is damaged, or is not a Rasa 3 model ({error!r}). Run `rasa train` again."
        ) from error
