"""A trained DUA, which scores texts. Torch is imported only when it is used."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from rasa_dua.dua.choice import Choice
from rasa_dua.dua.settings import Sizes
from rasa_dua.dua.vocabulary import Vocabulary
from rasa_dua.storage import stored

if TYPE_CHECKING:
    from rasa_dua.dua.network import DUA

CONTESTS_AT_ONCE = 32


@stored
@dataclass(eq=False)
class DUAModel:
    sizes: Sizes
    vocabulary: Vocabulary
    weights: dict[str, np.ndarray]  # plain arrays, whatever device made them
    device: str

    def score(self, choices: Sequence[Choice]) -> np.ndarray:
        """(choices, candidates) log-odds. All choices have the same number of candidates."""
        import torch

        from rasa_dua.dua.batch import Batch, Contest

        device = self._network.bilinear.device
        contests = [Contest.of(choice, self._encode, self.sizes) for choice in choices]
        with torch.inference_mode():
            scores = [
                self._network(Batch.of(contests[i : i + CONTESTS_AT_ONCE], self.sizes, device))
                for i in range(0, len(contests), CONTESTS_AT_ONCE)
            ]
            return torch.cat(scores).cpu().numpy()

    @cached_property
    def _encode(self) -> Callable[[str], tuple[int, ...]]:
        return lru_cache(4096)(self.vocabulary.encode)

    @cached_property
    def _network(self) -> "DUA":
        import torch

        from rasa_dua.dua.devices import serving_device
        from rasa_dua.dua.network import DUA

        network = DUA(len(self.vocabulary), self.sizes)
        network.load_state_dict({name: torch.tensor(a) for name, a in self.weights.items()})
        return network.to(serving_device(self.device)).eval()
