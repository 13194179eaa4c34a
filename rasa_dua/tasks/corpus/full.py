"""The selector's engine over a corpus: shortlist, DUA, and weights fitted on held-out examples.

A corpus has no classes to regress onto, since its responses are free text. So n-grams and the
sentence encoder compare each response with the turns.
"""

from dataclasses import dataclass, replace

import numpy as np

from rasa_dua.data.datasets import RankingDataset
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.neural.model import NeuralModel
from rasa_dua.persistence.storage import stored
from rasa_dua.ranking.fusion import fit_weights
from rasa_dua.scorers.base import Texts
from rasa_dua.scorers.lexical import Tfidf
from rasa_dua.scorers.semantic import unit
from rasa_dua.tasks.corpus.baselines import RelevanceRanker
from rasa_dua.text import normalise

SHORTLIST = 100  # the candidates that DUA reads
MAX_TEXTS, MAX_HELD_OUT = 20_000, 3000  # to find the n-grams' IDF from, and the weights
_AGES = np.arange(20)
# The weight of each turn, the latest first: it, the one before, and each speaker's earlier ones.
VIEWS = _AGES == 0, _AGES == 1, *(0.9**_AGES * (_AGES > 1) * (i == _AGES % 2) for i in (0, 1))


@stored
@dataclass(eq=False)
class FullRanker:
    relevance: RelevanceRanker
    tfidf: Tfidf
    encoder: Encoder | None
    dua: NeuralModel
    shortlist_weights: np.ndarray
    weights: np.ndarray  # of the same scores and, last, DUA's

    @classmethod
    def fit(
        cls,
        training_set: RankingDataset,
        held_out: RankingDataset,
        relevance: RelevanceRanker,
        dua: NeuralModel,
        encoder: Encoder | None,
    ) -> "FullRanker":
        texts = training_set.utterances.texts
        sample = [*map(normalise, texts[:: -(-len(texts) // MAX_TEXTS)])]
        ranker = cls(relevance, Tfidf.fit(Texts(sample))[0], encoder, dua, *np.zeros((2, 0)))
        dev_set = held_out[:MAX_HELD_OUT].compact()
        evidence = ranker._evidence(dev_set)
        both = np.dstack([evidence, dua.score(dev_set)])
        return replace(ranker, shortlist_weights=_weights(evidence), weights=_weights(both))

    def score(self, dataset: RankingDataset) -> np.ndarray:
        evidence = self._evidence(dataset)
        scores = evidence @ self.shortlist_weights.astype(np.float32)
        best = np.argsort(-scores, 1, kind="stable")[:, :SHORTLIST]
        listed = replace(dataset, candidates=np.take_along_axis(dataset.candidates, best, 1))
        both = np.dstack([np.take_along_axis(evidence, best[..., None], 1), self.dua.score(listed)])
        fused = both @ self.weights
        scores += (fused.min(1) - scores.max(1) - 1)[:, None]  # the rest keep their order, below
        np.put_along_axis(scores, best, fused, 1)
        return scores

    def _evidence(self, dataset: RankingDataset) -> np.ndarray:
        """(examples, candidates, scorers)"""
        texts = Texts([*map(normalise, dataset.utterances.texts)], self.encoder)
        spaces = [self.tfidf.vectors(texts), *([unit(texts.vectors[:, 0])] if self.encoder else [])]
        cosines = [
            dataset.products((dataset.turns(view) @ vectors).__getitem__, vectors)
            for vectors in spaces
            for view in VIEWS
        ]
        return np.dstack([self.relevance.score(dataset), *cosines])


def _weights(scores: np.ndarray) -> np.ndarray:
    """The right candidate is the first."""
    right = np.broadcast_to(np.arange(scores.shape[1]) == 0, scores.shape[:2])
    spread = 1 / (scores.std(1).mean(0, dtype=float) + 1e-3)
    return fit_weights(scores, right, spread / 10, spread)
