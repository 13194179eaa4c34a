"""Reranks a first stage's best candidates with DUA, for the selector, the policy and corpora.

logit = the first stage's logit + weight * DUA's log-odds
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import log_softmax, logsumexp

from rasa_dua.data.datasets import RankingDataset, RankingExample
from rasa_dua.dialogue import Conversation, Ranking
from rasa_dua.neural.model import NeuralModel
from rasa_dua.numeric import top
from rasa_dua.persistence.tags import stored

_FLOOR = 1e-9


@stored("reranker")
@dataclass(eq=False)
class Reranker:
    model: NeuralModel
    weight: float
    depth: int  # how many of the best candidates DUA reads
    min_share: float = 0.0  # see `combine`

    def rerank(
        self, conversation: Conversation, confidences: np.ndarray, responses: Sequence[str]
    ) -> Ranking:
        """One turn's confidences in `responses`, with those of the best few shared out anew."""
        best = top(confidences, self.depth)
        scores = self.model.try_score(ranking_example(conversation, best, responses))
        if scores is None:
            return Ranking(confidences)
        logits, is_applied = self.combine(log_of(confidences[best]), scores)
        if not is_applied:
            return Ranking(confidences)
        reranked = confidences.copy()
        reranked[best] = np.exp(logits)
        return Ranking(reranked, "dua")

    def combine(self, logits: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """New (…, candidates) log-confidences with the same total, and which rows DUA decided.

        With a `min_share`, a row stays as it was unless DUA's pick has that share of the total,
        and no less confidence than before.
        """
        shares = log_softmax(logits + self.weight * scores, -1)
        combined = shares + logsumexp(logits, -1, keepdims=True)
        gain = np.take_along_axis(combined - logits, shares.argmax(-1)[..., None], -1)[..., 0]
        is_sure = (np.exp(shares.max(-1)) >= self.min_share) & (gain >= 0)
        is_applied = is_sure | (self.min_share == 0)
        return np.where(is_applied[..., None], combined, logits), is_applied

    def rescore(self, dataset: RankingDataset, logits: np.ndarray) -> np.ndarray:
        """A dataset's (examples, candidates) logits. Those that DUA does not read come last."""
        if not self.weight:
            return logits
        best = np.argsort(-logits, 1, kind="stable")[:, : self.depth]
        listed = replace(dataset, candidates=np.take_along_axis(dataset.candidates, best, 1))
        fused = np.take_along_axis(logits, best, 1) + self.weight * self.model.score(listed)
        result = logits + (fused.min(1) - logits.max(1) - 1).astype(logits.dtype)[:, None]
        np.put_along_axis(result, best, fused, 1)
        return result


def ranking_example(
    conversation: Conversation, answers: np.ndarray, responses: Sequence[str]
) -> RankingExample:
    return RankingExample([turn.text for turn in conversation], [responses[a] for a in answers])


def log_of(confidences: np.ndarray) -> np.ndarray:
    return np.log(confidences + _FLOOR)
