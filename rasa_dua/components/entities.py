"""The `item` entity: the catalog item that a message is about."""

from collections.abc import Iterable, Mapping
from typing import Any

from rasa.shared.nlu.training_data.message import Message

ITEM = "item"  # also the name of a slot, and of a key in an event's metadata
EXTRACTOR = "rasa_dua"


def item_in(entities: Iterable[Mapping[str, Any]] | None, ours_too: bool = True) -> str | None:
    """The first item among some entities. Without `ours_too`, a selector's choice is none."""
    for entity in entities or ():
        if entity.get("entity") == ITEM and (ours_too or entity.get("extractor") != EXTRACTOR):
            return as_label(entity.get("value"))
    return None


def as_label(value: object) -> str | None:
    """YAML and JSON give a name such as 501 as a number."""
    return str(value) if isinstance(value, str | int | float) and value != "" else None


def write_items(message: Message, items: Iterable[str | None]) -> None:
    """Each spans the message, which need not name it. They replace other extractors' items."""
    span = {"start": 0, "end": len(message.get("text") or ""), "extractor": EXTRACTOR}
    if ours := [{"entity": ITEM, "value": item, **span} for item in dict.fromkeys(items) if item]:
        others = [entity for entity in message.get("entities") or [] if entity["entity"] != ITEM]
        message.set("entities", others + ours, add_to_output=True)
