"""Chooses where DUA runs."""

import torch

from rasa_dua.errors import DUAError


def pick_device(name: str) -> torch.device:
    """`auto` is CUDA when present. A CUDA device that is absent is an error."""
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    device = torch.device(name)
    if device.type == "cuda" and (device.index or 0) >= torch.cuda.device_count():
        raise DUAError(
            f"`device: {name}` is set, but PyTorch finds no such GPU. "
            "Check the driver with nvidia-smi, or set `device: auto`."
        )
    return device


def serving_device(name: str) -> torch.device:
    """The device that was asked for or, on a machine that lacks it, the CPU."""
    try:
        return pick_device(name)
    except DUAError:
        return torch.device("cpu")
