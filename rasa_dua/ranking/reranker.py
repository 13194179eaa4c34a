"""Lets DUA share out the probability of the shortlist's best answers anew."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from rasa_dua.data.datasets import RankingExample
from rasa_dua.dialogue import Conversation, Ranking
from rasa_dua.neural.model import NeuralModel
from rasa_dua.numeric import top
from rasa_dua.persistence.storage import stored

CANDIDATES = 4
SURE = 0.6  # the share that DUA's pick needs, or the shortlist's order stands
_FLOOR = 1e-9


@stored
@dataclass(eq=False)
class Reranker:
    """DUA has two weights: for choosing a topic's subject, and for choosing between topics."""

    model: NeuralModel
    weights: np.ndarray
    responses: list[str]  # how each answer reads to DUA
    topic_of: np.ndarray

    def rerank(self, conversation: Conversation, confidences: np.ndarray) -> Ranking:
        best = top(confidences, CANDIDATES)
        scores = self.model.try_score(ranking_example(conversation, best, self.responses))
        if scores is None:
            return Ranking(confidences)
        opinions = split_scores(scores[None], self.topic_of[best][None])[0]
        shares = softmax(log_of(confidences[best]) + opinions @ self.weights)
        reranked = confidences.copy()
        reranked[best] = shares * confidences[best].sum()
        pick = best[shares.argmax()]
        if shares.max() < SURE or reranked[pick] < confidences[pick]:
            return Ranking(confidences)
        return Ranking(reranked, "dua")


def split_scores(scores: np.ndarray, topics: np.ndarray) -> np.ndarray:
    """Split (rows, candidates) scores in two: against the best of their topic, and that best."""
    same_topic = topics[:, :, None] == topics[:, None]
    best_of_topic = np.where(same_topic, scores[:, None], -np.inf).max(2)
    return np.stack([scores - best_of_topic, best_of_topic], -1)


def ranking_example(
    conversation: Conversation, answers: np.ndarray, responses: Sequence[str]
) -> RankingExample:
    return RankingExample([turn.text for turn in conversation], [responses[a] for a in answers])


def log_of(confidences: np.ndarray) -> np.ndarray:
    return np.log(confidences + _FLOOR)
