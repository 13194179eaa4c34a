"""Hands this package's errors to Rasa."""

from collections.abc import Iterator
from contextlib import contextmanager

from rasa.shared.exceptions import InvalidConfigException

from rasa_dua.errors import DUAError


@contextmanager
def as_rasa_error(source: str) -> Iterator[None]:
    """Rasa prints this kind of error as one message, without a traceback."""
    try:
        yield
    except DUAError as error:
        raise InvalidConfigException(f"{source}: {error}") from error
