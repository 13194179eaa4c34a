"""Lays a batch out for DUA with little padding.

Utterances are sorted by length and cut into length buckets, each padded to its own width. Their
words lie end to end in one flat sequence of P places. A bucket may hold shorter utterances than it
was made for, or none, so one `Shape` can serve a whole epoch, as a CUDA graph needs.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from rasa_dua.neural.settings import DUASettings
from rasa_dua.neural.table import PADDING, Table

# The buckets' limits. On a GPU, padding costs less than the kernels that each bucket adds.
CPU_WIDTHS, GPU_WIDTHS = (32, 16, 8), (16,)
ROWS_STEP, WIDTH_STEP = 16, 4  # sizes are rounded up, so that few shapes occur

Buckets = tuple[tuple[int, int], ...]  # the rows and the width of each, the widest first


class Shape(NamedTuple):
    utterances: Buckets  # turns and responses together
    turns: Buckets
    response_width: int

    @classmethod
    def of(
        cls, turns: np.ndarray, responses: np.ndarray, settings: DUASettings, device: str
    ) -> "Shape":
        """What fits each of some batches, given lengths of shape (batches, B, T) and (…, K)."""
        widths = CPU_WIDTHS if device == "cpu" else GPU_WIDTHS

        def widest(lengths: np.ndarray) -> int:
            return min(_round_up(lengths.max(), WIDTH_STEP), settings.max_words)

        def buckets(lengths: np.ndarray) -> Buckets:
            lengths = lengths.reshape(len(lengths), -1)
            found, done, width = [], 0, widest(lengths)
            for narrower in [*(w for w in widths if w < width), 0]:
                longer = _round_up((lengths > narrower).sum(1).max(), ROWS_STEP)
                if rows := min(longer, lengths.shape[1]) - done:
                    found.append((rows, width))
                done, width = done + rows, narrower
            return tuple(found)

        return cls(
            buckets(np.concatenate([turns, responses], -1)), buckets(turns), widest(responses)
        )


class Rows(NamedTuple):
    """Some utterances, as places in the flat sequence. Both have shape (utterances, width)."""

    places: Tensor
    is_word: Tensor

    def of(self, flat: Tensor) -> Tensor:
        """(P, any) to (utterances, width, any), which is zero on padding."""
        rows = flat.index_select(0, self.places.flatten()).unflatten(0, self.places.shape)
        return rows * self.is_word[..., None]


@dataclass(frozen=True)
class Batch:
    """B contexts of up to T turns, the latest first, with K candidates each."""

    words: Tensor  # (P,)
    buckets: Buckets
    partners: Rows  # (P, 1): the word of the latest turn that each is aligned with, ends together
    turns: list[tuple[Tensor, Rows]]  # by bucket: which of the B T turns, and their words
    turn_ends: Rows  # (B, T): each turn's last word
    responses: Rows  # (B, K, width)

    @classmethod
    def of(
        cls, table: Table, contexts: Tensor, candidates: Tensor, shape: Shape, max_words: int
    ) -> "Batch":
        utterances, turns = torch.cat([contexts, candidates], 1), contexts.shape[1]
        lengths = table.lengths[utterances].clamp(max=max_words)

        def up_to(end: int) -> Tensor:
            return torch.arange(end, device=lengths.device)

        # For each place: whose it is, and its position there.
        buckets = _cut(lengths, shape.utterances)
        owners = torch.cat([rows[:, None].expand(-1, width).flatten() for rows, width in buckets])
        positions = torch.cat([up_to(width).repeat(len(rows)) for rows, width in buckets])
        size = len(owners)
        starts = torch.zeros_like(lengths)
        starts.view(-1).scatter_(0, owners, up_to(size) - positions)

        def rows_at(starts: Tensor, lengths: Tensor, width: int) -> Rows:
            places = (starts[..., None] + up_to(width)) % size
            return Rows(places, up_to(width) < lengths[..., None])

        # The places of padding are never read, but are kept apart: a GPU adds to them in turn.
        aligned = (lengths[:, :1] - lengths).flatten()[owners] + positions
        partners = (starts[:, 0][owners // lengths.shape[1]] + aligned) % size
        turn_starts, turn_lengths = starts[:, :turns], lengths[:, :turns]
        return cls(
            words=table.words(utterances.flatten()[owners], positions),
            buckets=shape.utterances,
            partners=Rows(partners[:, None], aligned[:, None] >= 0),
            turns=[
                (rows, rows_at(turn_starts.flatten()[rows], turn_lengths.flatten()[rows], width))
                for rows, width in _cut(turn_lengths, shape.turns)
            ],
            turn_ends=Rows((turn_starts + turn_lengths - 1) % size, turn_lengths > 0),
            responses=rows_at(starts[:, turns:], lengths[:, turns:], shape.response_width),
        )

    @classmethod
    def padded(cls, words: Tensor, turns: int, response_width: int) -> "Batch":
        """One context in one bucket. `words` is (T + K, L), with PADDING after each utterance."""
        rows, width = map(int, words.shape)
        places, is_word = torch.arange(rows * width).view(rows, width), words != PADDING
        lengths = is_word.sum(1)
        aligned = (lengths[0] - lengths[:, None] + places[0]).view(-1, 1)
        ends = (places[:, 0] + lengths - 1)[None, :turns]
        return cls(
            words=words.flatten(),
            buckets=((rows, width),),
            partners=Rows(aligned.clamp(min=0), aligned >= 0),
            turns=[(torch.arange(turns), Rows(places[:turns], is_word[:turns]))],
            turn_ends=Rows(ends.clamp(min=0), lengths[None, :turns] > 0),
            responses=Rows(*(a[None, turns:, :response_width] for a in (places, is_word))),
        )

    def by_bucket(self, layer: Callable[[Tensor, Tensor], Tensor], flat: Tensor) -> Tensor:
        """Run a layer on each bucket's (rows, width, any) values and (rows, width) mask."""
        sizes = [rows * width for rows, width in self.buckets]
        parts = zip(
            self.buckets, flat.split(sizes), (self.words != PADDING).split(sizes), strict=True
        )
        return torch.cat(
            [
                layer(x.unflatten(0, bucket), mask.view(bucket)).flatten(0, 1)
                for bucket, x, mask in parts
            ]
        )


def _cut(lengths: Tensor, buckets: Buckets) -> list[tuple[Tensor, int]]:
    """The members of each bucket, as indices of the flattened lengths, and its width."""
    sizes, widths = zip(*buckets, strict=True)
    order = lengths.flatten().argsort(descending=True, stable=True)[: sum(sizes)]
    return list(zip(order.split(sizes), widths, strict=True))


def _round_up(value: int, step: int) -> int:
    return int(-(-value // step) * step)
