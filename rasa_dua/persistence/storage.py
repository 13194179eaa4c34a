"""The saved form of a model: one NumPy archive of plain arrays and JSON. Nothing is pickled."""

import dataclasses
import json
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from scipy import sparse

from rasa_dua.errors import DUAError
from rasa_dua.persistence.migration import from_format_1
from rasa_dua.persistence.tags import build, tag_of

FORMAT = 2
FILE = "model.npz"

_DAMAGE = OSError, EOFError, ValueError, KeyError, TypeError, RuntimeError, zipfile.BadZipFile
Build = Callable[[str, dict[str, Any]], Any]  # a part, from its tag and its fields
_READERS: dict[int, Build] = {1: from_format_1, FORMAT: lambda tag, fields: build(tag, **fields)}


def write(model: object, path: Path) -> None:
    arrays: dict[str, Any] = {}
    document = {"format": FORMAT, "model": _pack(model, arrays)}
    with path.open("wb") as file:
        np.savez(file, json=np.frombuffer(json.dumps(document).encode(), np.uint8), **arrays)


def read(file: Path | BinaryIO, source: Path | str) -> Any:
    """The model in a file of this or an earlier format. An error calls the file `source`."""
    try:
        with np.load(file, allow_pickle=False) as arrays:
            document = json.loads(arrays["json"].tobytes())
            if document["format"] not in _READERS:
                raise DUAError(
                    f"The model in '{source}' has format {document['format']}, and this rasa_dua "
                    f"reads up to {FORMAT}. Upgrade rasa_dua, or train the model again."
                )
            return _unpack(document["model"], arrays, _READERS[document["format"]])
    except _DAMAGE as error:
        raise DUAError(
            f"The model in '{source}' is damaged ({error!r}). Restore it or train it again."
        ) from error


def _pack(value: Any, arrays: dict[str, np.ndarray]) -> Any:
    """Turn a value into JSON, in which all but scalars become `[kind, content]`."""
    if type(value) in (str, int):
        return value
    if isinstance(value, np.ndarray):
        name = str(len(arrays))
        arrays[name] = value
        return ["array", name]
    if sparse.issparse(value):
        matrix = value.tocsr()
        return ["sparse", _pack((matrix.data, matrix.indices, matrix.indptr, matrix.shape), arrays)]
    if dataclasses.is_dataclass(value):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        return [tag_of(value), _pack(fields, arrays)]
    if isinstance(value, dict):
        return ["dict", [[_pack(key, arrays), _pack(item, arrays)] for key, item in value.items()]]
    if isinstance(value, list | tuple):
        return [type(value).__name__, [_pack(item, arrays) for item in value]]
    return value.item() if isinstance(value, np.generic) else value


def _unpack(value: Any, arrays: Mapping[str, np.ndarray], make: Build) -> Any:
    match value:
        case str() | int():
            return value
        case ["array", name]:
            return arrays[name]
        case ["sparse", parts]:
            *content, shape = _unpack(parts, arrays, make)
            return sparse.csr_matrix(tuple(content), shape=shape)
        case ["dict", pairs]:
            return {_unpack(key, arrays, make): _unpack(item, arrays, make) for key, item in pairs}
        case ["list", items]:
            return [_unpack(item, arrays, make) for item in items]
        case ["tuple", items]:
            return tuple(_unpack(item, arrays, make) for item in items)
        case [tag, fields]:
            return make(tag, _unpack(fields, arrays, make))
    return value
