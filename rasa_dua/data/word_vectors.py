"""Reads word vectors in GloVe's text format."""

from collections.abc import Container
from pathlib import Path

import numpy as np

from rasa_dua.data.lines import error_at, numbered_lines
from rasa_dua.errors import DUAError
from rasa_dua.progress import progress
from rasa_dua.text import normalise, stem

_SHAPE = "Write each line as a word and its numbers, with spaces between them."


def read_word_vectors(path: Path, stems: Container[str]) -> dict[str, np.ndarray]:
    """The vector of the first word that has each stem. Such files put common words first."""
    vectors: dict[str, np.ndarray] = {}
    width = 0
    for number, line in progress(numbered_lines(path), f"Reading {path.name}"):
        raw = line.encode()  # bytes split at ASCII spaces only, and a word may be U+00A0 or U+3000
        if not width and len(raw.split()) == 2 and b"".join(raw.split()).isdigit():
            continue  # word2vec's line of sizes
        width = width or len(raw.split()) - 1
        word, *values = raw.rsplit(None, width)  # a few of GloVe's words have spaces
        key = stem(normalise(word.decode()))
        if not values or len(values) != width:
            raise error_at(path, number, f"{len(values)} numbers, after {width} before. {_SHAPE}")
        if key in stems and key not in vectors:
            try:
                vectors[key] = np.asarray_chkfinite([v.decode() for v in values], np.float32)
            except ValueError as error:
                raise error_at(path, number, f"{error}. {_SHAPE}") from error
    if not vectors:
        raise DUAError(f"'{path}' has none of the corpus's words. Check its language. {_SHAPE}")
    return vectors
