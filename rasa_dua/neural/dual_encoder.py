"""The dual encoder of Lowe et al. (2015), as section 5.1 of Alavi, Leuski and Traum (2020) has it.

Shapes: B contexts of T turns with K candidates each, L words, H hidden width.
"""

import numpy as np
import torch
from torch import Tensor, nn

from rasa_dua.neural.settings import DualEncoderSettings
from rasa_dua.neural.table import Table


class DualEncoder(nn.Module):
    """A dataset to (B, K) log-odds, cᵀ M r + b. One LSTM gives both c and r, as its last states."""

    def __init__(self, vocabulary: int, settings: DualEncoderSettings) -> None:
        super().__init__()
        self.settings, hidden = settings, settings.hidden
        self.embedding = nn.Embedding(vocabulary, settings.embedding)
        self.lstm = nn.LSTM(settings.embedding, hidden, batch_first=True)
        self.get_parameter("lstm.bias_hh_l0").data[hidden : 2 * hidden] = 2.0  # slow to forget
        self.bilinear = nn.Parameter(torch.eye(hidden))
        self.bias = nn.Parameter(torch.zeros(()))

    def shape(self, turns: np.ndarray, responses: np.ndarray) -> tuple[int, int]:
        """The widths of the contexts and of the responses."""
        limit, joined = self.settings.max_words, (turns + (turns > 0)).sum(-1)
        return min(int(joined.max(initial=1)), limit), min(int(responses.max(initial=1)), limit)

    def forward(
        self, table: Table, contexts: Tensor, candidates: Tensor, shape: tuple[int, int]
    ) -> Tensor:
        r = self.responses(table, candidates.flatten(), shape[1]).unflatten(0, candidates.shape)
        return (r * self.contexts(table, contexts, shape[0])[:, None]).sum(2) + self.bias

    def contexts(self, table: Table, contexts: Tensor, width: int) -> Tensor:
        """(B, T) to cᵀ M, (B, H)."""
        return self._encode(*_joined(table, contexts.flip(1), width)) @ self.bilinear

    def responses(self, table: Table, responses: Tensor, width: int) -> Tensor:
        """(n,) to r, (n, H)."""
        words = table.words(responses[:, None], torch.arange(width, device=responses.device))
        return self._encode(words, table.lengths[responses].clamp(max=width))

    def _encode(self, words: Tensor, lengths: Tensor) -> Tensor:
        """(n, L) words to (n, H)."""
        # Word vectors start at unit length, and the LSTM's weights expect unit variance.
        states, _ = self.lstm(self.embedding(words) * self.settings.embedding**0.5)
        return states.take_along_dim((lengths - 1)[:, None, None], 1)[:, 0]


def _joined(table: Table, turns: Tensor, width: int) -> tuple[Tensor, Tensor]:
    """The last `width` words of (B, T) turns, and how many there are. Padding ends each turn."""
    lengths = table.lengths[turns] + (table.lengths[turns] > 0)
    ends = lengths.cumsum(1)
    kept = ends[:, -1].clamp(max=width)
    places = (ends[:, -1] - kept)[:, None] + torch.arange(width, device=turns.device)
    turn = torch.searchsorted(ends, places, right=True).clamp(max=turns.shape[1] - 1)
    return table.words(turns.gather(1, turn), places - (ends - lengths).gather(1, turn)), kept
