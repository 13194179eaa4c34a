"""Runs a converted sentence encoder with ONNX Runtime."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Any

import numpy as np

from rasa_dua.persistence.tags import stored
from rasa_dua.progress import progress
from rasa_dua.text import unmasked

MAX_TOKENS = 128
CACHED_TEXTS = 4096
WORTH_BATCHES, TOKENS_A_BATCH = 64, 256


@stored("encoder")
@dataclass(eq=False)
class Encoder:
    """Gives a text two vectors: its last layer's (meaning) and its earlier layers' (phrasing).

    It holds its own weights, so a saved model needs no network and no model cache. 8-bit
    activations are scaled per call, so a batch affects its members a little. A conversation's
    turns therefore run one at a time, and nothing from a batch enters their cache.
    """

    name: str
    graph: np.ndarray  # the bytes of an ONNX model
    tokenizer: str  # the content of a tokenizer.json

    _memory = None  # see `remembering`

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        """(texts, 2, width)"""
        if len(texts) < WORTH_BATCHES:
            return np.stack([*map(self._alone, texts)])
        known: dict[str, np.ndarray] = {} if self._memory is None else self._memory
        ids = {text: self._ids(text) for text in dict.fromkeys(texts) if text not in known}
        batches, run = list(_batches(ids)), self._run
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = pool.map(lambda batch: run([ids[text] for text in batch]), batches)
            for batch, vectors in zip(progress(batches, "Encoding"), results, strict=True):
                known.update(zip(batch, vectors, strict=True))
        return np.stack([known[text] for text in texts])

    @cached_property
    def _alone(self) -> Callable[[str], np.ndarray]:
        return lru_cache(CACHED_TEXTS)(lambda text: self._run([self._ids(text)])[0])

    @cached_property
    def _ids(self) -> Callable[[str], list[int]]:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_str(self.tokenizer)
        tokenizer.no_padding()
        own_limit = (tokenizer.truncation or {}).get("max_length", MAX_TOKENS)
        tokenizer.enable_truncation(min(own_limit, MAX_TOKENS))
        return lambda text: tokenizer.encode(unmasked(text)).ids

    @cached_property
    def _run(self) -> Callable[[list[list[int]]], np.ndarray]:
        session = onnx_session(self.graph)
        return lambda ids: session.run(None, {"ids": np.array(ids, np.int64)})[0]


def onnx_session(graph: np.ndarray) -> Any:
    """Runs the bytes of an ONNX model on one core."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(graph.tobytes(), options, ["CPUExecutionProvider"])


@contextmanager
def remembering(encoder: Encoder | None) -> Iterator[None]:
    """Keeps what batches give, for training, which reads its texts several times."""
    if encoder:
        vars(encoder)["_memory"] = {}
    try:
        yield
    finally:
        if encoder:
            del encoder._memory


def _batches(ids: dict[str, list[int]]) -> Iterator[list[str]]:
    """Texts of one length, which need no padding."""
    for length, group in groupby(sorted(ids, key=lambda t: len(ids[t])), lambda t: len(ids[t])):
        texts, size = list(group), max(TOKENS_A_BATCH // length, 1)
        yield from (texts[start : start + size] for start in range(0, len(texts), size))
