"""Peers that Rasa does not ship, as Rasa components. They pickle, so they are for trials only."""

import pickle
import tempfile
from typing import Any

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from sklearn.linear_model import LogisticRegression

from rasa_dua.encoders.source import load_encoder
from rasa_dua.numeric import unit

SETFIT_STEPS = 200


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class EncoderRegression(GraphComponent):
    """Logistic regression on sentence vectors. With `setfit`, SetFit tunes the encoder first."""

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self.config, self.storage, self.resource = config, storage, resource
        self.encoder: Any = None
        self.head: Any = None

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "EncoderRegression":
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "EncoderRegression":
        peer = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder:
            peer.head = pickle.loads((folder / "head.pickle").read_bytes())
            tuned = folder / "encoder"
            peer.encoder = load_encoder(str(tuned) if tuned.exists() else config["encoder"])
        return peer

    def train(self, training_data: TrainingData) -> Resource:
        examples = training_data.response_examples
        texts, keys = [e.get("text") for e in examples], [e.get_full_intent() for e in examples]
        with self.storage.write_to(self.resource) as folder:
            name = self.config["encoder"]
            if self.config.get("setfit"):
                _tune(name, texts, keys).save(name := str(folder / "encoder"))
            self.encoder = load_encoder(name)
            head = LogisticRegression(C=100, max_iter=1000).fit(self._vectors(texts), keys)
            (folder / "head.pickle").write_bytes(pickle.dumps(head))
        return self.resource

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            probabilities = self.head.predict_proba(self._vectors([message.get("text")]))[0]
            key = str(self.head.classes_[probabilities.argmax()])
            response = {"intent_response_key": key, "confidence": float(probabilities.max())}
            message.set("response_selector", {"default": {"response": response}}, True)
        return messages

    def _vectors(self, texts: list[str]) -> np.ndarray:
        return unit(self.encoder(texts)[:, 0])


def _tune(encoder: str, texts: list[str], keys: list[str]) -> Any:
    from setfit import SetFitModel, Trainer, TrainingArguments

    model = SetFitModel.from_pretrained(encoder)
    with tempfile.TemporaryDirectory() as scratch:
        arguments = TrainingArguments(
            scratch, num_iterations=5, max_steps=SETFIT_STEPS, save_strategy="no", report_to="none"
        )
        labels = np.unique(keys, return_inverse=True)[1].tolist()
        Trainer(model, arguments).train_embeddings(texts, labels)
    return model.model_body
