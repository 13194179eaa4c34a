"""Reads one message with all the shortlist's scorers, and fuses what they say."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

import numpy as np

from rasa_dua.encoder.runtime import Encoder
from rasa_dua.progress import progress
from rasa_dua.scorers.base import Evidence, Lessons, Scorer, Texts
from rasa_dua.scorers.lexical import LexicalScorer
from rasa_dua.scorers.relevance import RelevanceScorer
from rasa_dua.scorers.semantic import VIEWS, SemanticScorer
from rasa_dua.selection.calibration import Calibration
from rasa_dua.selection.fusion import fit_weights
from rasa_dua.storage import stored

Fit = Callable[[Lessons], tuple[Scorer, Evidence]]

RELEVANCE_ALONE: tuple[Fit, ...] = (RelevanceScorer.fit,)
WITHOUT_ENCODER: tuple[Fit, ...] = (*RELEVANCE_ALONE, LexicalScorer.fit)
WITH_ENCODER: tuple[Fit, ...] = (
    *WITHOUT_ENCODER,
    *(partial(SemanticScorer.fit, name=name) for name in VIEWS),
)


@dataclass(frozen=True)
class Exam:
    """How a reader did on the questions that it held out."""

    texts: list[str]
    right: np.ndarray  # (texts, classes)
    each: list[Evidence]  # by scorer
    fused: Evidence

    def correct(self, evidence: Evidence) -> np.ndarray:
        return self.right[np.arange(len(self.texts)), evidence.scores.argmax(1)]


@stored
@dataclass(eq=False)
class Reader:
    encoder: Encoder | None
    scorers: list[Scorer]
    weights: np.ndarray
    calibration: Calibration

    @classmethod
    def fit(cls, lessons: Lessons, fits: Sequence[Fit]) -> tuple["Reader", Exam]:
        fitted = [fit(lessons) for fit in progress(fits, "Fitting the scorers")]
        scorers, each = [scorer for scorer, _ in fitted], [evidence for _, evidence in fitted]
        right = lessons.right
        usual = np.array([scorer.habits.weight for scorer in scorers]) / len(scorers)
        weights = fit_weights(np.stack([e.scores for e in each], -1), right, usual, usual / 2)
        fused = _fuse(scorers, weights, each)
        border = _voices(scorers) @ [scorer.habits.border for scorer in scorers]
        reader = cls(lessons.texts.encoder, scorers, weights, Calibration.fit(fused, right, border))
        texts = [lessons.texts.strings[row] for row in lessons.held_out]
        return reader, Exam(texts, right, each, fused)

    @cached_property
    def read_one(self) -> Callable[[str], Evidence]:
        """One turn may read the same text several times."""
        return lru_cache(8)(lambda text: self.read([text]))

    def read(self, strings: Sequence[str]) -> Evidence:
        texts = Texts(strings, self.encoder)
        return _fuse(self.scorers, self.weights, [scorer.score(texts) for scorer in self.scorers])


def _voices(scorers: list[Scorer]) -> np.ndarray:
    voices = np.array([scorer.habits.voice for scorer in scorers])
    return voices / voices.sum()


def _fuse(scorers: list[Scorer], weights: np.ndarray, each: list[Evidence]) -> Evidence:
    return Evidence(
        np.stack([evidence.scores for evidence in each], -1) @ weights,
        np.stack([evidence.closeness for evidence in each], -1) @ _voices(scorers),
    )
