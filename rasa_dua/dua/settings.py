"""DUA's sizes."""

from dataclasses import dataclass

from rasa_dua.storage import stored


@stored
@dataclass(frozen=True)
class Sizes:
    """The defaults are the paper's; those that it leaves out are from its authors' release."""

    embedding: int = 200
    hidden: int = 200
    filters: int = 8
    window: int = 3
    matching: int = 50
    max_words: int = 50
    max_turns: int = 10

    @property
    def pooled(self) -> int:
        """The side of a matching matrix after convolution and pooling."""
        return (self.max_words - self.window + 1) // self.window


SMALL = Sizes(embedding=64, hidden=32, filters=8, matching=32, max_words=26, max_turns=5)
