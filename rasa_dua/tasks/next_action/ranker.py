"""Gives each of the project's replies the probability that it comes next."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import expit, softmax

from rasa_dua.dialogue import Conversation, Turn
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.numeric import one_thread
from rasa_dua.persistence.tags import stored
from rasa_dua.ranking.reranker import Reranker
from rasa_dua.tasks.next_action.history_mlp import HistoryMLP
from rasa_dua.tasks.next_action.similarity import TextSimilarity
from rasa_dua.tasks.next_action.situations import Situations
from rasa_dua.text import normalise, runs

LISTEN, OTHER = -2, -1  # the actions after the replies: wait, or say what the project cannot
OTHER_COUNTS = 0.3  # what an agent typed freehand often says the same as one of the replies
RULED_OUT, LIKENESS_WEIGHT = 30.0, 50.0
SLOPE = 25.0
_FLOOR = 1e-9


@stored("next_action_ranker")
@dataclass(eq=False)
class NextActionRanker:
    keys: list[str]
    encoder: Encoder | None
    similarity: TextSimilarity
    mlp: HistoryMLP | None  # none if the conversations have none of the replies
    seen: np.ndarray  # for each reply, whether the conversations have it
    goes_on: list[str]  # the replies after which the bot may say more
    weights: np.ndarray  # of each scorer of `evidence`
    centroids: np.ndarray  # for each reply, the mean meaning of the messages before it
    boundaries: np.ndarray  # and the familiarity at which a message is as likely one of them as not
    only_after: dict[int, list[str]]  # the `stage`s at which a reply from mid-story fits
    reranker: Reranker | None = None

    def rank(self, history: Conversation) -> np.ndarray:
        """Each reply's probability. What is missing from 1 is that of saying none of them."""
        if not history or (history[-1].speaker == "bot" and history[-1].key not in self.goes_on):
            return np.zeros(len(self.keys))
        with one_thread():
            situation = Situations([history], self.encoder)
            evidence, speaks = self.evidence(situation)
            logits = evidence[0].astype(float) @ self.weights + self._keep_to_script(situation)
            shares = softmax(logits)
            if self.reranker:
                shares = self.reranker.rerank(history, shares, self.similarity.texts).confidences
            return shares * self.scale(situation, speaks, shares.argmax()[None])

    def scale(self, situations: Situations, speaks: np.ndarray, picks: np.ndarray) -> np.ndarray:
        """The probability of saying any reply: `speaks`, less after a message unlike its pick's."""
        latest = [history[-1] for history in situations.histories]
        if any(is_user := [turn.speaker == "user" for turn in latest]):
            in_scope = expit(SLOPE * (self.familiarity(situations, picks) - self.boundaries[picks]))
            has_words = [bool(runs(normalise(turn.text))) for turn in latest]
            speaks = speaks * np.where(is_user, in_scope * has_words, 1)
        return np.maximum(speaks, _FLOOR)

    def evidence(self, situations: Situations) -> tuple[np.ndarray, np.ndarray]:
        """(situations, replies, scorers) scores, and the probability of saying any reply.

        The first scorer is the history MLP. Text similarities are added only if most replies
        are unseen in training; otherwise they add noise.
        """
        size = len(situations.histories)
        mlp, speaks = np.zeros((size, len(self.keys), 1), np.float32), np.ones(size)
        if self.mlp:
            actions = self.mlp.log_probabilities(situations)
            logits = actions * self.weights[0]
            logits[:, OTHER] += np.log(OTHER_COUNTS)
            probabilities = softmax(logits, 1)
            if self.is_closed:
                return actions[:, :LISTEN, None], probabilities[:, :LISTEN].sum(1)
            # A reply that was never seen has an even share of what was seen and is not ours.
            unseen = actions[:, [OTHER]] - np.log(np.sum(~self.seen))
            mlp[..., 0] = np.where(self.seen, actions[:, :LISTEN], unseen)
            speaks -= probabilities[:, LISTEN]
        return np.concatenate([mlp, self.similarity.cosines(situations)], -1), speaks

    def _keep_to_script(self, situation: Situations) -> np.ndarray:
        """Rule out mid-story replies that are out of turn, and let the message pick among the rest.

        From two or three stories, the history MLP cannot tell that it is the message that decides.
        """
        now = stage(situation.histories[0], self.keys)
        due = [reply for reply, stages in self.only_after.items() if now in stages]
        logits = np.zeros(len(self.keys))
        logits[list(self.only_after)] = -RULED_OUT
        if due:
            likeness = self.centroids[due] @ situation.meanings[0][0]
            logits[due] = LIKENESS_WEIGHT * (likeness - likeness.max())
        return logits

    def familiarity(self, situations: Situations, replies: np.ndarray) -> np.ndarray:
        """How like each latest message is to those that its reply was learned from."""
        if self.encoder:
            return (situations.meanings[0] * self.centroids[replies]).sum(1)
        if self.mlp:
            known = self._hashes
            messages = situations.latest_words()
            return np.array([sum(w in known for w in m) / max(len(m), 1) for m in messages])
        return np.ones(len(situations.histories))

    def warm_up(self) -> None:
        """Do all that waits for first use, so that the first user does not wait for it."""
        self.rank((Turn("user", self.similarity.texts[0]),))

    @cached_property
    def _hashes(self) -> frozenset[int]:
        return frozenset(self.mlp.hashes.tolist() if self.mlp else ())

    @cached_property
    def is_closed(self) -> bool:
        """Whether enough of the replies occur in training for the history MLP to rank alone."""
        return is_closed(self.seen)


@stored("policy_model")
@dataclass(eq=False)
class PolicyModel:
    engine: NextActionRanker
    actions: list[str]  # of each of the engine's keys

    @cached_property
    def said(self) -> dict[str, str]:
        return dict(zip(self.engine.keys, self.engine.similarity.texts, strict=True))


def stage(history: Conversation, keys: Container[str | None]) -> str:
    """Who spoke last, and the latest of the given replies."""
    latest = next((turn.key for turn in reversed(history) if turn.key in keys), "")
    return f"{history[-1].speaker} {latest}"


def is_closed(seen: np.ndarray) -> bool:
    return bool(seen.mean() >= 1 / 3)
