"""Starting vectors for words, by stem."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from rasa_dua.data.datasets import Words
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.neural.vocabulary import Vocabulary
from rasa_dua.numeric import unit

WordVectors = dict[str, np.ndarray]

WORDS_TO_READ = 2_000_000  # with fewer, word2vec's vectors tell little but how common a word is


def from_encoder(
    encoder: Encoder | None, words: Words, vocabulary: Vocabulary, width: int
) -> WordVectors:
    """The main components of what a sentence encoder makes of each word."""
    if encoder is None or not vocabulary.ids:
        return {}
    spelling = dict(zip(words.stems, words.spellings, strict=True))
    meanings = encoder([spelling[stem] for stem in vocabulary.ids])[:, 0]
    meanings -= meanings.mean(0)
    axes = np.linalg.eigh(meanings.T @ meanings)[1][:, -width:]
    vectors = np.pad(meanings @ axes, [(0, 0), (0, width - axes.shape[1])])
    return standardised(list(vocabulary.ids), vectors)


def word2vec(words: Words, width: int, seed: int) -> WordVectors:
    """Skip-gram vectors, learned on one thread so that a seed gives one result."""
    from gensim.models import Word2Vec

    epochs = int(np.clip(WORDS_TO_READ // len(words.ids), 5, 100))
    model = Word2Vec(
        _Sentences(words), vector_size=width, sg=1, min_count=1, workers=1, seed=seed, epochs=epochs
    )
    return standardised(model.wv.index_to_key, model.wv.vectors)


def standardised(stems: list[str], vectors: np.ndarray) -> WordVectors:
    """Centred and of unit length, so that a dot product says how alike two words are."""
    return dict(zip(stems, unit(vectors - vectors.mean(0)), strict=True))


@dataclass(frozen=True)
class _Sentences:
    """Can be read many times, and holds no copy of the corpus."""

    words: Words

    def __iter__(self) -> Iterator[list[str]]:
        stems = np.array(self.words.stems, object)
        for start, end in pairwise(self.words.offsets):
            yield stems[self.words.ids[start:end]].tolist()
