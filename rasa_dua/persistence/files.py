"""Writes a file whole or not at all."""

import os
import sys
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from rasa_dua.errors import DUAError

_PARTIAL = ".dua.partial"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a file to write, which takes the place of `path` only once it is whole."""
    partial = path.with_name(f".{uuid.uuid4().hex}{_PARTIAL}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(path.parent)
        with partial.open("ab") as file:
            with suppress(OSError):  # some file systems have no locks
                _lock(file)
            yield partial
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise DUAError(
            f"'{path}' was not written: {error.strerror}. Check the path and the free space."
        ) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def write_text(path: Path, pieces: Iterable[str]) -> None:
    with replacing(path) as partial, partial.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(pieces)


def _remove_abandoned(folder: Path) -> None:
    """Deletes the partial files of writers that were killed. A living writer holds a lock."""
    for partial in folder.glob(f".*{_PARTIAL}"):
        with suppress(OSError):
            with partial.open("r+b") as file:
                _lock(file)
            partial.unlink()


def _lock(file: BinaryIO) -> None:
    """Until the file is closed. Windows needs none, as it deletes no open file."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
