"""A corpus in memory, read from the DUA paper's tab-separated pairs or from chat logs."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rasa_dua.data.chat_logs import conversations_in
from rasa_dua.data.datasets import NO_TURN, RankingDataset, Utterances
from rasa_dua.data.lines import error_at, numbered_lines
from rasa_dua.data.pairs import SHAPE, read_pairs
from rasa_dua.dialogue import Conversation
from rasa_dua.errors import DUAError
from rasa_dua.persistence.files import write_text
from rasa_dua.progress import progress

MAX_TURNS = 20
USUAL_LIST = 10  # the candidates of a test file's context, if its file gives no wrong ones
_REDRAWS = 20
WRITTEN_TURNS = 10  # as in the E-commerce corpus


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
    contexts: np.ndarray  # (contexts, MAX_TURNS), as in RankingDataset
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

    def dataset(self, size: int, random: np.random.Generator) -> RankingDataset:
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
        return RankingDataset(self.utterances, self.contexts[owners], candidates)

    def held_out(self) -> RankingDataset:
        """A ranking dataset that is the same every time."""
        size = self.list_size if self.list_size > 1 else USUAL_LIST
        return self.dataset(size, np.random.default_rng(0))

    def halves(self) -> tuple[RankingDataset, RankingDataset]:
        """`held_out`, with its conversations dealt in turn into two datasets.

        A context is in the conversation of the one before if it repeats or goes on from it.
        """
        before, after = self.contexts[:-1], self.contexts[1:]
        goes_on = (after[:, 1:] == before[:, :1]).any(1) | (after == before).all(1)
        conversations = np.cumsum([0, *~goes_on])[self._owners[self.labels]]
        is_first = np.unique(conversations, return_inverse=True)[1] % 2 == 0
        dataset = self.held_out()
        return dataset[is_first], dataset[~is_first]

    def lists(self) -> tuple[RankingDataset, np.ndarray]:
        """A test file's lists, and which of their candidates are right."""
        if self.list_size == 1:
            dataset = self.held_out()
            return dataset, dataset.right
        shape = len(self.contexts), self.list_size
        dataset = RankingDataset(self.utterances, self.contexts, self.candidates.reshape(shape))
        return dataset, self.labels.reshape(shape)

    def against_bank(self) -> tuple[RankingDataset, np.ndarray]:
        """Each distinct context with every response of the file, and which are right for it."""
        contexts, rows = np.unique(self.contexts, return_inverse=True, axis=0)
        bank, columns = np.unique(self.candidates, return_inverse=True)
        right = np.zeros((len(contexts), len(bank)), bool)
        right[rows.ravel()[self._owners[self.labels]], columns[self.labels]] = True
        return RankingDataset(self.utterances, contexts, np.broadcast_to(bank, right.shape)), right

    @cached_property
    def _owners(self) -> np.ndarray:
        """The context of each candidate."""
        return np.repeat(np.arange(len(self.contexts)), np.diff(self.offsets))


def read_corpus(path: Path, is_test: bool = False) -> Corpus:
    """Every context of a test file must have the same number of candidates."""
    lines = array("q")
    is_log = any(
        line.lstrip().startswith(("{", "[")) for _, line in islice(numbered_lines(path), 1)
    )
    entries = _bot_turns(path) if is_log else _lists(path, lines)
    corpus = Corpus.of(progress(entries, f"Reading {path.name}"))
    if not corpus.labels.any():
        raise DUAError(f"'{path}' has no right response that follows a context. {SHAPE}")
    if is_test and not is_log:
        sizes = np.diff(corpus.offsets)
        usual = corpus.list_size
        for row in np.flatnonzero(sizes % usual)[:1]:
            raise error_at(
                path,
                lines[row],
                f"this context has {sizes[row]} candidates, and most have {usual}. Give each "
                "context the same number, on consecutive lines.",
            )
        return corpus.in_lists_of(usual)  # one context may come twice in a row
    return corpus


def read_logs(paths: Sequence[Path]) -> Corpus:
    corpus = Corpus.of(entry for path in paths for entry in _bot_turns(path))
    if not corpus.labels.any():
        raise DUAError(f"No bot turn in {', '.join(map(str, paths))} follows another. Add logs.")
    return corpus


def write_corpus(dataset: RankingDataset, path: Path) -> None:
    """The first candidate is the right one. Tabs and line breaks in a text become spaces."""
    texts = [" ".join(text.split()) for text in dataset.utterances.texts]

    def lines() -> Iterator[str]:
        for turns, candidates in zip(dataset.contexts, dataset.candidates, strict=True):
            context = "\t".join(texts[t] for t in turns[:WRITTEN_TURNS][::-1] if t != NO_TURN)
            for place, candidate in enumerate(candidates):
                yield f"{place == 0:d}\t{context}\t{texts[candidate]}\n"

    write_text(path, lines())


def _bot_turns(path: Path) -> Iterator[Entry]:
    for turns in conversations_in(path):
        yield from Entry.of_bot_turns(turns)


def _lists(path: Path, first_lines: array) -> Iterator[Entry]:
    for context, group in groupby(read_pairs(path), lambda pair: pair.context):
        pairs = list(group)
        first_lines.append(pairs[0].line)
        turns = [turn for turn in map(str.strip, context.split("\t")) if turn] or [" "]
        yield Entry(turns, [(pair.response, pair.is_right) for pair in pairs])
