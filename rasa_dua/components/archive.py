"""Puts a component's model into Rasa's archive, and takes it out."""

from typing import Any

from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage

from rasa_dua import storage
from rasa_dua.components.errors import as_rasa_error


def save_model(model: object, archive: ModelStorage, resource: Resource) -> Resource:
    """`model` is None if there was nothing to learn from."""
    with archive.write_to(resource) as folder:
        storage.save(model, folder)
    return resource


def load_model(archive: ModelStorage, resource: Resource) -> Any:
    with archive.read_from(resource) as folder, as_rasa_error("rasa_dua"):
        model = storage.load(folder)
    if model:
        model.engine.warm_up()
    return model
