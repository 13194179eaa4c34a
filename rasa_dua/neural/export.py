"""Converts DUA to an ONNX graph that scores one example. The weights stay outside it, as inputs."""

import io
import warnings

import numpy as np
import torch
from torch import Tensor, nn

from rasa_dua.neural.batch import Batch
from rasa_dua.neural.dua import DUA
from rasa_dua.neural.settings import DUASettings


class _OneExample(nn.Module):
    def __init__(self, dua: DUA, response_width: int) -> None:
        super().__init__()
        self.dua, self.response_width = dua, response_width

    def forward(self, words: Tensor) -> Tensor:
        turns = self.dua.settings.max_turns
        return self.dua.scores(Batch.padded(words, turns, self.response_width))[0]


def export(settings: DUASettings, vocabulary: int, candidates: int, width: int) -> np.ndarray:
    """The graph's bytes. It takes `Batch.padded`'s `words`, with candidates of `width` words."""
    words = torch.ones(settings.max_turns + candidates, settings.max_words, dtype=torch.int64)
    with warnings.catch_warnings(), io.BytesIO() as file:
        warnings.simplefilter("ignore")  # that the shapes are fixed, as they are meant to be
        torch.onnx.export(
            _OneExample(DUA(vocabulary, settings), width),
            (words,),
            file,  # type: ignore[arg-type]
            input_names=["words"],
            export_params=False,
            do_constant_folding=False,
            opset_version=17,
            dynamo=False,
        )
        return np.frombuffer(file.getvalue(), np.uint8)
