"""The networks' sizes, and how they are trained."""

import re
from dataclasses import dataclass

from rasa_dua.persistence.tags import stored


@stored("dua_settings")
@dataclass(frozen=True)
class DUASettings:
    """The defaults are the paper's; those that it leaves out are from its authors' release."""

    embedding: int = 200
    hidden: int = 200
    filters: int = 8
    window: int = 3
    matching: int = 50
    max_words: int = 50
    max_turns: int = 10
    fusion: str = "concat"  # equation 2's ◇: concat, sum or product
    context_fusion: bool = True  # off is the paper's -CF
    attention_flow: bool = True  # off is its -MAF

    @property
    def pooled(self) -> int:
        """The side of a matching matrix after convolution and pooling."""
        return (self.max_words - self.window + 1) // self.window


@stored("dual_encoder_settings")
@dataclass(frozen=True)
class DualEncoderSettings:
    """The defaults are the paper's."""

    embedding: int = 100
    hidden: int = 300
    max_words: int = 160  # of the whole context, and of a response
    max_turns: int = 20


DEVICE = re.compile(r"auto|cpu|cuda(:\d+)?")

Settings = DUASettings | DualEncoderSettings

SMALL = DUASettings(embedding=64, hidden=32, matching=32, max_words=26, max_turns=5)


@dataclass(frozen=True)
class Recipe:
    """The defaults suit a bot's own data."""

    epochs: int = 30
    batch: int = 32  # contexts a step, each with all its candidates
    learning_rate: float = 4e-3
    pairwise: bool = False  # cross-entropy of each pair's label, not of a softmax over candidates
    averaged: bool = True  # keep a moving average of the weights, which is steadier
    min_progress: float = 0.03  # an epoch must take this share off the held-out error
    patience: int = 1  # epochs without such progress that are put up with
    seed: int = 0
