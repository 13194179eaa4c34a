"""The corpus model `full`: a first stage with fitted weights, reranked by DUA where that helps.

A corpus has no classes to regress onto, since its responses are free text. So n-grams and the
sentence encoder compare each response with the turns.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import log_softmax

from rasa_dua.data.datasets import RankingDataset
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.neural.model import NeuralModel
from rasa_dua.numeric import unit
from rasa_dua.persistence.tags import stored
from rasa_dua.progress import tell
from rasa_dua.ranking.fusion import fit_weights
from rasa_dua.ranking.reranker import Reranker
from rasa_dua.ranking.validation import ValidationSet, validate
from rasa_dua.scorers.base import Texts
from rasa_dua.scorers.lexical import Tfidf
from rasa_dua.tasks.corpus.baselines import RelevanceRanker
from rasa_dua.text import normalise

DEPTH = 100  # the candidates that DUA reads
MAX_TEXTS, MAX_HELD_OUT = 20_000, 3000  # to find the n-grams' IDF from, and the weights
_AGES = np.arange(20)
# The weight of each turn, the latest first: it, the one before, and each speaker's earlier ones.
VIEWS = _AGES == 0, _AGES == 1, *(0.9**_AGES * (_AGES > 1) * (i == _AGES % 2) for i in (0, 1))


@stored("full_ranker")
@dataclass(eq=False)
class FullRanker:
    relevance: RelevanceRanker
    tfidf: Tfidf
    encoder: Encoder | None
    weights: np.ndarray  # of the first stage's scorers
    reranker: Reranker  # of weight 0 if the gate rejects it; `start_from` still takes its network

    @classmethod
    def fit(
        cls,
        training_set: RankingDataset,
        dev: RankingDataset,
        test: RankingDataset,
        dua: NeuralModel,
        encoder: Encoder | None,
    ) -> "FullRanker":
        """`dua` is trained, and has not been stopped on `test`."""
        texts = training_set.utterances.texts
        tfidf, _ = Tfidf.fit(Texts([*map(normalise, texts[:: -(-len(texts) // MAX_TEXTS)])]))
        relevance, unused = RelevanceRanker.fit(training_set, dev), Reranker(dua, 0.0, DEPTH)
        ranker = cls(relevance, tfidf, encoder, np.zeros(0), unused)
        dev, test = dev[:MAX_HELD_OUT].compact(), test[:MAX_HELD_OUT].compact()
        evidence = ranker._evidence(dev)
        spread = 1 / (evidence.std(1).mean(0, dtype=float) + 1e-3)
        ranker.weights = fit_weights(evidence, dev.right, spread / 10, spread)

        def validation_set(dataset: RankingDataset, evidence: np.ndarray) -> ValidationSet:
            logits = log_softmax(evidence @ ranker.weights, 1)
            return ValidationSet(dataset, logits, dataset.right, np.zeros(logits.shape))

        test_set = validation_set(test, ranker._evidence(test)) if len(test) else None
        reranker, summary = validate(unused, validation_set(dev, evidence), test_set)
        tell(f"DUA: {summary}")
        return replace(ranker, reranker=reranker or unused)

    def score(self, dataset: RankingDataset) -> np.ndarray:
        logits = self._evidence(dataset) @ self.weights.astype(np.float32)
        return self.reranker.rescore(dataset, logits)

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
