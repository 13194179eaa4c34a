"""Chooses where a network runs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import distributed

from rasa_dua.errors import DUAError
from rasa_dua.neural.settings import DEVICE


def pick_device(name: str) -> torch.device:
    """`auto` is CUDA when present. A CUDA device that is absent is an error."""
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    if not DEVICE.fullmatch(name):
        raise DUAError(f"The device is set to {name}. Set it to auto, cpu, cuda or cuda:N.")
    device = torch.device(name)
    if device.type == "cuda" and (device.index or 0) >= torch.cuda.device_count():
        raise DUAError(
            f"The device is set to {name}, but PyTorch finds no such GPU. "
            "Check the driver with nvidia-smi, or set the device to auto."
        )
    return device


def serving_device(name: str) -> torch.device:
    """The device that was asked for or, on a machine that lacks it, the CPU."""
    try:
        return pick_device(name)
    except DUAError:
        return torch.device("cpu")


@contextmanager
def training_on(name: str) -> Iterator[None]:
    """Make the device current. Under torchrun, take this process's GPU and join the others."""
    device, is_shared = pick_device(name), distributed.is_torchelastic_launched()
    if device.type == "cuda":
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]) if is_shared else device.index or 0)
    if is_shared:
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        yield
    finally:
        if is_shared:
            distributed.destroy_process_group()


def is_first_process() -> bool:
    return not distributed.is_initialized() or distributed.get_rank() == 0
