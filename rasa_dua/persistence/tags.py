"""The tags that name the parts of a saved model. Tags and field names are part of the format."""

import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

_PACKAGE = Path(__file__).parents[1]
_CLASSES: dict[str, type] = {}
_TAGS: dict[type, str] = {}


def stored(tag: str) -> Callable[[type[T]], type[T]]:
    """Allow a dataclass in saved models, under a literal tag. Loading builds no other class."""

    def register(cls: type[T]) -> type[T]:
        if _CLASSES.setdefault(tag, cls) is not cls:
            raise ValueError(f"{cls.__name__} and {_CLASSES[tag].__name__} have the tag '{tag}'.")
        _TAGS[cls] = tag
        return cls

    return register


def tag_of(part: object) -> str:
    return _TAGS[type(part)]


def build(tag: str, /, **fields: Any) -> Any:
    """The part with this tag. Its module is imported if need be; an unknown tag is a KeyError."""
    if tag not in _CLASSES:
        declaration = f'\n@stored("{tag}")'
        for path in _PACKAGE.rglob("*.py"):
            if declaration in path.read_text(encoding="utf-8"):
                parts = path.relative_to(_PACKAGE.parent).with_suffix("").parts
                importlib.import_module(".".join(parts))
                break
    return _CLASSES[tag](**fields)
