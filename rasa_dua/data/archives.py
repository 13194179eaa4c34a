"""Reads this package's components out of a Rasa model, without Rasa."""

import json
import tarfile
import zlib
from io import BytesIO
from pathlib import Path
from typing import Any

from rasa_dua.errors import DUAError
from rasa_dua.persistence import storage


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
    files = {}
    try:
        with tarfile.open(path, "r:gz") as archive:
            for member in archive:
                is_wanted = Path(member.name).name in ("metadata.json", storage.FILE)
                if is_wanted and (file := archive.extractfile(member)):
                    files[member.name] = file.read()
        nodes = json.loads(files["metadata.json"])["predict_schema"]["nodes"].values()
    except (OSError, EOFError, KeyError, ValueError, tarfile.TarError, zlib.error) as error:
        raise DUAError(
            f"'{path}' is damaged, or is not a Rasa 3 model ({error!r}). Run `rasa train` again."
        ) from error
    ours = [node for node in nodes if node["uses"].startswith("rasa_dua.")]
    names = [f"components/{node['resource']['name']}/{storage.FILE}" for node in ours]
    return [
        (storage.read(BytesIO(files[name]), path), node["config"])
        for name, node in zip(names, ours, strict=True)
        if name in files
    ]
