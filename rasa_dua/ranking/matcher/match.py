"""One message in its conversation, lined up with its candidates word by word.

Shapes: K candidates with W words each, T earlier turns (the latest first), M words of a text,
C compared answers, D width.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rasa_dua.numeric import top
from rasa_dua.ranking.calibration import Calibration
from rasa_dua.ranking.matcher.index import NO_ANSWER, Index
from rasa_dua.ranking.matcher.lexicon import Parsed
from rasa_dua.ranking.matcher.twins import MAX_COMPARED, Twins
from rasa_dua.scorers.base import Evidence
from rasa_dua.scorers.counts import entries_of

CANDIDATES = 24
# How many come from each source. The others are those whose words were said lately.
FROM_FIRST_STAGE, BY_TOPIC, BY_RESPONSE, FROM_STORIES = 6, 4, 2, 3
BY_WORDS = 0.3  # the least share of its weight, with a part for its topic, that brings one in
SLOW, FAST = 0.95, 0.7  # two decays of a turn's weight with its age

Features = Iterator[tuple[str, np.ndarray | float]]  # each has one value, or one a candidate


class Earlier(NamedTuple):
    """An earlier turn or, if the message is one clause of what the user wrote, the rest of that."""

    text: str
    is_user: bool
    answer: int = NO_ANSWER  # that the bot gave
    refused: bool = False
    is_rest: bool = False


class FirstStage(NamedTuple):
    """The scorer ensemble's view of the message alone. Each array has a value for each answer."""

    probabilities: np.ndarray
    scores: np.ndarray  # less their median
    in_scope: np.ndarray  # log-odds

    @classmethod
    def of(cls, evidence: Evidence, calibration: Calibration) -> Iterator["FirstStage"]:
        """One for each message of the evidence."""
        scores = evidence.scores - np.median(evidence.scores, 1, keepdims=True)
        in_scope = calibration.slope * (evidence.closeness - calibration.boundary)
        return map(cls, calibration.probabilities(evidence), scores, in_scope.clip(-10, 10))


