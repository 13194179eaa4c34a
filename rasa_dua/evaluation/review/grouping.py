"""Groups texts by meaning: average-linkage clustering of their vectors."""

import zlib
from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from rasa_dua.encoders.runtime import Encoder
from rasa_dua.numeric import unit
from rasa_dua.text import units, unmasked

MAX_CLUSTERED = 6000  # texts; clustering takes memory by the square
MAX_TOKENS = 100_000  # that are encoded, which bounds the time whatever the texts' length
WIDTH, CHUNK = 512, 2000  # of a spelling's vector; texts that are compared at once
SAME_MEANING = 0.35
SAME_SPELLING = 0.5
SPELLING = 0.2


def groups_of(texts: Sequence[str], encoder: Encoder | None) -> list[list[int]]:
    """The places of each group's texts, the most typical first.

    Texts are normalised and distinct, and the commonest come first. Those past the limits join
    the group of the clustered text that they are spelled most like.
    """
    if len(texts) < 2:
        return [[0]] * len(texts)
    lengths = np.cumsum([len(units(text)) for text in texts[:MAX_CLUSTERED]])
    count = max(int(np.searchsorted(lengths, MAX_TOKENS, "right")), 2)
    vectors = spellings = _spellings(texts[:count])
    if encoder:
        meanings = unit(encoder(texts[:count])[:, 0])
        vectors = np.hstack([meanings * (1 - SPELLING) ** 0.5, spellings * SPELLING**0.5])
    distances = squareform(np.maximum(1 - vectors @ vectors.T, 0), checks=False)
    labels = fcluster(linkage(distances, "average"), 1 - SAME_MEANING, "distance") - 1
    centres = np.zeros((labels.max() + 1, vectors.shape[1]))
    np.add.at(centres, labels, vectors)
    groups: list[list[int]] = [[] for _ in centres]
    for place in np.argsort(-(vectors * centres[labels]).sum(1), kind="stable").tolist():
        groups[labels[place]].append(place)
    for start in range(count, len(texts), CHUNK):
        likeness = _spellings(texts[start : start + CHUNK]) @ spellings.T
        for place, row in enumerate(likeness, start):
            if row.max() >= SAME_SPELLING:
                groups[labels[row.argmax()]].append(place)
            else:
                groups.append([place])
    return groups


def _spellings(texts: Sequence[str]) -> np.ndarray:
    """(texts, WIDTH): hashed stems and Chinese characters, the rarer the heavier."""
    from rasa_dua.language import rarity

    vectors = np.zeros((len(texts), WIDTH), np.float32)
    for vector, text in zip(vectors, map(unmasked, texts), strict=True):
        for stem, start, end in units(text):
            code = zlib.crc32(stem.encode())
            vector[code % WIDTH] += (-1) ** (code // WIDTH) * (0.05 + rarity(text[start:end], "en"))
    return unit(vectors)
