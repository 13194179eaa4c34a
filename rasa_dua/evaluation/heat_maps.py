"""DUA's attention and matching matrices for one response, as in the paper's figure 3."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import nn

from rasa_dua.data.datasets import RankingExample
from rasa_dua.items.resolver import MaskedDUA
from rasa_dua.neural.batch import Shape
from rasa_dua.neural.model import NeuralModel
from rasa_dua.neural.table import Table
from rasa_dua.text import normalise, split


@dataclass(frozen=True)
class HeatMap:
    title: str
    rows: list[str]
    columns: list[str]
    values: np.ndarray

    @classmethod
    def of(cls, title: str, rows: list[str], columns: list[str], padded: np.ndarray) -> "HeatMap":
        return cls(title, rows, columns, padded[: len(rows), : len(columns)])


@dataclass(frozen=True)
class HeatMaps:
    response: list[HeatMap]
    turns: list[list[HeatMap]]  # the oldest first
    turn_weights: list[float]  # of equation 11; none in a model without it
    masked_turns: Sequence[str] = ()  # as the item resolver read them, if the maps are of that

    @classmethod
    def of(cls, model: NeuralModel, example: RankingExample) -> "HeatMaps":
        is_masked = isinstance(model, MaskedDUA)
        limits = model.settings
        texts = [*example.context[::-1][: limits.max_turns], *example.candidates]
        each = (text.split(" ") if is_masked else split(normalise(text)) for text in texts)
        *turns, response = ((words or [""])[: limits.max_words] for words in each)
        seen = _trace(model, example)
        sizes = [*map(len, turns), *[0] * (limits.max_turns - len(turns))]

        def attention(words: list[str], place: int) -> list[HeatMap]:
            if "flow.attention" not in seen:
                return []
            values = _unsorted(seen["flow.attention"], [*sizes, len(response)])[place]
            return [HeatMap.of("Self-matching attention", words, words, values)]

        matrices = _unsorted(seen["matching"], sizes)
        maps = [
            [
                *attention(words, age),
                HeatMap.of("Word matching", words, response, matrices[age, 0]),
                HeatMap.of("Utterance matching", words, response, matrices[age, 1]),
            ]
            for age, words in enumerate(turns)
        ]
        weights = seen.get("aggregation.attention", np.zeros(0)).ravel()[: len(turns)]
        return cls(
            attention(response, -1),
            maps[::-1],
            weights.tolist(),
            example.context if is_masked else (),
        )


def _trace(model: NeuralModel, example: RankingExample) -> dict[str, np.ndarray]:
    """What each attention layer gives and what the matching layer is given, in one bucket."""
    network, dataset, seen = model.network, model.dataset([example]), {}
    device, turns, width = network.bilinear.device, dataset.contexts.size, model.settings.max_words

    def record(name: str, _: nn.Module, given: tuple, result: torch.Tensor) -> None:
        seen[name] = (given[0] if name == "matching" else result).cpu().numpy()

    with ExitStack() as hooks, torch.inference_mode():
        for name, module in network.named_modules():
            if name.endswith(("attention", "matching")):
                hooks.enter_context(module.register_forward_hook(partial(record, name)))
        network(
            Table.of(dataset.utterances, model.vocabulary, device),
            *(torch.tensor(a, device=device) for a in (dataset.contexts, dataset.candidates)),
            Shape(((turns + 1, width),), ((turns, width),), width),
        )
    return seen


def _unsorted(rows: np.ndarray, lengths: list[int]) -> np.ndarray:
    """A bucket has the longest utterance first."""
    return rows[np.argsort(-np.array(lengths), kind="stable").argsort()]
