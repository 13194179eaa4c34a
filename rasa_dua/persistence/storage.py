"""The saved form of a model: one NumPy archive of plain arrays and JSON. Nothing is pickled.

The names of `@stored` classes and of their fields are part of the format.
"""

import dataclasses
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import numpy as np
from scipy import sparse

from rasa_dua.errors import DUAError

FORMAT = 1
FILE = "model.npz"

T = TypeVar("T")
_DAMAGE = OSError, EOFError, ValueError, KeyError, TypeError, RuntimeError, zipfile.BadZipFile
_CLASSES: dict[str, type] = {}


def stored(cls: type[T]) -> type[T]:
    """Allow a dataclass in saved models. Loading builds no other class."""
    _CLASSES[cls.__name__] = cls
    return cls


def write(model: object, path: Path) -> None:
    arrays: dict[str, Any] = {}
    document = {"format": FORMAT, "model": _pack(model, arrays)}
    with path.open("wb") as file:
        np.savez(file, json=np.frombuffer(json.dumps(document).encode(), np.uint8), **arrays)


def read(file: Path | BinaryIO, source: Path | str) -> Any:
    """`source` is what an error calls the file."""
    try:
        with np.load(file, allow_pickle=False) as arrays:
            document = json.loads(arrays["json"].tobytes())
            if document["format"] != FORMAT:
                raise DUAError(
                    f"The model in '{source}' has format {document['format']}, and this rasa_dua "
                    f"reads format {FORMAT}. Upgrade rasa_dua, or train the model again."
                )
            return _unpack(document["model"], arrays)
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
        return [type(value).__name__, _pack(fields, arrays)]
    if isinstance(value, dict):
        return ["dict", [[_pack(key, arrays), _pack(item, arrays)] for key, item in value.items()]]
    if isinstance(value, list | tuple):
        return [type(value).__name__, [_pack(item, arrays) for item in value]]
    return value.item() if isinstance(value, np.generic) else value


def _unpack(value: Any, arrays: Mapping[str, np.ndarray]) -> Any:
    match value:
        case str() | int():
            return value
        case ["array", name]:
            return arrays[name]
        case ["sparse", parts]:
            *content, shape = _unpack(parts, arrays)
            return sparse.csr_matrix(tuple(content), shape=shape)
        case ["dict", pairs]:
            return {_unpack(key, arrays): _unpack(item, arrays) for key, item in pairs}
        case ["list", items]:
            return [_unpack(item, arrays) for item in items]
        case ["tuple", items]:
            return tuple(_unpack(item, arrays) for item in items)
        case [name, fields]:
            return _CLASSES[name](**_unpack(fields, arrays))
    return value
