"""Scores a message by how near a pretrained sentence encoder puts it to each class."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rasa_dua.numeric import unit
from rasa_dua.persistence.tags import stored
from rasa_dua.scorers.base import Evidence, ScorerPriors, Texts, TrainingSet
from rasa_dua.scorers.ridge import Kernel, Ridge, fit_ridge


class View(NamedTuple):
    """One of the encoder's two vectors, and the settings that suit it."""

    row: int
    kernel: Kernel
    centred: bool  # the earlier layers share one large component, which says nothing
    priors: ScorerPriors


VIEWS = {
    "meaning": View(
        0, Kernel(2.0, 0.1), False, ScorerPriors(weight=32.0, closeness_weight=4.0, boundary=0.38)
    ),
    "phrasing": View(
        1, Kernel(1.0, 0.05), True, ScorerPriors(weight=22.0, closeness_weight=2.5, boundary=0.38)
    ),
}


@stored("semantic_scorer")
@dataclass(eq=False)
class SemanticScorer:
    name: str  # a key of VIEWS
    centre: np.ndarray
    ridge: Ridge

    @property
    def priors(self) -> ScorerPriors:
        return VIEWS[self.name].priors

    @classmethod
    def fit(cls, training_set: TrainingSet, name: str) -> tuple["SemanticScorer", Evidence]:
        view = VIEWS[name]
        raw = training_set.texts.vectors[:, view.row]
        centre = raw.mean(0) if view.centred else np.asarray(training_set.centre)
        ridge, held_out = fit_ridge(training_set, unit(raw - centre), view.kernel)
        return cls(name, centre, ridge), held_out

    def score(self, texts: Texts) -> Evidence:
        return self.ridge.score(unit(texts.vectors[:, VIEWS[self.name].row] - self.centre))
