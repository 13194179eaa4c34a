"""Groups texts by meaning: average-linkage clustering of their vectors.

The likenesses and the share of spelling were set on the dev splits of benchmarks/review.py.
"""

import zlib
from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from rasa_dua.encoders.runtime import Encoder
from rasa_dua.language import rarity
from rasa_dua.numeric import unit
from rasa_dua.text import units, unmasked

MAX_CLUSTERED = 5000  # texts; clustering takes memory by the square
MAX_WORDS = 60_000  # that are encoded, which bounds the time however long the texts are
WIDTH, CHUNK = 512, 2000  # of a spelling's vector; texts that are compared at once
CENTRED_ON = 200  # of the bot's questions
SPELLING = 0.4  # its share of a cosine, beside the encoder's
ALIKE_IN_ENGLISH, ALIKE = 0.3, 0.4  # the least mean cosine between two parts of a group
SPELLED_ALIKE = 0.5


def groups_of(
    texts: Sequence[str], encoder: Encoder | None, known: Sequence[str], language: str
) -> list[list[int]]:
    """The places of each group's texts, the most typical first. `known` are the bot's questions.

    Texts are normalised and distinct, and the commonest come first. Those past the limits join
    the group of the clustered text that they are spelled most like.
    """
    if len(texts) < 2:
        return [[0]] * len(texts)
    lengths = np.cumsum([len(units(text)) for text in texts[:MAX_CLUSTERED]])
    count = max(int(np.searchsorted(lengths, MAX_WORDS, "right")), 2)
    vectors = spellings = _spellings(texts[:count], language)
    if encoder:
        meanings = unit(unit(encoder(texts[:count])[:, 0]) - _centre(known, encoder))
        vectors = np.hstack([meanings * (1 - SPELLING) ** 0.5, spellings * SPELLING**0.5])
    labels = _clusters(vectors, ALIKE_IN_ENGLISH if language == "en" else ALIKE)
    centres = np.zeros((labels.max() + 1, vectors.shape[1]))
    np.add.at(centres, labels, vectors)
    groups: list[list[int]] = [[] for _ in centres]
    for place in np.argsort(-(vectors * centres[labels]).sum(1), kind="stable").tolist():
        groups[labels[place]].append(place)
    for start in range(count, len(texts), CHUNK):
        cosines = _spellings(texts[start : start + CHUNK], language) @ spellings.T
        for place, row in enumerate(cosines, start):
            if row.max() >= SPELLED_ALIKE:
                groups[labels[row.argmax()]].append(place)
            else:
                groups.append([place])
    return groups


def _clusters(vectors: np.ndarray, least_cosine: float) -> np.ndarray:
    distances = squareform(np.maximum(1 - vectors @ vectors.T, 0), checks=False)
    return fcluster(linkage(distances, "average"), 1 - least_cosine, "distance") - 1


def _centre(known: Sequence[str], encoder: Encoder) -> np.ndarray | float:
    """What all of a bot's questions share: their mean, shrunk by the part that is chance."""
    if len(known) < 2:
        return 0.0
    vectors = unit(encoder(known[:: len(known) // CENTRED_ON + 1])[:, 0])
    mean, count = vectors.mean(0), len(vectors)
    return mean * max((count - 1 / float(mean @ mean)) / (count - 1), 0)


def _spellings(texts: Sequence[str], language: str) -> np.ndarray:
    """(texts, WIDTH): hashed stems and Chinese characters, the rarer the heavier."""
    vectors = np.zeros((len(texts), WIDTH), np.float32)
    for vector, text in zip(vectors, map(unmasked, texts), strict=True):
        for stem, start, end in units(text):
            turns, place = divmod(zlib.crc32(stem.encode()), WIDTH)
            vector[place] += (-1) ** turns * rarity(text[start:end], language)
    return unit(vectors)
