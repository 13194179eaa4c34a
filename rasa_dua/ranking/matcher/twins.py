"""Estimates how far two answers ask the same of different things, such as two products' prices.

Such twins lend each other their examples. An answer's family is those that need the same words.
Answer b is a twin of a to the degree that no other member of a's family is more like b, and that
the rest of b's family has matches in a's too.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy import sparse

from rasa_dua.numeric import top, unit
from rasa_dua.ranking.matcher.index import Index

FAMILY, MIN_KINSHIP = 12, 0.15
MAX_COMPARED = 300  # answers; a larger bank compares those that the message bears on most
# Fitted on the model-written businesses, whose twins are known.
BY_WORDS, EVEN_ODDS, SHARPNESS = 0.3, 0.36, 20.0
_MIN_WEIGHT, _MAX_USES = 0.2, 200  # of a word that makes kin, so that the search stays linear


@dataclass(frozen=True)
class Twins:
    index: Index

    def of(self, answers: np.ndarray, others: np.ndarray) -> np.ndarray:
        """(answers, others), from 0 to 1. An answer is its own twin."""
        if len(self.index.words) <= MAX_COMPARED:
            return self._all[answers][:, others]
        return self._compare(answers, others)

    def unmeant(self, cue: int, said: np.ndarray) -> set[int]:
        """Of the words said in an answer, the names that its stories do not go on with."""
        meant, rivals = self._stories_after.get(cue, (set(), set()))
        return rivals if meant.intersection(said.tolist()) else set()

    @cached_property
    def _stories_after(self) -> dict[int, tuple[set[int], set[int]]]:
        """By an answer: the names that follow-ups to it leave unsaid, and their twins' names."""
        index, found = self.index, {}
        answers, cues = index.wordings[index.elliptical > 0.5].T
        for cue in set(cues.tolist()):
            meant = np.unique(answers[cues == cue])
            rivals = (self.of(meant, np.arange(len(index.words))) > 0.5).any(0)
            found[cue] = (
                {*index.words[meant][index.name_like[meant] > 0.5]},
                {*index.words[rivals][index.constant[rivals] > 0.5]} - {*index.words[meant].flat},
            )
        return found

    @cached_property
    def _all(self) -> np.ndarray:
        return self._compare(*[np.arange(len(self.index.words))] * 2)

    def _compare(self, answers: np.ndarray, others: np.ndarray) -> np.ndarray:
        members, kinship = self._families
        rows, places = np.unique(members[answers], return_inverse=True)
        topics, words = self.index.distinct_topics, self._topic_words
        likeness = (1 - BY_WORDS) * self.index.lexicon.embedder.scale.of(
            topics[rows] @ topics[others].T
        )
        likeness += BY_WORDS * (words[rows] @ words[others].T).toarray()
        odds = np.exp(SHARPNESS * (likeness - EVEN_ODDS))[places.reshape(len(answers), -1)]
        best = (kinship[answers][..., None] * odds).max(1)
        is_matched = np.zeros((len(answers), len(members)), np.float32)
        is_matched[:, others] = best / (best + 1)
        support = (is_matched[:, members[others, 1:]] * kinship[others, 1:]).sum(2).clip(max=1)
        return np.maximum(odds[:, 0] / (best + 1) * support, answers[:, None] == others)

    @cached_property
    def _families(self) -> tuple[np.ndarray, np.ndarray]:
        """(answers, FAMILY) members, each answer itself first, and their kinship to it."""
        weights = unit(self.index.weights)
        uses = np.bincount(
            self.index.words[weights > _MIN_WEIGHT], minlength=len(self.index.lexicon)
        )
        needs = self.index.by_word(
            weights * (weights > _MIN_WEIGHT) * (uses[self.index.words] <= _MAX_USES)
        )
        needs.eliminate_zeros()
        kin = (needs @ needs.T).power(2) + 2 * sparse.eye(len(weights), format="csr")
        members = np.tile(np.arange(len(weights))[:, None], FAMILY)
        kinship = np.zeros(members.shape, np.float32)
        for answer, (start, end) in enumerate(pairwise(kin.indptr)):
            best = start + top(kin.data[start:end], FAMILY)
            members[answer, : len(best)], kinship[answer, : len(best)] = (
                kin.indices[best],
                kin.data[best],
            )
        return members, kinship.clip(max=1) * (kinship > MIN_KINSHIP)

    @cached_property
    def _topic_words(self) -> sparse.csr_matrix:
        index = self.index
        return index.by_word(
            unit(index.shares * (1 - index.name_like) * index.importance[index.words])
        )
