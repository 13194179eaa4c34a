"""The engine's options, and the checks on them."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from rasa_dua.errors import DUAError, did_you_mean
from rasa_dua.neural.settings import DEVICE

_NAMED_VALUES = {"dua": ("auto", "true", "false"), "device": ("auto", "cpu", "cuda")}
_SYNONYMS = {"gpu": "cuda", "yes": "true", "on": "true", "no": "false", "off": "false"}


@dataclass(frozen=True)
class Options:
    threshold: float = 0.6
    max_history: int = 20
    encoder: str = "auto"
    dua: bool | str = "auto"
    device: str = "auto"
    epochs: int = 30
    random_seed: int = 0
    start_from: str | None = None
    matcher: str | None = None

    def __post_init__(self) -> None:
        def is_whole(value: object, least: int) -> bool:
            return type(value) is int and least <= value < 2**32

        checks = {
            "threshold": (
                type(self.threshold) in (int, float) and 0 <= self.threshold <= 1,
                "a number from 0 to 1",
            ),
            "max_history": (is_whole(self.max_history, 0), "a whole number, 0 or more"),
            "encoder": (
                isinstance(self.encoder, str) and self.encoder != "",
                "auto, none, a hub name or a folder",
            ),
            "dua": (isinstance(self.dua, bool) or self.dua == "auto", "auto, true or false"),
            "device": (DEVICE.fullmatch(str(self.device)), "auto, cpu, cuda or cuda:N"),
            "epochs": (is_whole(self.epochs, 1), "a whole number, 1 or more"),
            "random_seed": (is_whole(self.random_seed, 0), "a whole number, 0 or more"),
            "start_from": (
                isinstance(self.start_from, str | None),
                "a folder that `rasa-dua corpus train` wrote",
            ),
            "matcher": (isinstance(self.matcher, str | None), "a file of the matcher's weights"),
        }
        for name, (is_valid, wanted) in checks.items():
            if not is_valid:
                value = getattr(self, name)
                guess = did_you_mean(_SYNONYMS.get(str(value), value), _NAMED_VALUES.get(name, ()))
                raise DUAError(f"`{name}` is {value!r}. Set it to {wanted}.{guess}")

    def changed(self, config: Mapping[str, Any]) -> "Options":
        """With the options that a component's entry in config.yml sets. Null sets nothing."""
        names = [field.name for field in fields(self) if config.get(field.name) is not None]
        return replace(self, **{name: config[name] for name in names})

    def check_device(self) -> None:
        """Fail before any work is done if a GPU is asked for and is not there."""
        if self.device.startswith("cuda"):
            from rasa_dua.neural.devices import pick_device  # imports torch

            pick_device(self.device)


POLICY_DEFAULTS = Options(threshold=0.3)
