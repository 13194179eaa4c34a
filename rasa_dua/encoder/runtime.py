"""Runs a converted sentence encoder with ONNX Runtime."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np

from rasa_dua.progress import progress
from rasa_dua.storage import stored

MAX_TOKENS = 128
CACHED_TEXTS = 4096
WORTH_THREADS = 16


@stored
@dataclass(eq=False)
class Encoder:
    """Gives a text two vectors: its last layer's (meaning) and its earlier layers' (phrasing).

    It holds its own weights, so a saved model needs no network and no model cache. Texts run
    one at a time: 8-bit activations are scaled per call, so a batch would affect its members.
    """

    name: str
    graph: np.ndarray  # the bytes of an ONNX model
    tokenizer: str  # the content of a tokenizer.json

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        """Encode texts to shape (texts, 2, width), remembering the most recent ones."""
        if len(texts) < WORTH_THREADS:
            return np.stack([self._cached(text) for text in texts])
        encode, steps = self._cached, range(0, len(texts), WORTH_THREADS)
        result = np.empty((len(texts), *encode(texts[0]).shape), np.float32)

        def fill(start: int) -> None:
            rows = slice(start, start + WORTH_THREADS)
            result[rows] = [*map(encode, texts[rows])]

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(progress(pool.map(fill, steps), "Encoding", len(steps)))
        return result

    @cached_property
    def _cached(self) -> Callable[[str], np.ndarray]:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        session = onnxruntime.InferenceSession(
            self.graph.tobytes(), options, providers=["CPUExecutionProvider"]
        )
        tokenizer = Tokenizer.from_str(self.tokenizer)
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)

        @lru_cache(CACHED_TEXTS)
        def encode(text: str) -> np.ndarray:
            ids = np.array([tokenizer.encode(text).ids], dtype=np.int64)
            return session.run(None, {"ids": ids})[0]

        return encode


@contextmanager
def remembering(encoder: Encoder | None) -> Iterator[None]:
    """Lifts the bound on an encoder's cache, for training, which reads its texts several times."""
    if encoder is None:
        yield
        return
    bounded = encoder._cached
    encoder._cached = cache(bounded)
    try:
        yield
    finally:
        encoder._cached = bounded
