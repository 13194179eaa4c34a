"""DUA's words, and their starting vectors."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from rasa_dua.encoder.runtime import Encoder
from rasa_dua.scorers.semantic import unit
from rasa_dua.storage import stored
from rasa_dua.text import normalise, tokens, words

MAX_WORDS = 20_000
BUCKETS = 512  # other words are hashed into these, so that a new word still matches itself
_FIRST_WORD = 1 + BUCKETS  # after the padding and the buckets
_LONG_NUMBER = re.compile(r"\d{3}")  # an order's or a phone's, perhaps


@stored
@dataclass(eq=False)
class Vocabulary:
    ids: dict[str, int]

    @classmethod
    def learn(
        cls,
        documents: Iterable[Iterable[str]],
        width: int,
        encoder: Encoder | None,
        min_uses: int = 1,
    ) -> tuple["Vocabulary", np.ndarray]:
        """The words that `min_uses` documents have and, given an encoder, vectors for them."""
        uses: Counter[str] = Counter()
        spelling: dict[str, str] = {}
        for texts in documents:
            found = {
                stem: text[start:end]
                for text in map(normalise, texts)
                for stem, start, end in tokens(text)
                if min_uses == 1 or not _LONG_NUMBER.search(stem)
            }
            uses.update(found.keys())
            spelling.update(found)
        stems = [stem for stem, times in uses.most_common(MAX_WORDS) if times >= min_uses]
        vocabulary = cls({stem: _FIRST_WORD + index for index, stem in enumerate(stems)})
        if encoder is None or not stems:
            return vocabulary, np.zeros((0, width), np.float32)
        meanings = encoder([spelling[stem] for stem in stems])[:, 0]
        meanings -= meanings.mean(0)
        axes = np.linalg.eigh(meanings.T @ meanings)[1][:, -width:]
        return vocabulary, np.pad(unit(meanings @ axes), [(0, 0), (0, width - axes.shape[1])])

    def __len__(self) -> int:
        return _FIRST_WORD + len(self.ids)

    def encode(self, text: str) -> tuple[int, ...]:
        stems = words(normalise(text)) or [""]
        return tuple(self.ids.get(s) or 1 + zlib.crc32(s.encode()) % BUCKETS for s in stems)
