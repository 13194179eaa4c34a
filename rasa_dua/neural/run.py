"""All that changes as a network trains, so that an interrupted run can go on from it."""

import copy
from dataclasses import asdict, dataclass, field
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import numpy as np
import torch
from torch.optim.swa_utils import get_ema_multi_avg_fn

from rasa_dua.errors import DUAError
from rasa_dua.neural.networks import Network
from rasa_dua.neural.settings import Recipe
from rasa_dua.persistence.files import replacing

MAX_GRADIENT = 2.0


@dataclass
class Position:
    steps: int = 0
    steps_of_epoch: int = 0
    errors: list[float] = field(default_factory=list)  # on held-out data, after each epoch


class Run:
    def __init__(self, network: Network, recipe: Recipe) -> None:
        self.network, self.recipe, self.position = network, recipe, Position()
        device = network.bilinear.device
        # Moving a copy puts its recurrent weights side by side again, as cuDNN wants them.
        self.averaged = copy.deepcopy(network).to(device) if recipe.averaged else network
        self.best = copy.deepcopy(network).cpu()
        self._weights, self._means = [*network.parameters()], [*self.averaged.parameters()]
        self.optimiser = torch.optim.Adam(self._weights, recipe.learning_rate, fused=True)
        self.scaler = torch.amp.GradScaler(init_scale=2.0**10, enabled=device.type == "cuda")

    def step(self) -> None:
        """Follow the gradient. The average spans about the last tenth of the steps."""
        self.scaler.unscale_(self.optimiser)
        torch.nn.utils.clip_grad_norm_(self._weights, MAX_GRADIENT)
        self.scaler.step(self.optimiser)
        self.scaler.update()
        if self.recipe.averaged:
            decay = self.position.steps / (self.position.steps + 9)
            get_ema_multi_avg_fn(decay)(self._means, self._weights, None)
        self.position.steps += 1
        self.position.steps_of_epoch += 1

    def end_epoch(self, error: float) -> None:
        if not self.position.errors or error < min(self.position.errors):
            self.best.load_state_dict(self.averaged.state_dict())
        self.position.errors.append(error)
        self.position.steps_of_epoch = 0

    @property
    def is_over(self) -> bool:
        errors, window = self.position.errors, self.recipe.patience + 1
        targets = np.minimum.accumulate([np.inf, *errors])[:-1] * (1 - self.recipe.min_progress)
        has_stalled = len(errors) > window and not (errors < targets)[-window:].any()
        return has_stalled or len(errors) >= self.recipe.epochs

    def save(self, path: Path) -> None:
        state = {name: part.state_dict() for name, part in self._parts().items()}
        with replacing(path) as partial, partial.open("wb") as file:
            torch.save(state | {"position": asdict(self.position)}, file)

    def restore(self, path: Path) -> None:
        try:
            state = torch.load(path, "cpu", weights_only=True)
        except (OSError, EOFError, RuntimeError, UnpicklingError) as error:
            raise DUAError(f"'{path}' is damaged. Delete it, and training starts anew.") from error
        self.position = Position(**state["position"])
        for name, part in self._parts().items():
            if state.get(name):  # a CPU's scaler has no state
                part.load_state_dict(state[name])

    def _parts(self) -> dict[str, Any]:
        names = "network", "averaged", "best", "optimiser", "scaler"
        return {name: getattr(self, name) for name in names}
