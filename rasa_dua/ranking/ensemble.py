"""Scores messages with several first-stage scorers, and fuses their scores by fitted weights."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from rasa_dua.persistence.tags import stored
from rasa_dua.progress import progress
from rasa_dua.ranking.calibration import Calibration
from rasa_dua.ranking.fusion import fit_weights
from rasa_dua.scorers.base import Evidence, Scorer, Texts, TrainingSet
from rasa_dua.scorers.lexical import LexicalScorer
from rasa_dua.scorers.relevance import RelevanceScorer
from rasa_dua.scorers.semantic import VIEWS, SemanticScorer

Fit = Callable[[TrainingSet], tuple[Scorer, Evidence]]

RELEVANCE_ALONE: tuple[Fit, ...] = (RelevanceScorer.fit,)
WITHOUT_ENCODER: tuple[Fit, ...] = (*RELEVANCE_ALONE, LexicalScorer.fit)
WITH_ENCODER: tuple[Fit, ...] = (
    *WITHOUT_ENCODER,
    *(partial(SemanticScorer.fit, name=name) for name in VIEWS),
)


@dataclass(frozen=True)
class ValidationResults:
    """An ensemble's leave-one-out scores of its held-out questions."""

    texts: list[str]
    right: np.ndarray  # (texts, classes)
    each: list[Evidence]  # by scorer
    fused: Evidence

    def correct(self, evidence: Evidence) -> np.ndarray:
        return self.right[np.arange(len(self.texts)), evidence.scores.argmax(1)]


@stored("scorer_ensemble")
@dataclass(eq=False)
class ScorerEnsemble:
    scorers: list[Scorer]
    weights: np.ndarray
    calibration: Calibration

    @classmethod
    def fit(
        cls, training_set: TrainingSet, fits: Sequence[Fit]
    ) -> tuple["ScorerEnsemble", ValidationResults]:
        fitted = [fit(training_set) for fit in progress(fits, "Fitting the scorers")]
        scorers, each = [scorer for scorer, _ in fitted], [evidence for _, evidence in fitted]
        right = training_set.right
        usual = np.array([scorer.priors.weight for scorer in scorers]) / len(scorers)
        weights = fit_weights(np.stack([e.scores for e in each], -1), right, usual, usual / 2)
        fused = _fuse(scorers, weights, each)
        boundary = _closeness_weights(scorers) @ [scorer.priors.boundary for scorer in scorers]
        ensemble = cls(scorers, weights, Calibration.fit(fused, right, boundary))
        texts = [training_set.texts.strings[row] for row in training_set.held_out]
        return ensemble, ValidationResults(texts, right, each, fused)

    def score(self, texts: Texts) -> Evidence:
        """The fused (messages, classes) scores and closeness of normalised messages."""
        return _fuse(self.scorers, self.weights, [scorer.score(texts) for scorer in self.scorers])


def _closeness_weights(scorers: list[Scorer]) -> np.ndarray:
    weights = np.array([scorer.priors.closeness_weight for scorer in scorers])
    return weights / weights.sum()


def _fuse(scorers: list[Scorer], weights: np.ndarray, each: list[Evidence]) -> Evidence:
    return Evidence(
        np.stack([evidence.scores for evidence in each], -1) @ weights,
        np.stack([evidence.closeness for evidence in each], -1) @ _closeness_weights(scorers),
    )
