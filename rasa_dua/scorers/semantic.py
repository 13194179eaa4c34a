"""Scores a message by how near a pretrained sentence encoder puts it to each class."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rasa_dua.scorers.base import Evidence, Habits, Lessons, Texts
from rasa_dua.scorers.ridge import Kernel, Ridge, fit_ridge
from rasa_dua.storage import stored


class View(NamedTuple):
    """One of the encoder's two vectors, and the settings that suit it."""

    row: int
    kernel: Kernel
    centred: bool  # the earlier layers share one large component, which says nothing
    habits: Habits


VIEWS = {
    "meaning": View(0, Kernel(2.0, 0.1), False, Habits(weight=32.0, voice=4.0, border=0.38)),
    "phrasing": View(1, Kernel(1.0, 0.05), True, Habits(weight=22.0, voice=2.5, border=0.38)),
}


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)


@stored
@dataclass(eq=False)
class SemanticScorer:
    name: str  # a key of VIEWS
    centre: np.ndarray
    ridge: Ridge

    @property
    def habits(self) -> Habits:
        return VIEWS[self.name].habits

    @classmethod
    def fit(cls, lessons: Lessons, name: str) -> tuple["SemanticScorer", Evidence]:
        view = VIEWS[name]
        raw = lessons.texts.vectors[:, view.row]
        centre = raw.mean(0) * view.centred
        ridge, held_out = fit_ridge(lessons, unit(raw - centre), view.kernel)
        return cls(name, centre, ridge), held_out

    def score(self, texts: Texts) -> Evidence:
        return self.ridge.score(unit(texts.vectors[:, VIEWS[self.name].row] - self.centre))
