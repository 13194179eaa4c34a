"""Gives every answer a probability, from the message and what the conversation is about."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from rasa_dua.context.replies import FAMILIAR, Replies, cue_of
from rasa_dua.context.topics import Topics
from rasa_dua.context.verbatim import Verbatim
from rasa_dua.dialogue import Conversation
from rasa_dua.persistence.tags import stored
from rasa_dua.ranking.ensemble import ScorerEnsemble
from rasa_dua.scorers.base import Evidence
from rasa_dua.selection.strangers import Strangers
from rasa_dua.text import normalise, says_nothing, words

# Log-odds for the topics that take a subject, when the message or an earlier turn has one.
NAMED, IN_FOCUS = 3.0, 2.0
CUED = 3.0  # and for the replies that stories teach after what the bot has just said
UNLIKELY = 0.002  # the weight of what is ruled out, so that it still has an order
WORTH_CHECKING = 0.05  # a chance below which no work is spent on looking for a stranger
RECENT, MAX_RECENT = 0.01, 3  # the chance of a subject that has been left, and how many have it
MAX_CLAUSES = 4
_CLAUSE_END = re.compile(r"(?<=[?!;,。])|(?<=\. )")


@stored("shortlist")
@dataclass(eq=False)
class Shortlist:
    keys: list[str]
    topics: Topics
    replies: Replies
    ensemble: ScorerEnsemble
    topic_words: list[str]  # all that is said in asking about a subject, but for its name
    verbatim: Verbatim

    def rank(self, text: str, history: Conversation) -> np.ndarray:
        """The probability of each answer, for a normalised message."""
        history = self.verbatim.complete(history)
        if key := self.verbatim.answer_to(text):
            answer = self.index[key]
            confidences = self._rank_clause(text, history) * 1e-9  # only their order is left
            taught = self.replies.after_cue.get(cue_of(history), {})
            confidences[taught.get(self.topics.topic_of[answer], answer)] = 1
            return confidences
        return max((self._rank_clause(part, history) for part in self._clauses(text)), key=np.max)

    def _clauses(self, text: str) -> list[str]:
        """The message and, if it names several subjects, its parts that name one."""
        names = self.topics.names
        if len(names.named_in(text)) < 2:
            return [text]
        parts = []
        for clause in _CLAUSE_END.split(text):
            mentions = names.find(clause)
            ends = [b.start for a, b in pairwise(mentions) if a.subject != b.subject]
            if mentions:
                parts.append(clause[: min(ends, default=len(clause))].strip())
        return [text, *parts[:MAX_CLAUSES]]

    def _rank_clause(self, text: str, history: Conversation) -> np.ndarray:
        topics = self.topics
        confidences = np.zeros(len(self.keys))
        if named := topics.names.named_in(text):
            focus = {named[0]: 1 - UNLIKELY} if len(named) == 1 else {}
            probabilities = self._read_named(topics.names.cut(text), self._last_topic(history))
        else:
            focus = self.focus(history)
            probabilities = self._read_unnamed(text, cue_of(history), bool(focus), confidences)
        if says_nothing(text):
            probabilities *= UNLIKELY

        fit = np.where(topics.general, 1.0, UNLIKELY / max(len(topics.answers_on), 1))
        matters = bool(focus) and probabilities[topics.on_subjects].max() > WORTH_CHECKING
        if not (matters and self._strangers.named_in(text)):
            for subject, probability in focus.items():
                fit[topics.answers_on.get(subject, [])] = probability
        return confidences + probabilities[topics.topic_of] * fit

    def _read_named(self, rest: str, last_topic: int | None) -> np.ndarray:
        """The chance of each class, from the rest of a message that names a subject."""
        evidence, same_again = self.ensemble.score_one(rest), self.topics.count
        prior = self._prior(NAMED)
        if last_topic is None:
            prior[same_again] = -np.inf
        elif evidence.closeness.max() < FAMILIAR and self._strangers.is_filler(rest):
            evidence = self.ensemble.score_one("")
            prior[same_again] += NAMED
        probabilities = self._probabilities(evidence, prior)
        if last_topic is not None:
            probabilities[last_topic] += probabilities[same_again]
        return probabilities

    def _prior(self, on_subjects: float) -> np.ndarray:
        prior = np.zeros(self.replies.classes)
        prior[list(self.replies.words)] = -CUED
        if on_subjects:
            prior[self.topics.on_subjects] = on_subjects
        return prior

    def _probabilities(self, evidence: Evidence, prior: np.ndarray) -> np.ndarray:
        weighed = Evidence(evidence.scores + prior, evidence.closeness)
        return self.ensemble.calibration.probabilities(weighed)[0]

    def _read_unnamed(
        self, text: str, cue: str, has_focus: bool, confidences: np.ndarray
    ) -> np.ndarray:
        """The chance of each class. A reply's goes to the topic or answer that it leads to."""
        to_answer = self.replies.after_cue.get(cue, {})
        cue_topic = self.topics.topic_of[self.index[cue]] if cue in self.index else -1
        to_topic = self.replies.after_topic.get(cue_topic, {})
        prior = self._prior(has_focus * IN_FOCUS)
        for label in to_answer | to_topic:
            # With only a story's word or two to go on, an encoder takes "nope" for "yes".
            taught = self.replies.words.get(label)
            is_far = taught is not None and set(taught).isdisjoint(words(text))
            prior[label] = -np.inf if is_far else CUED
        read = self._probabilities(self.ensemble.score_one(text), prior)
        probabilities = read.copy()
        probabilities[list(to_answer | to_topic)] = 0
        for label in to_answer | to_topic:
            if label in to_answer:
                confidences[to_answer[label]] += read[label]
            else:
                probabilities[to_topic[label]] += read[label]
        return probabilities

    def focus(self, history: Conversation) -> dict[str, float]:
        """The chance that each subject is the one in question.

        Nearly all of it goes to the latest turn's. If that turn lists several, they share it,
        unless the turn before was about one of them. Other recent subjects keep a little, which
        DUA can raise where stories show that the conversation goes their way.
        """
        names = self.topics.names
        leading: list[str] = []
        recent: dict[str, None] = {}
        for turn in reversed(history if self.topics.answers_on else ()):
            text = normalise(turn.text)
            if turn.refused and self._strangers.named_in(text):
                break
            own = self.topics.subject_of[self.index[turn.key]] if turn.key in self.index else None
            named = names.named_in(text)
            subjects = [own] if own else named
            if len(leading) == len(recent):  # nothing but that list has been seen yet
                leading = [s for s in leading if s in subjects] or leading or subjects
            recent |= dict.fromkeys(subjects + named)
            if len(recent) >= MAX_RECENT:
                break
        rest = 1 - RECENT * min(len(recent) - len(leading), MAX_RECENT) - UNLIKELY
        others = dict.fromkeys([s for s in recent if s not in leading][:MAX_RECENT], RECENT)
        return others | {subject: rest / len(leading) for subject in leading}

    def _last_topic(self, history: Conversation) -> int | None:
        """The topic of a question just refused, or else of the latest answer on a subject."""
        if history and history[-1].refused:
            text = self.topics.names.cut(normalise(history[-1].text))
            probabilities = self._probabilities(
                self.ensemble.score_one(text), self._prior(IN_FOCUS)
            )
            topic = probabilities.argmax()
            if probabilities[topic] > 0.5 and topic in self.topics.on_subjects[:-1]:
                return int(topic)
        answers = (self.index[turn.key] for turn in reversed(history) if turn.key in self.index)
        return next((self.topics.topic_of[a] for a in answers if not self.topics.general[a]), None)

    @cached_property
    def index(self) -> dict[str, int]:
        return {key: position for position, key in enumerate(self.keys)}

    @cached_property
    def _strangers(self) -> Strangers:
        return Strangers(self.topics, self.ensemble, frozenset(self.topic_words))
