"""Learns from chat logs how customers word their questions, and corrects the engine by that.

    P(answer k | question) ∝ engine's P(k) · exp(Σ W[term, k]), over the question's terms

An agent's reply shows only some of the questions that ask for k, a share c_k of them. So a
question with no label counts as asking for k by 1 - c_k, and as asking for something else by 1.
"""

import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import softmax

from rasa_dua.dialogue import Ranking
from rasa_dua.persistence.tags import stored
from rasa_dua.text import MASK, units

MIN_SHARED = 3  # conversations that must have a term, so that it is no one customer's
MIN_LABELLED = 5  # conversations that must ask for an answer
PENALTY = 0.3  # on the squared weights
VOLUNTEERED = 0.01  # the chance that a reply gives an answer that was not asked for
_FLOOR = 1e-3  # on the engine's confidences, so that the logs can overrule it


class LoggedQuestion(NamedTuple):
    text: str  # masked and normalised
    confidences: np.ndarray  # the engine's
    answer: int | None  # that the agent's reply gave
    story: str


@stored("logged_wordings")
@dataclass(eq=False)
class LoggedWordings:
    """It keeps weights and the hashes of shared terms, and no text."""

    answers: np.ndarray  # those that the logs ask for
    hashes: np.ndarray  # sorted
    weights: np.ndarray  # (hashes, answers)

    @classmethod
    def fit(cls, questions: Sequence[LoggedQuestion]) -> "LoggedWordings | None":
        """None if no answer is asked for often enough."""
        asked = Counter(a for a, _ in {(q.answer, q.story) for q in questions} if a is not None)
        uses = Counter(t for t, _ in {(t, q.story) for q in questions for t in _terms(q.text)})
        answers = np.array(sorted(a for a in asked if asked[a] >= MIN_LABELLED), int)
        hashes = np.array(sorted(t for t in uses if uses[t] >= MIN_SHARED), np.uint32)
        if not len(answers) or not len(hashes):
            return None
        x = sparse.vstack([sparse.csr_matrix(np.isin(hashes, _terms(q.text))) for q in questions])
        prior = np.array([_with_rest(q.confidences[answers]) for q in questions])
        is_label = np.array([answers == q.answer for q in questions])
        shown = (prior[:, :-1] ** 2 * is_label).sum(0) / (prior[:, :-1] ** 2).sum(0)
        labelled = is_label.any(1, keepdims=True)
        likelihood = VOLUNTEERED + np.hstack([np.where(labelled, is_label, 1 - shown), ~labelled])

        def objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
            scores = np.pad(x @ flat.reshape(len(hashes), -1), [(0, 0), (0, 1)])
            predicted = softmax(np.log(prior) + scores, 1)
            evidence = (predicted * likelihood).sum(1, keepdims=True)
            excess = (predicted * (1 - likelihood / evidence))[:, :-1]
            loss = PENALTY * flat @ flat / 2 - np.log(evidence).sum()
            return loss, (x.T @ excess).ravel() + PENALTY * flat

        start = np.zeros(len(hashes) * len(answers))
        weights = minimize(objective, start, jac=True, method="L-BFGS-B").x
        return cls(answers, hashes, weights.reshape(len(hashes), -1).astype(np.float32))

    def adjusted(self, text: str, ranking: Ranking) -> Ranking:
        """The engine's ranking of a masked, normalised question, with what the logs add."""
        scores = self.weights[np.isin(self.hashes, _terms(text))].sum(0)
        prior = _with_rest(ranking.confidences[self.answers])
        posterior = softmax(np.log(prior) + np.append(scores, 0))
        confidences = ranking.confidences * posterior[-1] / prior[-1]
        confidences[self.answers] = posterior[:-1]
        return replace(ranking, confidences=confidences)


def _with_rest(confidences: np.ndarray) -> np.ndarray:
    """Some answers' confidences, then that of anything else."""
    return np.append(confidences, 1 - confidences.sum()).clip(_FLOOR)


def _terms(text: str) -> list[int]:
    """The hashes of a text's words or characters, and of their pairs. Numbers are one word."""
    stems = [unit.stem for unit in units(text) if unit.stem != MASK]
    stems = [stem if stem.isalpha() else "0" for stem in stems]
    return [zlib.crc32(term.encode()) for term in (*stems, *map(" ".join, pairwise(stems)))]
