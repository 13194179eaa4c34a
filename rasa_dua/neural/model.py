"""A network's saved form, which scores texts. Torch is imported only when it is used."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from rasa_dua.data.datasets import RankingDataset, RankingExample
from rasa_dua.neural.settings import Settings
from rasa_dua.neural.vectors import WordVectors
from rasa_dua.neural.vocabulary import Vocabulary
from rasa_dua.persistence.tags import stored

if TYPE_CHECKING:
    from rasa_dua.neural.networks import Network

_EMBEDDING = "embedding.weight"

logger = logging.getLogger(__name__)


@stored("neural_model")
@dataclass(eq=False)
class NeuralModel:
    settings: Settings
    vocabulary: Vocabulary
    weights: dict[str, np.ndarray]  # plain arrays, whatever device made them
    device: str = "auto"

    _has_failed = False

    @classmethod
    def untrained(
        cls, settings: Settings, vocabulary: Vocabulary, vectors: WordVectors, seed: int
    ) -> "NeuralModel":
        from rasa_dua.neural.networks import build, weights_of

        weights = weights_of(build(settings, len(vocabulary), seed))
        for stem in vectors.keys() & vocabulary.ids.keys():
            weights[_EMBEDDING][vocabulary.ids[stem]] = vectors[stem]
        return cls(settings, vocabulary, weights)

    def extended(self, vocabulary: Vocabulary) -> "NeuralModel":
        """The same model with rows of their own for more words. It scores as before."""
        joined = self.vocabulary.extended(vocabulary.ids)
        rows = self.vocabulary.encode(list(joined.ids)[len(self.vocabulary.ids) :])
        embedding = np.vstack([self.weights[_EMBEDDING], self.weights[_EMBEDDING][rows]])
        return replace(self, vocabulary=joined, weights=self.weights | {_EMBEDDING: embedding})

    def score(self, dataset: RankingDataset) -> np.ndarray:
        """(examples, candidates) log-odds."""
        from rasa_dua.neural.networks import score
        from rasa_dua.neural.table import Table

        table = Table.of(dataset.utterances, self.vocabulary, self.network.bilinear.device)
        return score(self.network, table, dataset)

    def score_examples(self, examples: Sequence[RankingExample]) -> np.ndarray:
        return self.score(self.dataset(examples))

    def try_score(self, example: RankingExample) -> np.ndarray | None:
        """One example's log-odds, or None if the network fails. The cause is logged once."""
        try:
            return np.asarray_chkfinite(self.score_examples([example])[0])
        except (RuntimeError, MemoryError, ValueError) as error:  # as when a GPU is full
            if not self._has_failed:
                logger.error("DUA failed, so the first stage answers in its place: %s", error)
            self._has_failed = True
            return None

    def dataset(self, examples: Sequence[RankingExample]) -> RankingDataset:
        return RankingDataset.of(examples, self.settings.max_turns)

    @cached_property
    def network(self) -> "Network":
        import torch

        from rasa_dua.neural.devices import serving_device
        from rasa_dua.neural.networks import build

        network = build(self.settings, len(self.vocabulary))
        network.load_state_dict({name: torch.tensor(a) for name, a in self.weights.items()})
        return network.to(serving_device(self.device))
