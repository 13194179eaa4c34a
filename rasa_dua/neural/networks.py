"""Builds either network from its settings, and runs it on examples."""

import numpy as np
import torch

from rasa_dua.data.datasets import NO_TURN, RankingDataset
from rasa_dua.neural.dua import DUA
from rasa_dua.neural.dual_encoder import DualEncoder
from rasa_dua.neural.settings import DUASettings, Settings
from rasa_dua.neural.table import Table
from rasa_dua.progress import progress

Network = DUA | DualEncoder

PAIRS_AT_ONCE = {"cpu": 320, "cuda": 4000}


def build(settings: Settings, vocabulary: int, seed: int = 0) -> Network:
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        network: Network
        if isinstance(settings, DUASettings):
            network = DUA(vocabulary, settings)
        else:
            network = DualEncoder(vocabulary, settings)
        torch.nn.init.normal_(network.embedding.weight, std=settings.embedding**-0.5)
    return network


def weights_of(network: Network) -> dict[str, np.ndarray]:
    return {name: tensor.cpu().numpy().copy() for name, tensor in network.state_dict().items()}


def recent_turns(dataset: RankingDataset, settings: Settings) -> np.ndarray:
    """(examples, max_turns)"""
    turns = dataset.contexts[:, : settings.max_turns]
    return np.pad(
        turns, [(0, 0), (0, settings.max_turns - turns.shape[1])], constant_values=NO_TURN
    )


@torch.inference_mode()
def score(network: Network, table: Table, dataset: RankingDataset) -> np.ndarray:
    """(examples, candidates) log-odds."""
    if isinstance(network, DualEncoder):
        return _score_apart(network, table, dataset)
    device, lengths = table.ids.device, table.host_lengths
    contexts, (size, n_candidates) = (
        recent_turns(dataset, network.settings),
        dataset.candidates.shape,
    )
    columns = min(n_candidates, PAIRS_AT_ONCE[device.type])
    rows = PAIRS_AT_ONCE[device.type] // columns
    scores = np.empty((size, n_candidates))
    for row in progress(range(0, size, rows), "Scoring"):
        for column in range(0, n_candidates, columns):
            part = np.s_[row : row + rows, column : column + columns]
            arrays = contexts[part[0]], dataset.candidates[part]
            shape = network.shape(*(lengths[array][None] for array in arrays))
            tensors = (torch.tensor(array, device=device) for array in arrays)
            scores[part] = network(table, *tensors, shape).cpu().numpy()
    return scores


def _score_apart(network: DualEncoder, table: Table, dataset: RankingDataset) -> np.ndarray:
    """A dual encoder's view of a response is the same in every context, so it is found once."""
    device, lengths = table.ids.device, table.host_lengths
    turns = recent_turns(dataset, network.settings)
    used = np.unique(dataset.candidates)
    used = used[np.argsort(lengths[used], kind="stable")]
    responses = network.bilinear.new_zeros(len(lengths), network.settings.hidden, device="cpu")
    for some in np.array_split(used, -(-len(used) // PAIRS_AT_ONCE[device.type])):
        _, width = network.shape(lengths[turns[:0]], lengths[some])
        responses[some] = network.responses(table, torch.tensor(some, device=device), width).cpu()

    def contexts(rows: slice) -> np.ndarray:
        width, _ = network.shape(lengths[turns[rows]], lengths[:0])
        return (
            network.contexts(table, torch.tensor(turns[rows], device=device), width).cpu().numpy()
        )

    return dataset.products(contexts, responses.numpy()) + network.bias.item()
