"""Reads a component's entry in config.yml, and hands errors to Rasa."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rasa.shared.exceptions import InvalidConfigException

from rasa_dua.errors import DUAError, did_you_mean

_ADDED_BY_RASA = {"finetuning_epoch_fraction"}


@contextmanager
def as_rasa_error(source: str) -> Iterator[None]:
    """Rasa prints this kind of error as one message, without a traceback."""
    try:
        yield
    except DUAError as error:
        raise InvalidConfigException(f"{source}: {error}") from error


def idle_options(
    config: Mapping[str, Any], ours: Collection[str], rasas: Collection[str] = ()
) -> list[str]:
    """A line on the options that only Rasa's own component has. Any others are an error."""
    others = sorted(config.keys() - ours - _ADDED_BY_RASA, key=str)
    for name in (name for name in others if name not in rasas):
        guess = did_you_mean(name, [*ours, *rasas], 0.7) or did_you_mean(name, ours)
        raise DUAError(f"There is no option `{name}`.{guess} The options are {', '.join(ours)}.")
    return [f"These options of Rasa's have no effect here: {', '.join(others)}"] * bool(others)


def names_in(config: Mapping[str, Any], option: str) -> list[str]:
    given = config.get(option) or []
    names = [given] if isinstance(given, str) else given
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise DUAError(f"`{option}` is {given!r}. Set it to a name, or a list of names.")
    return names


def files_in(config: Mapping[str, Any], option: str) -> list[Path]:
    return [Path(name).expanduser() for name in names_in(config, option)]


def entries_of(config: Mapping[str, Any], section: str, name: str) -> list[dict[str, Any]]:
    """The entries in a section of config.yml that name a class, with or without its module."""
    return [entry for entry in config.get(section) or [] if str(entry.get("name")).endswith(name)]
