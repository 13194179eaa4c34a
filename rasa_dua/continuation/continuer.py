"""Gives each of the project's replies the probability that it comes next."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import expit, softmax

from rasa_dua.continuation.habit import Habit
from rasa_dua.continuation.matching import Matcher
from rasa_dua.continuation.situations import Situations
from rasa_dua.dialogue import Conversation, Turn
from rasa_dua.encoder.runtime import Encoder
from rasa_dua.neural.model import NeuralModel
from rasa_dua.ranks import top
from rasa_dua.selection.reranker import choice_of, log_of
from rasa_dua.storage import stored
from rasa_dua.text import normalise, runs

LISTEN, OTHER = -2, -1  # the moves after the replies: wait, or say what the project cannot
OTHER_COUNTS = 0.3  # what an agent typed freehand often says the same as one of the replies
RULED_OUT, LIKENESS_WEIGHT = 30.0, 50.0
SLOPE = 25.0
_FLOOR = 1e-9


@stored
@dataclass(eq=False)
class Continuer:
    keys: list[str]
    encoder: Encoder | None
    matcher: Matcher
    habit: Habit | None  # none if the conversations have none of the replies
    taught: np.ndarray  # for each reply, whether they have it
    goes_on: list[str]  # the replies after which the bot may say more
    weights: np.ndarray  # of each scorer of `evidence`
    landmarks: np.ndarray  # for each reply, the mean meaning of the messages before it
    borders: np.ndarray  # and the familiarity at which a message is as likely one of them as not
    only_after: dict[int, list[str]]  # the `stage`s at which a reply from mid-story fits
    dua: NeuralModel | None = None
    dua_weight: float = 0.0
    reranked: int = 0  # how many of the best replies DUA reads

    def rank(self, history: Conversation) -> np.ndarray:
        """What is missing from a total of 1 is the chance that the bot should say none of them."""
        if not history or (history[-1].speaker == "bot" and history[-1].key not in self.goes_on):
            return np.zeros(len(self.keys))
        situation = Situations([history], self.encoder)
        evidence, speaks = self.evidence(situation)
        chances = softmax(
            evidence[0].astype(float) @ self.weights + self._keep_to_script(situation)
        )
        if self.dua:
            best = top(chances, self.reranked)
            if (
                scores := self.dua.advice(choice_of(history, best, self.matcher.texts))
            ) is not None:
                logits = log_of(chances[best]) + self.dua_weight * scores
                chances[best] = softmax(logits) * chances[best].sum()
        if history[-1].speaker == "user":
            pick = chances.argmax()
            speaks *= expit(SLOPE * (self.familiarity(situation, pick[None]) - self.borders[pick]))
            speaks *= bool(runs(normalise(history[-1].text)))
        return chances * max(speaks[0], _FLOOR)

    def evidence(self, situations: Situations) -> tuple[np.ndarray, np.ndarray]:
        """(situations, replies, scorers) scores, and the chance of saying any reply.

        The habit comes first. Where it knows the bank it is alone, as matching only adds noise.
        """
        size = len(situations.histories)
        habit, speaks = np.zeros((size, len(self.keys), 1), np.float32), np.ones(size)
        if self.habit:
            moves = self.habit.log_chances(situations)
            logits = moves * self.weights[0]
            logits[:, OTHER] += np.log(OTHER_COUNTS)
            chances = softmax(logits, 1)
            if self.is_closed:
                return moves[:, :LISTEN, None], chances[:, :LISTEN].sum(1)
            # A reply that was never seen has an even share of what was seen and is not ours.
            unseen = moves[:, [OTHER]] - np.log(np.sum(~self.taught))
            habit[..., 0] = np.where(self.taught, moves[:, :LISTEN], unseen)
            speaks -= chances[:, LISTEN]
        return np.concatenate([habit, self.matcher.match(situations)], -1), speaks

    def _keep_to_script(self, situation: Situations) -> np.ndarray:
        """Rule out mid-story replies that are out of turn, and let the message pick among the rest.

        From two or three stories, a habit cannot tell that it is the message that decides.
        """
        now = stage(situation.histories[0], self.keys)
        due = [reply for reply, stages in self.only_after.items() if now in stages]
        logits = np.zeros(len(self.keys))
        logits[list(self.only_after)] = -RULED_OUT
        if due:
            likeness = self.landmarks[due] @ situation.meanings[0][0]
            logits[due] = LIKENESS_WEIGHT * (likeness - likeness.max())
        return logits

    def familiarity(self, situations: Situations, replies: np.ndarray) -> np.ndarray:
        """How like each latest message is to those that its reply was learned from."""
        if self.encoder:
            return (situations.meanings[0] * self.landmarks[replies]).sum(1)
        if self.habit:
            known = self._hashes
            messages = situations.latest_words()
            return np.array([sum(w in known for w in m) / max(len(m), 1) for m in messages])
        return np.ones(len(situations.histories))

    def warm_up(self) -> None:
        """Do all that waits for first use, so that the first user does not wait for it."""
        self.rank((Turn("user", self.matcher.texts[0]),))

    @cached_property
    def _hashes(self) -> frozenset[int]:
        return frozenset(self.habit.hashes.tolist() if self.habit else ())

    @cached_property
    def is_closed(self) -> bool:
        """Whether the conversations teach the replies themselves, and not only how to match."""
        return is_closed(self.taught)


def stage(history: Conversation, keys: Container[str | None]) -> str:
    """Who spoke last, and the latest of the given replies."""
    latest = next((turn.key for turn in reversed(history) if turn.key in keys), "")
    return f"{history[-1].speaker} {latest}"


def is_closed(taught: np.ndarray) -> bool:
    return bool(taught.mean() >= 1 / 3)
