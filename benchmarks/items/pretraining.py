"""Trains one DUA on model-written conversations in all languages, and gives each its own words.

A word's vector is a learned projection of what a multilingual encoder makes of it. So a word
that no phrase has, such as "unobtainable", acts as its synonyms and translations do.
"""

import random
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from wordfreq import top_n_list

from benchmarks.items.data import LANGUAGES, composed, grammar, written
from rasa_dua.data.datasets import RankingDataset, Words
from rasa_dua.encoders.source import MULTILINGUAL, load_encoder
from rasa_dua.items.masking import MARKS, OTHER, THIS, UNKNOWN
from rasa_dua.items.resolver import MaskedDUA
from rasa_dua.items.training import contested, error_of, examples_of
from rasa_dua.neural.devices import serving_device
from rasa_dua.neural.networks import Network, build, weights_of
from rasa_dua.neural.settings import DUASettings, Recipe
from rasa_dua.neural.training import train
from rasa_dua.neural.vocabulary import Vocabulary
from rasa_dua.numeric import unit

# With the attention flow an epoch took nearly twice as long, and DUA learned no faster.
SIZES = DUASettings(
    embedding=32, hidden=48, matching=32, max_words=26, max_turns=6, attention_flow=False
)
RECIPE = Recipe(epochs=22, batch=64, learning_rate=3.5e-3, patience=22)
COMMON_WORDS = {"en": 16_000, "zh": 11_000}  # a language's file is then about 1 MB
COMPOSED, SAMPLED = 40_000, 4000  # conversations a language, and those that give it more words
EXAMPLES_AN_EPOCH = 64_000
COMPONENTS, WORD_DROPOUT, NOISE = 256, 0.04, 0.3  # of the meanings, whose values are about 1


class Projected(nn.Module):
    """Word ids to vectors: a projection of each word's meaning, or a mark's own vector."""

    meanings: Tensor
    marks: Tensor

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        marks = np.zeros(len(vocabulary), np.int64)
        marks[vocabulary.encode(MARKS)] = range(1, len(MARKS) + 1)
        self.register_buffer("marks", torch.tensor(marks))
        self.register_buffer("meanings", torch.zeros(len(vocabulary), COMPONENTS))
        self.projection = nn.Linear(COMPONENTS, SIZES.embedding, bias=False)
        self.own = nn.Embedding(len(MARKS) + 1, SIZES.embedding, padding_idx=0)
        self.unknown = vocabulary.ids[UNKNOWN]

    def forward(self, ids: Tensor) -> Tensor:
        strength = torch.is_grad_enabled() * (self.marks[ids] == 0)  # words are noisy in training
        ids = ids.masked_fill(torch.rand_like(ids.float()) < WORD_DROPOUT * strength, self.unknown)
        vectors = self.projection(self.meanings[ids]) / 10  # which slows the projection's learning
        noise = torch.randn_like(vectors) * self.projection.weight.norm(dim=1) / 10
        return vectors + NOISE * strength[:, None] * noise + self.own(self.marks[ids])


class ProjectedDUA(MaskedDUA):
    @cached_property
    def network(self) -> Network:
        network = _built(self.vocabulary)
        network.load_state_dict({name: torch.tensor(a) for name, a in self.weights.items()})
        return network.to(serving_device(self.device))

    def plain(self, stems: list[str]) -> MaskedDUA:
        """With a table of these stems' vectors."""
        vocabulary = Vocabulary({}).extended([*stems, *MARKS])
        table = np.zeros((len(vocabulary), SIZES.embedding), np.float32)
        with torch.no_grad():
            ids = torch.tensor(self.vocabulary.encode(vocabulary.ids))
            table[-len(ids) :] = self.network.cpu().embedding(ids)
        weights = {name: a for name, a in self.weights.items() if not name.startswith("embedding")}
        return MaskedDUA(SIZES, vocabulary, weights | {"embedding.weight": table})


def pretrained(device: str, checkpoint: Path) -> dict[str, MaskedDUA]:
    """By language."""
    rng, spellings, turns = random.Random(RECIPE.seed), {}, []
    for language in LANGUAGES:
        parts = grammar(language)
        turns += contested([composed(parts, rng) for _ in range(COMPOSED)])
        phrases = {turn.text for each in turns[-SAMPLED:] for turn in each.conversation}
        words = Words.of([top_n_list(language, COMMON_WORDS[language]), sorted(phrases)])
        pairs = zip(words.stems, words.spellings, strict=True)
        spellings[language] = {s: word for s, word in pairs if s.isalpha() or len(s) < 3}
    dua = _untrained({s: word for each in [*spellings.values()][::-1] for s, word in each.items()})
    pool = dua.dataset(examples_of(dua, turns))
    dev = dua.dataset(examples_of(dua, [t for code in LANGUAGES for t in written("dev", code)]))

    def draw(random: np.random.Generator) -> RankingDataset:
        return pool[random.permutation(len(pool))[:EXAMPLES_AN_EPOCH]]

    trained, _ = train(dua, draw, dev, RECIPE, device, error_of, checkpoint)
    dua = replace(dua, weights=trained.weights)
    return {language: dua.plain([*spellings[language]]) for language in LANGUAGES}


def _built(vocabulary: Vocabulary) -> Network:
    network = build(SIZES, 1, RECIPE.seed)
    network.add_module("embedding", Projected(vocabulary))
    return network


def _untrained(spellings: dict[str, str]) -> ProjectedDUA:
    torch.manual_seed(RECIPE.seed)
    vocabulary = Vocabulary({}).extended([*spellings, *MARKS])
    weights = weights_of(_built(vocabulary))
    weights["embedding.meanings"][vocabulary.encode(spellings)] = _meanings([*spellings.values()])
    weights["embedding.projection.weight"] *= 4
    # The masks start on two axes: one for being a name, and one for whose it is.
    own, masks = weights["embedding.own.weight"], [1 + MARKS.index(m) for m in (THIS, OTHER)]
    own *= 0.3
    own[masks] = 0
    own[masks, :2] = [[4, 4], [4, -4]]
    # A one-word response leaves the matching matrices nearly blank. Blanks must start silent.
    weights["matching.convolution.bias"][:] = -0.3
    weights["matching.projection.weight"] *= 3
    weights["bilinear"] *= 0.3
    # The GRUs' update gates start with a range of memories, from one word to a whole turn.
    for gru in ("encoder", "aggregation.gru"):
        update = np.split(weights[f"{gru}.bias_hh_l0"], 3)[1]
        update[:] = np.linspace(-1, 3, len(update))
    return ProjectedDUA(SIZES, vocabulary, weights)


def _meanings(words: list[str]) -> np.ndarray:
    """The encoder's main components, half whitened, with each script's own mean taken out."""
    vectors, is_latin = (
        load_encoder(MULTILINGUAL)(words)[:, 0],
        np.array([*map(str.isascii, words)]),
    )
    for script in (is_latin, ~is_latin):
        vectors[script] = unit(vectors[script] - vectors[script].mean(0))
    variances, axes = (part[..., -COMPONENTS:] for part in np.linalg.eigh(vectors.T @ vectors))
    return unit(vectors @ axes / variances**0.25) * COMPONENTS**0.5
