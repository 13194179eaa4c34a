"""Says which of the items named in a conversation its last message is about.

DUA reads the conversation once for each candidate, with the names masked, and ranks two
responses: THIS and OTHER. The difference of their scores is fused with the candidate's recency.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from scipy.special import softmax

from rasa_dua.data.datasets import RankingDataset, RankingExample, Utterances, Words
from rasa_dua.encoders.runtime import onnx_session
from rasa_dua.items.masking import OTHER, THIS, ItemConversation, masked
from rasa_dua.language import base_code
from rasa_dua.neural.model import NeuralModel
from rasa_dua.neural.settings import DUASettings
from rasa_dua.persistence import storage
from rasa_dua.persistence.tags import stored

if TYPE_CHECKING:
    from rasa_dua.neural.networks import Network

CANDIDATES = 4
WEIGHTS = Path(__file__).parents[1] / "weights"


class Resolution(NamedTuple):
    probabilities: dict[int, float]  # by item, the latest named first; empty if none was named
    by_dua: bool = False


def candidates(conversation: ItemConversation) -> list[int]:
    """The items that were named last, the latest first."""
    named = (m.item for turn in conversation[::-1] for m in sorted(turn.mentions, reverse=True))
    return list(dict.fromkeys(named))[:CANDIDATES]


def latest_name(conversation: ItemConversation) -> Resolution:
    """Even shares for the items of the latest turn that names any."""
    latest = candidates([turn for turn in conversation if turn.mentions][-1:])
    return Resolution({item: (item in latest) / len(latest) for item in candidates(conversation)})


def features(conversation: ItemConversation, scores: np.ndarray) -> np.ndarray:
    """(candidates, 2): DUA's log-odds, from its (candidates, 2) scores, and the rule's share."""
    shares = list(latest_name(conversation).probabilities.values())
    return np.column_stack([scores[:, 0] - scores[:, 1], shares])


class _Stemmed(Utterances):
    """Texts that are already stems, with spaces between."""

    @cached_property
    def words(self) -> Words:
        texts, seen = [text.split(" ") for text in self.texts], dict[str, int]()
        ids = np.array([seen.setdefault(stem, len(seen)) for text in texts for stem in text])
        return Words(list(seen), list(seen), ids, np.cumsum([0, *map(len, texts)]))


@stored("masked_dua")
@dataclass(eq=False)
class MaskedDUA(NeuralModel):
    """DUA on masked turns, with a vocabulary that never grows."""

    settings: DUASettings
    frozen_words: bool = False  # training leaves the word vectors as they are
    graph: np.ndarray | None = None  # the network in ONNX, so that a server needs no torch

    def exported(self) -> "MaskedDUA":
        """With a graph, which holds no weights and so outlasts fine-tuning."""
        from rasa_dua.neural.export import export  # imports torch

        return replace(self, graph=export(self.settings, len(self.vocabulary), 2, 1))

    def examples(self, conversation: ItemConversation) -> list[RankingExample]:
        """One for each candidate."""
        return [
            RankingExample(
                masked(conversation, item, self.vocabulary.ids, self.settings), (THIS, OTHER)
            )
            for item in candidates(conversation)
        ]

    def score_examples(self, examples: Sequence[RankingExample]) -> np.ndarray:
        if self.graph is None:
            return super().score_examples(examples)
        return np.stack([self._run(self._words(example)) for example in examples])

    def _words(self, example: RankingExample) -> np.ndarray:
        """The graph's input: a row of ids for each turn, the latest first, and each response."""
        turns = self.settings.max_turns
        words = np.zeros((turns + len(example.candidates), self.settings.max_words), np.int64)
        for row, text in (*enumerate(example.context[::-1]), *enumerate(example.candidates, turns)):
            ids = self.vocabulary.encode(text.split(" "))
            words[row, : len(ids)] = ids
        return words

    @cached_property
    def _run(self) -> Callable[[np.ndarray], np.ndarray]:
        assert self.graph is not None
        session = onnx_session(self.graph)
        names = [given.name for given in session.get_inputs()[1:]]
        weights = {n: self.weights[n.removeprefix("dua.")].astype(np.float32) for n in names}
        return lambda words: session.run(None, {"words": words, **weights})[0]

    def dataset(self, examples: Sequence[RankingExample]) -> RankingDataset:
        dataset = super().dataset(examples)
        return replace(dataset, utterances=_Stemmed(dataset.utterances.texts))

    @cached_property
    def network(self) -> "Network":
        network = super().network
        network.embedding.requires_grad_(not self.frozen_words)
        return network


@stored("item_resolver")
@dataclass(eq=False)
class ItemResolver:
    model: MaskedDUA
    weights: np.ndarray  # of the `features`
    replay: np.ndarray  # packed model-written examples, which keep fine-tuning from forgetting

    @classmethod
    def shipped(cls, language: str, folder: Path = WEIGHTS) -> "ItemResolver | None":
        """The trained resolver of a language such as "en" or "zh-CN", if there is one."""
        path = folder / f"resolver_{base_code(language)}.npz"
        return storage.read(path, path) if path.is_file() else None

    def resolve(self, conversation: ItemConversation) -> Resolution:
        """With under two candidates, or if the network fails, the latest-name rule stands."""
        rule = latest_name(conversation)
        if len(rule.probabilities) < 2:
            return rule
        examples = self.model.examples(conversation)
        scores = [s for s in map(self.model.try_score, examples) if s is not None]
        if len(scores) < len(examples):
            return rule
        shares = softmax(features(conversation, np.array(scores)) @ self.weights)
        return Resolution(dict(zip(rule.probabilities, shares.tolist(), strict=True)), True)
