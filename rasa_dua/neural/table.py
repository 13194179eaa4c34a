"""The word ids of all utterances, kept on the device, so that a batch is only row numbers."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from rasa_dua.data.datasets import NO_TURN, Utterances
from rasa_dua.neural.vocabulary import Vocabulary

PADDING = 0


@dataclass(frozen=True)
class Table:
    ids: Tensor  # utterance after utterance
    starts: Tensor
    lengths: Tensor
    host_lengths: np.ndarray  # shapes are worked out from these, with no wait for the device

    @classmethod
    def of(cls, utterances: Utterances, vocabulary: Vocabulary, device: torch.device) -> "Table":
        words = utterances.words
        lengths = np.diff(words.offsets)
        lengths[NO_TURN] = 0
        parts = vocabulary.encode(words.stems)[words.ids], words.offsets[:-1], lengths
        ids, starts, on_device = (torch.from_numpy(part).to(device) for part in parts)
        return cls(ids, starts, on_device, lengths)

    def words(self, utterances: Tensor, positions: Tensor) -> Tensor:
        """The word at each position of each utterance, or PADDING past its end."""
        places = (self.starts[utterances] + positions).clamp(max=len(self.ids) - 1)
        return torch.where(positions < self.lengths[utterances], self.ids[places], PADDING)
