"""Puts a component's model into Rasa's archive, and takes it out."""

from typing import Any
from weakref import WeakKeyDictionary

from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage

from rasa_dua.components.config import as_rasa_error
from rasa_dua.persistence import storage

_LOADED: WeakKeyDictionary[ModelStorage, dict[str, Any]] = WeakKeyDictionary()


def save_model(model: object, archive: ModelStorage, resource: Resource) -> Resource:
    """`model` is None if there was nothing to learn from."""
    with archive.write_to(resource) as folder:
        storage.write(model, folder / storage.FILE)
    return resource


def load_model(archive: ModelStorage, resource: Resource) -> Any:
    """Components that name one resource get one object."""
    loaded = _LOADED.setdefault(archive, {})
    if resource.name not in loaded:
        with archive.read_from(resource) as folder, as_rasa_error("rasa_dua"):
            loaded[resource.name] = model = storage.read(folder / storage.FILE, resource.name)
        if model:
            model.engine.warm_up()
    return loaded[resource.name]
