"""A corpus in memory: each distinct text once, and arrays of their numbers."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rasa_dua.dialogue import Conversation
from rasa_dua.neural.contests import NO_TURN, Contests, Utterances

MAX_TURNS = 20
USUAL_LIST = 10  # the candidates of an exam's context, if its file gives no wrong ones
_REDRAWS = 20


class Entry(NamedTuple):
    context: Sequence[str]  # the oldest turn first
    candidates: Sequence[tuple[str, bool]]  # each with whether it is right

    @classmethod
    def of_bot_turns(cls, turns: Conversation) -> Iterator["Entry"]:
        texts = [turn.text for turn in turns]
        for end, turn in enumerate(turns):
            if end and turn.speaker == "bot":
                yield cls(texts[max(end - MAX_TURNS, 0) : end], [(turn.text, True)])


@dataclass(frozen=True)
class Corpus:
    utterances: Utterances
    contexts: np.ndarray  # (contexts, MAX_TURNS), as in Contests
    candidates: np.ndarray  # context after context
    labels: np.ndarray  # whether each is right
    offsets: np.ndarray  # (contexts + 1,) where each context's start

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Corpus":
        numbers: dict[str, int] = {}
        contexts, candidates, labels, offsets = array("i"), array("i"), array("b"), [0]
        for context, listed in entries:
            turns = [numbers.setdefault(t, len(numbers) + 1) for t in context[::-1][:MAX_TURNS]]
            contexts.extend(turns + [NO_TURN] * (MAX_TURNS - len(turns)))
            candidates.extend([numbers.setdefault(text, len(numbers) + 1) for text, _ in listed])
            labels.extend([is_right for _, is_right in listed])
            offsets.append(len(labels))
        return cls(
            Utterances(["", *numbers]),
            np.array(contexts).reshape(-1, MAX_TURNS),
            np.array(candidates),
            np.array(labels, bool),
            np.array(offsets),
        )

    def in_lists_of(self, size: int) -> "Corpus":
        contexts = self.contexts[self._owners[::size]]
        return replace(self, contexts=contexts, offsets=np.arange(len(contexts) + 1) * size)

    @property
    def list_size(self) -> int:
        """How many candidates a context usually has in the file."""
        return int(np.bincount(np.diff(self.offsets)).argmax())

    def contests(self, size: int, random: np.random.Generator) -> Contests:
        """One for each right response: it, its context's wrong ones, then random responses."""
        owners, rights = self._owners[self.labels], self.candidates[self.labels]
        candidates = random.choice(rights, (len(rights), size))
        for _ in range(_REDRAWS):
            clashes = candidates == rights[:, None]
            candidates[clashes] = random.choice(rights, clashes.sum())

        wrong = np.flatnonzero(~self.labels)
        wrong = wrong[np.lexsort([random.random(len(wrong)), self._owners[wrong]])]
        first, end = (np.searchsorted(self._owners[wrong], owners, s) for s in ("left", "right"))
        places = first[:, None] + np.arange(size - 1)
        is_given = places < end[:, None]
        candidates[:, 1:][is_given] = self.candidates[wrong[places[is_given]]]
        candidates[:, 0] = rights
        return Contests(self.utterances, self.contexts[owners], candidates)

    def held_out(self) -> Contests:
        """Contests that are the same every time."""
        size = self.list_size if self.list_size > 1 else USUAL_LIST
        return self.contests(size, np.random.default_rng(0))

    def lists(self) -> tuple[Contests, np.ndarray]:
        """An exam's lists, and which of their candidates are right."""
        if self.list_size == 1:
            contests = self.held_out()
            right = np.zeros(contests.candidates.shape, bool)
            right[:, 0] = True
            return contests, right
        shape = len(self.contexts), self.list_size
        contests = Contests(self.utterances, self.contexts, self.candidates.reshape(shape))
        return contests, self.labels.reshape(shape)

    def against_bank(self) -> tuple[Contests, np.ndarray]:
        """Each distinct context with every response of the file, and which are right for it."""
        contexts, rows = np.unique(self.contexts, return_inverse=True, axis=0)
        bank, columns = np.unique(self.candidates, return_inverse=True)
        right = np.zeros((len(contexts), len(bank)), bool)
        right[rows.ravel()[self._owners[self.labels]], columns[self.labels]] = True
        return Contests(self.utterances, contexts, np.broadcast_to(bank, right.shape)), right

    @cached_property
    def _owners(self) -> np.ndarray:
        """The context of each candidate."""
        return np.repeat(np.arange(len(self.contexts)), np.diff(self.offsets))