@dataclass(frozen=True)
class Match:
    twins: Twins
    text: str
    turns: Sequence[Earlier]
    first_stage: FirstStage

    @cached_property
    def index(self) -> Index:
        return self.twins.index

    @cached_property
    def answers(self) -> np.ndarray:
        """(K,) candidates: by the message alone, by stories, and by what has been said lately."""
        index, said = self.index, np.zeros((2, len(self.index.lexicon)), np.float32)
        for age, (words, names) in reversed(list(enumerate(self._turn_words))):
            said[0, words] = said[1, names] = SLOW**age
        said[:, self.message.found] = 1.2  # what the message names comes before what a turn did
        by_topic = self.scaled(index.topics @ self.vector)
        by_words = index.needs @ said.ravel() + 0.4 * by_topic
        named = top(by_words, CANDIDATES)
        cued = self.cued[top(self.wordings[self.cued], FROM_STORIES)]
        lists = [
            top(self.first_stage.scores, FROM_FIRST_STAGE),
            top(by_topic, BY_TOPIC),
            top(self.by_sentence + self.by_fact, BY_RESPONSE),
            index.wordings[np.concatenate([cued, top(self.wordings, 1)]), 0],
            named[by_words[named] > BY_WORDS],
        ]
        return np.array(list(dict.fromkeys(np.concatenate(lists).tolist()))[:CANDIDATES])

    # The message

    @cached_property
    def message(self) -> Parsed:
        return self.index.lexicon.parse(self.text)

    @cached_property
    def vector(self) -> np.ndarray:
        return self.index.lexicon.embedder.texts([self.text])[0]

    @cached_property
    def word_vectors(self) -> np.ndarray:
        """(M, D)"""
        return self.index.lexicon.vectors_of(self.message)

    @cached_property
    def rest(self) -> str:
        """What the user wrote beside it."""
        return "".join(turn.text for turn in self.turns[:1] if turn.is_rest)

    def scaled(self, cosines: np.ndarray) -> np.ndarray:
        return self.index.lexicon.embedder.scale.of(cosines)

    # The candidates' words

    @cached_property
    def words(self) -> np.ndarray:
        """(K, W)"""
        return self.index.words[self.answers]

    @cached_property
    def weights(self) -> np.ndarray:
        """(K, W)"""
        return self.index.weights[self.answers]

    @cached_property
    def own_vectors(self) -> np.ndarray:
        """(K, W, D)"""
        return self.index.lexicon.vectors[self.words]

    @cached_property
    def similar(self) -> np.ndarray:
        """(K, W, M): how alike two words are, from 0 for a cosine that chance would give."""
        cosines = self.scaled(self.own_vectors @ self.word_vectors.T)
        return ((cosines - 0.25) / 0.65).clip(0, 1)

    @cached_property
    def said(self) -> np.ndarray:
        """(K, W): whether the message has each word."""
        return self._presence([self.message.found])[0]

    @cached_property
    def missing(self) -> np.ndarray:
        """(K, W): the weights of the words that it leaves out."""
        return self.weights * (1 - self.said)

    def cover(
        self, text: Parsed, words: np.ndarray, values: np.ndarray | None = None
    ) -> np.ndarray:
        """(rows, M): whether each word of a text is in a row of `words`, or its value there."""
        has = words[..., None] == text.found
        found = has.any(1) if values is None else (values[:, None] @ has)[:, 0]
        return np.minimum(found @ text.overlap, found.max(1, keepdims=True, initial=0))

    @cached_property
    def in_questions(self) -> np.ndarray:
        """(K, M): whether each word of the message is in the candidate's questions."""
        return self.cover(self.message, self.words)

    # The responses

    @cached_property
    def by_sentence(self) -> np.ndarray:
        """For each answer of the bank, the cosine with its response's nearest sentence."""
        cosines = self.index.sentences @ self.vector
        return self.scaled(np.maximum.reduceat(cosines, self.index.sentence_starts))

    @cached_property
    def in_responses(self) -> np.ndarray:
        """(all answers, M): whether each word of the message is in each response."""
        matrix, found = self.index.in_responses, self.message.found
        places, words = entries_of(matrix, found)
        has = np.zeros((matrix.shape[1], len(found)), np.float32)
        has[matrix.indices[places], words] = 1
        return np.minimum(has @ self.message.overlap, 1)

    @cached_property
    def facts(self) -> np.ndarray:
        """(M,): the weight of each word as a fact: rare, and in few responses."""
        return self.message.rarity / np.sqrt(self.in_responses.sum(0).clip(1))

    @cached_property
    def by_fact(self) -> np.ndarray:
        """For each answer of the bank, the share of the message's weight in its response."""
        return self.in_responses @ self.facts / (self.message.rarity.sum() + 0.1)

    # The earlier turns

    @cached_property
    def parsed(self) -> list[Parsed]:
        return [self.index.lexicon.parse(turn.text) for turn in self.turns]

    @cached_property
    def in_turns(self) -> np.ndarray:
        """(T + 1, K, W): whether each turn has each word. The last row is of no turn."""
        anyhow, as_names = (self._presence([pair[i] for pair in self._turn_words]) for i in (0, 1))
        return np.maximum(as_names, anyhow * self.index.in_lower_case[self.answers])

    @cached_property
    def in_answers(self) -> np.ndarray:
        """(T + 1, K, W): the same for the key words of the answer that a turn gave."""
        return self._presence([*map(self._key_words, self.turns)])

    @cached_property
    def gains(self) -> np.ndarray:
        """(T + 1, K): how much of the missing weight each turn supplies."""
        return (self.in_turns * self.missing).sum(2)

    @cached_property
    def focus(self) -> np.ndarray:
        """(K,): the age of the turn that supplies most, recent ones counting more; T if none."""
        gains = self.gains * (SLOW ** np.arange(len(self.gains)))[:, None]
        return np.where(gains.any(0), gains.argmax(0), len(self.turns))

    def at_focus(self, by_turn: np.ndarray) -> np.ndarray:
        """(T + 1, K, ...) to (K, ...)"""
        return by_turn[self.focus, np.arange(len(self.answers))]

    @cached_property
    def supplied(self) -> np.ndarray:
        """(K, W): whether that turn has each word, and the message does not."""
        return self.at_focus(self.in_turns) * (1 - self.said)

    @cached_property
    def focus_words(self) -> np.ndarray:
        """(K, M): that turn's words in their order, then NO_WORD."""
        ids = np.zeros((len(self.turns) + 1, max([1, *(len(p.ids) for p in self.parsed)])), int)
        for row, parsed in zip(ids, self.parsed, strict=False):
            row[: len(parsed.ids)] = parsed.ids
        return ids[self.focus]

    @cached_property
    def given(self) -> list[int]:
        """The last two answers that the bot gave, the latest first; NO_ANSWER in place of none."""
        given = [turn.answer for turn in self.turns if turn.answer != NO_ANSWER]
        return [*given, NO_ANSWER, NO_ANSWER][:2]

    @cached_property
    def _turn_words(self) -> list[tuple[np.ndarray, np.ndarray]]:
        """Each turn's words, and those that it writes as names.

        A response is also about its questions' key words, which it may leave unsaid.
        """
        found = []
        for parsed, turn in zip(self.parsed, self.turns, strict=True):
            words, names = parsed.found.tolist(), parsed.ids[parsed.is_capitalised].tolist()
            if turn.answer != NO_ANSWER:
                key_words = self._key_words(turn).tolist()
                unmeant = self.twins.unmeant(turn.answer, parsed.found)
                words, names = ([*(set(some) - unmeant), *key_words] for some in (words, names))
            found.append((np.array(words, int), np.array(names, int)))
        return found

    def _key_words(self, turn: Earlier) -> np.ndarray:
        is_key = (self.index.shares[turn.answer] >= 0.5) & (turn.answer != NO_ANSWER)
        return self.index.words[turn.answer, is_key]

    def _presence(self, texts: Sequence[np.ndarray]) -> np.ndarray:
        table = np.zeros((len(texts) + 1, len(self.index.lexicon)), bool)
        for row, words in zip(table, texts, strict=False):
            row[words] = True
        return table[:, self.words].astype(np.float32)

    # The stories

    @cached_property
    def wordings(self) -> np.ndarray:
        """The message's cosine with each story wording."""
        return self.scaled(self.index.wording_vectors @ self.vector)

    @cached_property
    def cued(self) -> np.ndarray:
        """The story wordings that follow what the bot has just said."""
        cue = next((turn.answer for turn in self.turns if not turn.is_rest), NO_ANSWER)
        return np.flatnonzero((self.index.wordings[:, 1] == cue) & (cue != NO_ANSWER))

    @cached_property
    def near_wordings(self) -> np.ndarray:
        cued = self.cued[top(self.wordings[self.cued], CANDIDATES)]
        return np.union1d(top(self.wordings, CANDIDATES), cued)

    # The twins

    @cached_property
    def compared(self) -> np.ndarray:
        """(C,) sorted: the answers among which twins are sought."""
        scored = top(np.abs(self.first_stage.scores), MAX_COMPARED)
        owners = self.index.wordings[self.near_wordings, 0]
        return np.unique(np.concatenate([scored, self.answers, owners, np.maximum(self.given, 0)]))

    @cached_property
    def all_twins(self) -> np.ndarray:
        """(K, C)"""
        return self.twins.of(self.answers, self.compared)

    def twins_among(self, answers: np.ndarray) -> np.ndarray:
        """(K, answers), for some of the compared answers."""
        return self.all_twins[:, np.searchsorted(self.compared, answers)]
