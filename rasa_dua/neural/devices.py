"""Chooses where a network runs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import distributed

from rasa_dua.errors import DUAError
from rasa_dua.neural.settings import DEVICE
from rasa_dua.progress import tell

MIN_FREE_BYTES = 2**28  # less than this would not hold cuDNN's workspace and one batch

_faults: dict[torch.device, str] = {}  # of each GPU that was tried; empty if it works


def pick_device(name: str) -> torch.device:
    """`auto` is the first GPU that works, or the CPU. A named GPU that does not is an error.

    Under torchrun, the processes of a machine take one GPU each, from the named one upward.
    """
    if not DEVICE.fullmatch(name):
        raise DUAError(f"The device is set to {name}. Set it to auto, cpu, cuda or cuda:N.")
    count = torch.cuda.device_count() if name != "cpu" and torch.cuda.is_available() else 0
    if name == "cpu" or (name == "auto" and not count):
        return torch.device("cpu")
    is_shared = distributed.is_torchelastic_launched()
    if name == "auto" and not is_shared:  # processes that chose apart could not work together
        gpus = (torch.device("cuda", index) for index in range(count))
        return next((gpu for gpu in gpus if not _fault_of(gpu)), torch.device("cpu"))
    index = int(name.partition(":")[2] or 0) + (int(os.environ["LOCAL_RANK"]) if is_shared else 0)
    if index >= count:
        fault = "PyTorch finds no such GPU that it can start"
    elif not (fault := _fault_of(torch.device("cuda", index))):
        return torch.device("cuda", index)
    raise DUAError(
        f"The device is set to {name}, but cuda:{index} cannot be used: {fault}. "
        "Check the driver and the free memory with nvidia-smi, or set the device to cpu."
    )


def give_up(gpu: torch.device, error: Exception) -> None:
    """Say why a GPU failed. `pick_device` passes it over from now on."""
    _faults[gpu] = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
    tell(f"The GPU {gpu} is not used: {_faults[gpu]}. With no other, `auto` runs on the CPU.")


def _fault_of(gpu: torch.device) -> str:
    if gpu not in _faults:
        try:
            _probe(gpu)
            _faults[gpu] = ""
        except RuntimeError as error:
            give_up(gpu, error)
    return _faults[gpu]


@torch.no_grad()
def _probe(gpu: torch.device) -> None:
    """Raises on a card that is full, or that this build of torch or cuDNN has no kernels for."""
    if (free := torch.cuda.mem_get_info(gpu)[0]) < MIN_FREE_BYTES:
        raise RuntimeError(f"only {free // 2**20} MB of its memory is free")
    states = torch.nn.GRU(8, 8, device=gpu)(torch.ones(2, 2, 8, device=gpu))[0]
    (states @ states.mT).sum().item()


def serving_device(name: str) -> torch.device:
    """The device that was asked for or, on a machine that lacks it, the CPU."""
    try:
        return pick_device(name)
    except DUAError:
        return torch.device("cpu")


@contextmanager
def training_on(name: str) -> Iterator[None]:
    """Make the device current. Under torchrun, join the others."""
    device, is_shared = pick_device(name), distributed.is_torchelastic_launched()
    if device.type == "cuda":
        torch.cuda.set_device(device)
    if is_shared:
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        yield
    finally:
        if is_shared:
            distributed.destroy_process_group()


def is_first_process() -> bool:
    return not distributed.is_initialized() or distributed.get_rank() == 0
