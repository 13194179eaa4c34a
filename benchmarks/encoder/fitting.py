"""Fits a low-rank update (LoRA; Hu et al. 2022) of an encoder, by a supervised contrastive loss."""

import random
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
import transformers
from torch import Tensor, nn

from benchmarks.encoder.paraphrases import HERE, Customer, Intent, read_intents
from rasa_dua.text import normalise

RANK, LEARNING_RATE = 8, 1.5e-3
GROUPS, INTENTS, WORDINGS = 3, 10, 4  # of a batch, of each group, and of each intent
ALIKE = 0.6  # the cosine above which two groups' intents may be one, and so are not contrasted


class Recipe(NamedTuple):
    steps: int
    temperature: float
    strength: float  # the share of the update that is kept, as the whole forgets too much


RECIPES = {"en": Recipe(350, 0.04, 0.6), "zh": Recipe(200, 0.05, 0.75)}


class Tuned(nn.Module):
    """A frozen encoder, in which each linear layer W x becomes W x + B A x."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        self.model = transformers.AutoModel.from_pretrained(folder, add_pooling_layer=False)
        self.model.requires_grad_(False).eval()
        self.factors: dict[str, tuple[Tensor, Tensor]] = {}
        for name, layer in self.model.named_modules():
            if isinstance(layer, nn.Linear):
                a = torch.randn(RANK, layer.in_features) / layer.in_features**0.5
                b = torch.zeros(layer.out_features, RANK)
                self.factors[name] = a.requires_grad_(), b.requires_grad_()
                layer.bfloat16()
                layer.register_forward_hook(lambda _, x, y, a=a, b=b: y + x[0] @ a.T @ b.T)

    def forward(self, texts: Sequence[str]) -> Tensor:
        """(texts, width) unit vectors. Texts of like lengths run together."""
        order, vectors = np.argsort([*map(len, texts)]), []
        for places in np.array_split(order, len(texts) // 40 + 1):
            batch = self.tokenizer([texts[i] for i in places], padding=True, return_tensors="pt")
            with torch.autocast("cpu"):
                states = self.model(**batch).last_hidden_state.float()
            vectors.append((states * batch["attention_mask"][..., None]).sum(1))
        return nn.functional.normalize(torch.cat(vectors)[order.argsort()])


def fit_update(folder: Path, language: str) -> dict[str, np.ndarray]:
    """The factors of each layer's update, as `rasa_dua.encoders.export` reads them."""
    steps, temperature, strength = RECIPES[language]
    torch.manual_seed(0)
    intents = read_intents((HERE / language).glob("*.txt"))
    encoder, chance = Tuned(folder), random.Random(0)
    with torch.no_grad():
        some = [encoder([normalise(x.wordings[i]) for x in intents]) for i in (0, 1, -1)]
        centroids = torch.stack(some).sum(0)
        centroids = nn.functional.normalize(centroids - centroids.mean(0))
    groups = np.array([intent.group for intent in intents])
    may_be_one = (centroids @ centroids.T > ALIKE) & torch.from_numpy(groups[:, None] != groups)

    optimiser = torch.optim.AdamW([f for pair in encoder.factors.values() for f in pair])
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, steps, pct_start=0.1)
    batches = _batches(intents, Customer.of(language, chance), chance)
    for _, (texts, labels) in zip(range(steps), batches, strict=False):
        optimiser.zero_grad()
        vectors = encoder(texts)
        _loss(vectors @ vectors.T / temperature, labels, may_be_one[labels][:, labels]).backward()
        optimiser.step()
        schedule.step()
    return {
        f"{name}.{part}": (factor.detach().numpy() * strength**0.5).astype(np.float16)
        for name, pair in encoder.factors.items()
        for part, factor in zip("ab", pair, strict=True)
    }


def _batches(
    intents: list[Intent], customer: Customer, chance: random.Random
) -> Iterator[tuple[list[str], Tensor]]:
    """Runs of neighbouring intents, since near misses are written next to each other."""
    groups = [[*some] for _, some in groupby(range(len(intents)), lambda i: intents[i].group)]
    while True:
        texts, labels = [], []
        for group in chance.sample(groups, GROUPS):
            start = chance.randrange(len(group))
            run = (group * 2)[start : start + min(INTENTS, len(group))]
            for label, other in zip(run, [*run[1:], run[0]], strict=True):
                texts += customer.messages(intents[label], intents[other], WORDINGS)
                labels += [label] * WORDINGS
        yield texts, torch.tensor(labels)


def _loss(logits: Tensor, labels: Tensor, is_ignored: Tensor) -> Tensor:
    """Each pair of one intent should be nearer than the anchor is to any other intent."""
    is_same = labels[:, None] == labels
    others = logits.masked_fill(is_same | is_ignored, -torch.inf).logsumexp(1, keepdim=True)
    return nn.functional.softplus(others - logits)[is_same.fill_diagonal_(False)].mean()
