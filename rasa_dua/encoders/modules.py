"""Reads what a sentence-transformers folder does around its transformer, or refuses it by name."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from rasa_dua.errors import DUAError


def _weighted_mean(states: Tensor) -> Tensor:
    positions = torch.ones_like(states).cumsum(1)
    return (states * positions).sum(1) / positions.sum(1)


# (texts, tokens, width) to (texts, width). No text is padded.
POOLINGS: dict[str, Callable[[Tensor], Tensor]] = {
    "cls": lambda states: states[:, 0],
    "max": lambda states: states.max(1).values,
    "mean": lambda states: states.mean(1),
    "mean_sqrt_len_tokens": lambda states: states.sum(1) / torch.ones_like(states).sum(1).sqrt(),
    "weightedmean": _weighted_mean,
    "lasttoken": lambda states: states[:, -1],
}
_OLD_NAMES = {
    "cls_token": "cls",
    "max_tokens": "max",
    "mean_tokens": "mean",
    "weightedmean_tokens": "weightedmean",
}
_ACTIVATIONS = "Identity", "Tanh", "ReLU", "GELU", "Sigmoid", "SiLU"
_PLAIN_DENSE = {
    "use_residual": False,
    "module_input_name": "sentence_embedding",
    "module_output_name": "sentence_embedding",
}


@dataclass(frozen=True)
class Modules:
    transformer: Path  # the folder of its weights and its tokenizer
    prompt: str  # put before each text
    lower_case: bool
    max_tokens: int | None
    head: nn.Module  # the transformer's (texts, tokens, width) states to (texts, any)

    @classmethod
    def read(cls, folder: Path) -> "Modules":
        """A folder with a bare transformer is mean-pooled."""
        listed = _json(folder / "modules.json") or [
            {"type": "sentence_transformers.Transformer", "path": ""},
            {"type": "sentence_transformers.Pooling", "path": "1_Pooling"},
        ]
        kinds, paths = [_kind(m["type"]) for m in listed], [folder / m["path"] for m in listed]
        if kinds[:2] != ["Transformer", "Pooling"] or set(kinds[2:]) - {"Dense", "Normalize"}:
            raise DUAError(
                f"its modules.json lists {', '.join(kinds)}. Only a Transformer and a Pooling are "
                "supported, then Dense and Normalize."
            )
        settings = _json(folder / "config_sentence_transformers.json")
        prompt = settings.get("prompts", {}).get(settings.get("default_prompt_name")) or ""
        layers = [_pooling(paths[1], prompt)]
        for kind, path in zip(kinds[2:], paths[2:], strict=True):
            if kind == "Dense":
                layers.append(_dense(path))
            elif path != paths[-1]:  # only directions are compared, so a last one does nothing
                layers.append(_Function(partial(nn.functional.normalize, dim=1)))
        if width := settings.get("truncate_dim"):
            layers.append(_Function(lambda vectors: vectors[:, :width]))
        text = _json(paths[0] / "sentence_bert_config.json")
        lower_case, max_tokens = bool(text.get("do_lower_case")), text.get("max_seq_length")
        return cls(paths[0], prompt, lower_case, max_tokens, nn.Sequential(*layers))


class _Function(nn.Module):
    def __init__(self, function: Callable[[Tensor], Tensor]) -> None:
        super().__init__()
        self.forward = function


def _pooling(folder: Path, prompt: str) -> nn.Module:
    config = _json(folder / "config.json")
    flags = [k.removeprefix("pooling_mode_") for k in config if "_mode_" in k and config[k]]
    given = config.get("pooling_mode") or [_OLD_NAMES.get(f, f) for f in flags] or "mean"
    modes = [given] if isinstance(given, str) else given
    for mode in (mode for mode in modes if mode not in POOLINGS):
        raise DUAError(f"its pooling is `{mode}`. These are supported: {', '.join(POOLINGS)}.")
    if prompt and not config.get("include_prompt", True):
        raise DUAError("its pooling has `include_prompt: false`, which is not supported.")
    if flags:
        modes = sorted(modes, key=[*POOLINGS].index)
    return _Function(lambda states: torch.cat([POOLINGS[mode](states) for mode in modes], 1))


def _dense(folder: Path) -> nn.Module:
    config, weights = _json(folder / "config.json"), folder / "model.safetensors"
    activation = config.get("activation_function", "Tanh").rpartition(".")[2]
    unknown = [key for key, plain in _PLAIN_DENSE.items() if (config.get(key) or plain) != plain]
    for name in unknown + [activation] * (activation not in _ACTIVATIONS):
        raise DUAError(f"its layer {folder.name} has `{name}`, which is not supported.")
    if not weights.exists():
        raise DUAError(f"its layer {folder.name} has no {weights.name}.")
    linear = nn.Linear(config["in_features"], config["out_features"], config.get("bias", True))
    linear.load_state_dict({k.removeprefix("linear."): v for k, v in load_file(weights).items()})
    return nn.Sequential(linear, getattr(nn, activation)())


def _kind(module: str) -> str:
    """A class of sentence-transformers by its own name, and any other by its whole path."""
    return module.rpartition(".")[2] if module.startswith("sentence_transformers.") else module


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes()) if path.exists() else {}
