"""Decides on held-out conversations whether DUA is used, and with what weight.

Whole conversations are split three ways: training; dev, for early stopping and fitting the
weight; and test, which takes no part in either and alone decides whether DUA is kept.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import logsumexp

from rasa_dua.data.corpora import MAX_TURNS
from rasa_dua.data.datasets import RankingDataset, RankingExample
from rasa_dua.ranking.fusion import fit_weights
from rasa_dua.ranking.reranker import Reranker, log_of

T = TypeVar("T")

MIN_STORIES = 40  # with fewer, dev and test have under six each
HELD_OUT_SHARE, MAX_HELD_OUT = 0.15, 300  # of dev, and of test
MIN_GAIN = 0.01  # in test accuracy; less is not worth the time that DUA takes
MIN_Z = 2.0  # McNemar's statistic, which chance alone reaches about once in 40 times
FORCED_WEIGHT = 0.1  # the least under `dua: true`


def split_stories(stories: Sequence[T], rng: random.Random) -> tuple[set[T], set[T]]:
    """The dev and the test stories, of distinct identifiers. Both are empty if there are few."""
    size = min(int(len(stories) * HELD_OUT_SHARE), MAX_HELD_OUT) * (len(stories) >= MIN_STORIES)
    dev = set(rng.sample(stories, size))
    return dev, set(random.Random(size).sample([s for s in stories if s not in dev], size))


@dataclass(frozen=True)
class ValidationSet:
    """Held-out turns with the first stage's best candidates. Arrays are (turns, candidates)."""

    dataset: RankingDataset
    logits: np.ndarray  # the first stage's log-confidences
    right: np.ndarray  # all false if the right answer is none, or is not a candidate
    thresholds: np.ndarray  # the confidence that makes each an answer; infinite for a refusal

    @classmethod
    def of(
        cls,
        examples: Sequence[RankingExample],
        confidences: ArrayLike,
        right: ArrayLike,
        thresholds: ArrayLike,
    ) -> "ValidationSet":
        logits, dataset = log_of(np.asarray(confidences)), RankingDataset.of(examples, MAX_TURNS)
        return cls(dataset, logits, np.asarray(right), np.broadcast_to(thresholds, logits.shape))

    def answerable(self) -> tuple[RankingDataset, np.ndarray]:
        """The turns that have a right candidate, with that one first; and their logits."""
        rows = self.right.any(1)
        order = np.argsort(~self.right[rows], 1, kind="stable")
        candidates = np.take_along_axis(self.dataset.candidates[rows], order, 1)
        logits = np.take_along_axis(self.logits[rows], order, 1)
        return replace(self.dataset[rows], candidates=candidates), logits

    def outcomes(self, logits: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Whether each turn is answered, and whether that answer or refusal is right.

        Refusing is right where no candidate is a right answer.
        """
        picks = np.arange(len(logits)), logits.argmax(1)
        answered = np.exp(logits[picks]) >= self.thresholds[picks]
        has_answer = (self.right & np.isfinite(self.thresholds)).any(1)
        return answered, np.where(answered, self.right[picks], ~has_answer)


class GateResult(NamedTuple):
    keep: bool
    summary: str


def gate(test: ValidationSet, logits: np.ndarray) -> GateResult:
    """Whether to keep DUA, given the test set's logits after reranking.

    It must clearly get more turns right, and turn no more refusals into wrong answers than into
    right ones.
    """
    (was_answered, was_right), (answered, is_right) = map(test.outcomes, (test.logits, logits))
    won, lost = np.sum(is_right & ~was_right), np.sum(was_right & ~is_right)
    helps = won - lost >= max(MIN_GAIN * len(logits), MIN_Z * np.sqrt(won + lost), 1)
    unrefused = is_right[answered & ~was_answered]
    to_right, to_wrong = unrefused.sum(), np.sum(~unrefused)
    return GateResult(
        bool(helps and to_wrong <= to_right),
        f"{was_right.mean():.1%} right without it and {is_right.mean():.1%} with it, on "
        f"{len(logits)} test turns; it turns {to_right} refusals into right answers and "
        f"{to_wrong} into wrong ones",
    )


def has_room_to_gain(test: ValidationSet) -> bool:
    """Whether a reranker that never erred would pass the gate."""
    total = logsumexp(test.logits, 1, keepdims=True)
    best = np.where(test.right, total, -np.inf)
    even = np.broadcast_to(total - np.log(best.shape[1]), best.shape)  # the nearest to a refusal
    return gate(test, np.where(test.right.any(1, keepdims=True), best, even)).keep


def validate(
    reranker: Reranker, dev: ValidationSet | None, test: ValidationSet | None, forced: bool = False
) -> tuple[Reranker | None, str]:
    """The reranker with its weight fitted on dev, or None if test rejects it; and a summary."""
    weight = 0.0
    if dev and dev.right.any():
        dataset, logits = dev.answerable()
        scores = reranker.model.score(dataset)[..., None]
        [weight] = fit_weights(scores, dataset.right, np.zeros(1), np.ones(1), logits)
    reranker = replace(reranker, weight=max(float(weight), FORCED_WEIGHT * forced))
    result = GateResult(False, "no conversations are held out to test it")
    if test:
        result = gate(test, reranker.combine(test.logits, reranker.model.score(test.dataset))[0])
    if forced or result.keep:
        return reranker, f"in use: {result.summary}"
    return None, f"not used, as it does not clearly help: {result.summary}"
