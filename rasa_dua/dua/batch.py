"""Packs contexts and their candidate responses into tensors."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from rasa_dua.dua.choice import Choice
from rasa_dua.dua.settings import Sizes

PADDING = 0
BUCKET = 4  # lengths are rounded up to a multiple of this, so that few shapes occur

Utterance = tuple[int, ...]  # word ids; never empty


class Contest(NamedTuple):
    """A context, oldest turn first, and the responses that compete to follow it."""

    context: Sequence[Utterance]
    candidates: Sequence[Utterance]

    @classmethod
    def of(cls, choice: Choice, encode: Callable[[str], Utterance], sizes: Sizes) -> "Contest":
        recent = choice.context[-sizes.max_turns :]
        return cls([*map(encode, recent)], [*map(encode, choice.candidates)])


@dataclass(frozen=True)
class Batch:
    """U distinct utterances make up B contexts, of N turns in all, with K candidates each."""

    words: Tensor  # (U, longest)
    lengths: Tensor  # (U,)
    turns: Tensor  # (N,) the utterance of each turn
    owners: Tensor  # (N,) its context
    positions: Tensor  # (N,) its place in that context
    last: Tensor  # (B,) each context's last utterance
    candidates: Tensor  # (B, K)
    most_turns: int
    turn_width: int
    response_width: int

    @classmethod
    def of(cls, contests: Sequence[Contest], sizes: Sizes, device: torch.device) -> "Batch":
        rows: dict[Utterance, int] = {}

        def row(utterance: Utterance) -> int:
            return rows.setdefault(utterance[: sizes.max_words], len(rows))

        contexts = [[row(turn) for turn in c.context[-sizes.max_turns :]] for c in contests]
        candidates = [[row(response) for response in c.candidates] for c in contests]
        lengths = [len(utterance) for utterance in rows]

        def width(groups: list[list[int]]) -> int:
            longest = max(lengths[member] for group in groups for member in group)
            return min(-(-longest // BUCKET) * BUCKET, sizes.max_words)

        def tensor(values: Sequence) -> Tensor:
            return torch.tensor(values).to(device, non_blocking=True)

        turn_width, response_width = width(contexts), width(candidates)
        longest = max(turn_width, response_width)
        return cls(
            words=tensor([words + (PADDING,) * (longest - len(words)) for words in rows]),
            lengths=tensor(lengths),
            turns=tensor([turn for context in contexts for turn in context]),
            owners=tensor([i for i, context in enumerate(contexts) for _ in context]),
            positions=tensor([i for context in contexts for i in range(len(context))]),
            last=tensor([context[-1] for context in contexts]),
            candidates=tensor(candidates),
            most_turns=max(map(len, contexts)),
            turn_width=turn_width,
            response_width=response_width,
        )
