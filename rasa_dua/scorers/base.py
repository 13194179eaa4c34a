"""The interface of a first-stage scorer: its training set, its output and its priors."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np
from scipy import sparse

from rasa_dua.encoders.runtime import Encoder
from rasa_dua.text import words

MAX_HELD_OUT, MAX_HELD_OUT_CELLS = 1500, 4_000_000  # questions, and those times classes


@dataclass(frozen=True)
class Texts:
    """Normalised texts, with the views of them that scorers share, each computed once."""

    strings: Sequence[str]
    encoder: Encoder | None = None

    @cached_property
    def words(self) -> list[list[str]]:
        return [words(text) for text in self.strings]

    @cached_property
    def vectors(self) -> np.ndarray:
        assert self.encoder is not None
        return self.encoder(self.strings)


@dataclass(frozen=True)
class TrainingSet:
    """Distinct normalised texts, each with one or more right classes."""

    texts: Texts  # the questions, then the response texts that count as evidence
    labels: sparse.csr_matrix  # (texts, classes), 1 where the class is right
    responses: list[str]  # for each class, all that it says
    held_out: np.ndarray  # the questions to score as if each had been left out of training
    centre: np.ndarray | float = 0.0  # the encoder's mean vector of unrelated sentences

    @classmethod
    def of(
        cls,
        pairs: Iterable[tuple[str, int]],
        responses: Sequence[Sequence[str]],
        encoder: Encoder | None = None,
        seed: int = 0,
    ) -> "TrainingSet":
        """Gather `(question, class)` pairs, and the response texts of each class."""
        right: dict[str, set[int]] = {}
        for text, label in pairs:
            right.setdefault(text, set()).add(label)
        questions = len(right)
        asked = {label for labels in right.values() for label in labels}
        taken = set(right)
        for label, texts in enumerate(responses):
            for text in texts:
                if text not in taken or label not in asked:
                    right.setdefault(text, set()).add(label)
        cells = [(row, label) for row, labels in enumerate(right.values()) for label in labels]
        labels = sparse.csr_matrix(
            (np.ones(len(cells), np.float32), tuple(zip(*cells, strict=True))),
            shape=(len(right), len(responses)),
        )
        # Leaving out the only question of a class would measure a bot that does not exist.
        has_others = np.asarray(labels[:questions].sum(0)).ravel() > 1
        eligible = np.flatnonzero(labels[:questions] @ has_others)
        size = min(MAX_HELD_OUT, MAX_HELD_OUT_CELLS // len(responses))
        held_out = np.sort(np.random.default_rng(seed).permutation(eligible)[:size])
        said = [" ".join(texts) for texts in responses]
        return cls(Texts(list(right), encoder), labels, said, held_out)

    @property
    def right(self) -> np.ndarray:
        """(held out, classes), true where the class is right."""
        return self.labels[self.held_out].toarray() > 0


class Evidence(NamedTuple):
    """A scorer's view of some messages. Both arrays have shape (messages, classes)."""

    scores: np.ndarray  # higher is better; only differences within a row matter
    closeness: np.ndarray  # up to 1: how like the class's own texts the message is


class ScorerPriors(NamedTuple):
    """A scorer's prior means in the fusion and the calibration, from which fitting starts."""

    weight: float  # of its scores in the fusion, before division by the number of scorers
    closeness_weight: float  # the weight of its closeness in judging whether a message is in scope
    boundary: float  # the closeness that parts messages in scope from the rest


class Scorer(Protocol):
    """A `@stored` dataclass, made by a function that also returns its held-out `Evidence`."""

    @property
    def name(self) -> str: ...

    @property
    def priors(self) -> ScorerPriors: ...

    def score(self, texts: Texts) -> Evidence: ...
