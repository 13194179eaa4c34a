"""Groups sets of texts that say the same thing."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy import sparse
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

from rasa_dua.encoders.runtime import Encoder
from rasa_dua.scorers.base import Texts
from rasa_dua.scorers.counts import cosines, transposed, unit_rows
from rasa_dua.scorers.lexical import Tfidf
from rasa_dua.scorers.semantic import unit

MAX_CLUSTERED = 600  # at once, as that takes quadratic time
MAX_ROUNDS = 4
_NEVER = 1e12


@dataclass(frozen=True)
class Centroids:
    """Of sets of texts, by wording and by meaning."""

    wording: sparse.csr_matrix
    meaning: np.ndarray | None

    @classmethod
    def of(cls, sets: Sequence[Sequence[str]], encoder: Encoder | None) -> "Centroids":
        texts = Texts(list(chain(*sets)), encoder)
        size = len(texts.strings)
        starts = np.cumsum([0, *map(len, sets)])
        members = sparse.csr_matrix((np.ones(size, np.float32), np.arange(size), starts))
        meaning = unit(members @ unit(texts.vectors[:, 0])) if encoder else None
        return cls(unit_rows(members @ Tfidf.fit(texts)[1]), meaning)

    def likeness(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        alike = cosines(self.wording[rows], transposed(self.wording[columns]))
        if self.meaning is None:
            return alike
        return (alike + self.meaning[rows] @ self.meaning[columns].T) / 2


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


def group_many(
    centroids: Centroids, owners: np.ndarray, tags: np.ndarray, threshold: float
) -> list[list[int]]:
    """Sets with one tag are alike, and sets with one owner stay apart.

    Some owners' sets are clustered, and each of the rest joins the cluster that it is most like.
    Those that join none wait for the next round.
    """

    def likeness(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        return np.where(tags[rows, None] == tags[columns], 1, centroids.likeness(rows, columns))

    found: list[list[int]] = []
    waiting = np.argsort(
        np.random.default_rng(0).permutation(owners.max() + 1)[owners], kind="stable"
    )
    for _ in range(MAX_ROUNDS):
        first, rest = np.sort(waiting[:MAX_CLUSTERED]), waiting[MAX_CLUSTERED:]
        groups = group(likeness(first, first), owners[first, None] == owners[first], threshold)
        clusters = [first[members].tolist() for members in groups]
        found += clusters
        if not len(rest):
            return found
        alike = likeness(rest, first)
        means = np.stack([alike[:, members].mean(1) for members in groups], 1)
        waiting = rest[~_join(clusters, rest, means, owners, threshold)]
    return found + [[index] for index in waiting]


def _join(
    clusters: list[list[int]],
    newcomers: np.ndarray,
    alike: np.ndarray,
    owners: np.ndarray,
    threshold: float,
) -> np.ndarray:
    """Add newcomers to clusters, the most alike first. Returns which of them found one."""
    taken = {(label, owners[member]) for label, some in enumerate(clusters) for member in some}
    labels, best, joined = alike.argmax(1), alike.max(1), np.zeros(len(newcomers), bool)
    for row in np.argsort(-best, kind="stable")[: np.sum(best >= threshold)]:
        if (place := (labels[row], owners[newcomers[row]])) not in taken:
            taken.add(place)
            clusters[labels[row]].append(int(newcomers[row]))
            joined[row] = True
    return joined
