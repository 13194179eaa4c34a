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
VALUES_AT_ONCE = 2**28  # a gigabyte of activations, whatever the network's size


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


def batch_size(settings: Settings, candidates: int, device: str) -> tuple[int, int]:
    """How many contexts to score at once, and how many candidates of each."""
    words, hidden = settings.max_words, settings.hidden
    context = candidate = words * (settings.embedding + 8 * hidden)  # a text's recurrent layers
    if isinstance(settings, DUASettings):
        utterance = candidate + words**2 * hidden  # and the attention between its words
        context = settings.max_turns * utterance
        candidate = utterance + settings.max_turns * words**2 * (4 + 4 * settings.filters)
    pairs = PAIRS_AT_ONCE[device]
    columns = max(min(candidates, pairs, (VALUES_AT_ONCE - context) // candidate), 1)
    rows = min(pairs // columns, VALUES_AT_ONCE // (context + columns * candidate))
    return max(rows, 1), columns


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
    rows, columns = batch_size(network.settings, n_candidates, device.type)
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
    size, _ = batch_size(network.settings, 1, device.type)

    def in_batches(rows: np.ndarray) -> list[np.ndarray]:
        return np.array_split(rows, -(-len(rows) // size))

    for some in in_batches(used):
        _, width = network.shape(lengths[turns[:0]], lengths[some])
        responses[some] = network.responses(table, torch.tensor(some, device=device), width).cpu()

    def encode(some: np.ndarray) -> np.ndarray:
        width, _ = network.shape(lengths[some], lengths[:0])
        return network.contexts(table, torch.tensor(some, device=device), width).cpu().numpy()

    def contexts(rows: slice) -> np.ndarray:
        return np.concatenate([*map(encode, in_batches(turns[rows]))])

    return dataset.products(contexts, responses.numpy()) + network.bias.item()
