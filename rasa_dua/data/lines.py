"""Reads a text file line by line, with errors that give the file and the line."""

from collections.abc import Iterator
from pathlib import Path

from rasa_dua.errors import DUAError

NOT_UTF_8 = "this is not UTF-8. Save the file as UTF-8 (in Excel, as CSV UTF-8)."


def error_at(path: Path, line: int, problem: str) -> DUAError:
    return DUAError(f"'{path}', line {line}: {problem}")


def all_lines(path: Path) -> Iterator[str]:
    whole = 0
    try:
        with path.open(encoding="utf-8-sig") as file:
            for line in file:
                whole += 1
                yield line
    except OSError as error:
        raise DUAError(f"'{path}' cannot be read: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        number = whole + error.object.count(b"\n", 0, error.start) + 1
        raise error_at(path, number, NOT_UTF_8) from error


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, without their ends."""
    lines = enumerate(all_lines(path), 1)
    return ((number, line.rstrip("\n")) for number, line in lines if not line.isspace())
