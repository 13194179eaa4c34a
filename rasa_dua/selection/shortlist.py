"""Gives every answer a probability, from the message and what the conversation is about."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

import numpy as np

from rasa_dua.context.replies import Replies, cue_of
from rasa_dua.context.topics import Topics
from rasa_dua.dialogue import Conversation
from rasa_dua.scorers.base import Evidence
from rasa_dua.selection.reader import Reader
from rasa_dua.storage import stored
from rasa_dua.text import normalise, tokens, without

NAMED_LOG_ODDS = 2.0  # for a topic that takes a subject, when the message names one
WRONG_SUBJECT = 0.002  # the weight of an answer on a subject that is not in question
STRANGER_GAIN = 0.12
MAX_READINGS = 4  # bounds the work on a message with many clauses or unknown words
_CLAUSE_END = re.compile(r"(?<=[?!;,。])|(?<=\. )")


@stored
@dataclass(eq=False)
class Shortlist:
    keys: list[str]
    topics: Topics
    replies: Replies
    reader: Reader
    topic_words: list[str]  # all that is said in asking about a subject, but for its name
    verbatim: dict[str, int]  # the answer of each NLU example that has only one

    def rank(self, text: str, history: Conversation) -> np.ndarray:
        """The probability of each answer, for a normalised message."""
        answer = self.verbatim.get(verbatim_form(text))
        if answer is not None:
            confidences = self._rank_clause(text, history) * WRONG_SUBJECT
            taught = self.replies.after_cue.get(cue_of(history), {})
            confidences[taught.get(self.topics.topic_of[answer], answer)] = 1
            return confidences / confidences.sum()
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
        return [text, *parts[:MAX_READINGS]]

    def _rank_clause(self, text: str, history: Conversation) -> np.ndarray:
        topics, bare = self.topics, self.topics.count
        named = topics.names.named_in(text)
        last_topic = self._last_topic(history)
        scores, closeness = evidence = self.reader.read([topics.names.cut(text)])
        prior = np.zeros(self.replies.classes)
        if named:
            prior[self._on_subjects] = NAMED_LOG_ODDS
            if last_topic is None:
                prior[bare] = -np.inf
        chances = self.reader.calibration.probabilities(Evidence(scores + prior, closeness))[0]
        if not any(character.isalnum() for character in text):
            chances *= WRONG_SUBJECT
        if named and last_topic is not None:
            chances[last_topic] += chances[bare]

        confidences = np.zeros(len(self.keys))
        cue = cue_of(history)
        for label, answer in self.replies.after_cue.get(cue, {}).items() if not named else ():
            confidences[answer] += chances[label]
            chances[label] = 0
        if cue in self.index and not named:
            before = chances.copy()
            cue_topic = topics.topic_of[self.index[cue]]
            for label, topic in self.replies.after_topic.get(cue_topic, {}).items():
                chances[label] -= before[label]
                chances[topic] += before[label]

        fit = np.where(topics.general, 1.0, WRONG_SUBJECT / max(len(topics.answers_on), 1))
        subjects = named or self._focus(history)
        if len(subjects) == 1 and not self._names_stranger(text, evidence):
            fit[topics.answers_on[subjects[0]]] = 1 - WRONG_SUBJECT
        return confidences + chances[topics.topic_of] * fit

    def _focus(self, history: Conversation) -> list[str]:
        """The subjects of the latest turn that had any; of several, the one already in question."""
        names, listed = self.topics.names, []
        for turn in reversed(history if self.topics.answers_on else ()):
            text = normalise(turn.text)
            own = self.topics.subject_of[self.index[turn.key]] if turn.key in self.index else None
            subjects = [own] if own else names.named_in(text)
            if turn.refused and self._names_stranger(text, self.reader.read([names.cut(text)])):
                break
            if listed and subjects:
                return [subject for subject in subjects if subject in listed]
            if len(subjects) == 1:
                return subjects
            listed = listed or subjects
        return []

    def _last_topic(self, history: Conversation) -> int | None:
        """The topic of the latest answer on a subject."""
        answers = (self.index[turn.key] for turn in reversed(history) if turn.key in self.index)
        return next((self.topics.topic_of[a] for a in answers if not self.topics.general[a]), None)

    def _names_stranger(self, text: str, evidence: Evidence) -> bool:
        """Whether the message is about a subject that the bot does not have.

        Such a name is new to the bot, and cutting it out leaves a more familiar question. Cutting
        out a new word for the question itself ("is it pricey?") leaves a less familiar one.
        """
        mentions = self.topics.names.find(text)
        if any(mention.end - mention.start >= len(mention.subject) - 2 for mention in mentions):
            return False  # only part of a name leaves room for doubt: "rice cakes"
        text = self.topics.names.cut(text)
        new = [
            [(token.start, token.end) for token in run]
            for is_known, run in groupby(tokens(text), lambda token: token.stem in self._known)
            if not is_known
        ]
        if not new:
            return False
        trimmed = self.reader.read([without(text, spans) for spans in new[:MAX_READINGS]])
        before, after = (e.closeness[:, self._on_subjects].max() for e in (evidence, trimmed))
        return bool(after - before > STRANGER_GAIN)

    @cached_property
    def index(self) -> dict[str, int]:
        return {key: position for position, key in enumerate(self.keys)}

    @cached_property
    def _on_subjects(self) -> np.ndarray:
        """The classes that take a subject."""
        return np.unique([*self.topics.topic_of[~self.topics.general], self.topics.count])

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(self.topic_words)


def verbatim_form(text: str) -> str:
    """What two normalised texts must share to be the same message."""
    return text.rstrip(" ?!.。") or text
