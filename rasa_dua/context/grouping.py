"""Groups sets of texts that say the same thing."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from scipy import sparse
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

from rasa_dua.encoder.runtime import Encoder
from rasa_dua.scorers.base import Texts
from rasa_dua.scorers.counts import unit_rows
from rasa_dua.scorers.lexical import Tfidf
from rasa_dua.scorers.semantic import unit

_NEVER = 1e12


def likeness(sets: Sequence[Sequence[str]], encoder: Encoder | None) -> np.ndarray:
    """The cosine between the centroids of each two sets, by wording and by meaning."""
    texts = Texts(list(chain(*sets)), encoder)
    size = len(texts.strings)
    starts = np.cumsum([0, *map(len, sets)])
    members = sparse.csr_matrix((np.ones(size, np.float32), np.arange(size), starts))
    wording = unit_rows(members @ Tfidf.fit(texts)[1])
    cosines = (wording @ wording.T).toarray()
    if encoder is None:
        return cosines
    meaning = unit(members @ unit(texts.vectors[:, 0]))
    return (cosines + meaning @ meaning.T) / 2


def group(alike: np.ndarray, apart: np.ndarray, threshold: float) -> list[list[int]]:
    """Average-linkage clusters, in which no two members are marked in `apart`."""
    if len(alike) < 2:
        return [[index] for index in range(len(alike))]
    distances = squareform(np.where(apart, _NEVER, np.maximum(1 - alike, 0)), checks=False)
    labels = hierarchy.fcluster(hierarchy.average(distances), 1 - threshold, "distance")
    groups: dict[int, list[int]] = {}
    for index, label in enumerate(labels):
        groups.setdefault(label, []).append(index)
    return list(groups.values())
