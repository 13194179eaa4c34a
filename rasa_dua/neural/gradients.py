"""Works out the gradient of each batch: on a CPU, on a GPU, or shared among processes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import torch
from torch import Tensor, distributed
from torch.nn import functional
from torch.nn.parallel import DistributedDataParallel

from rasa_dua.data.datasets import RankingDataset
from rasa_dua.neural.networks import Network, recent_turns
from rasa_dua.neural.settings import Recipe
from rasa_dua.neural.table import Table
from rasa_dua.progress import tell

WORTH_A_GRAPH = 20  # steps


@dataclass
class Gradients:
    network: Network
    recipe: Recipe
    scaler: torch.amp.GradScaler
    can_capture: bool = True

    def of(self, table: Table, dataset: RankingDataset, batches: np.ndarray) -> Iterator[None]:
        """Yields once the parameters hold the gradient of each row of example numbers.

        All that the steps read is put on the device first, and none of them waits for it.
        """
        if distributed.is_initialized():
            batches = batches[:, distributed.get_rank() :: distributed.get_world_size()]
        arrays = (
            recent_turns(dataset, self.network.settings)[batches],
            dataset.candidates[batches],
        )
        turns, responses = (table.host_lengths[array] for array in arrays)
        contexts, candidates = (torch.from_numpy(array).to(table.ids.device) for array in arrays)
        graph = None
        if self._wants_graph(table, len(batches)):
            inputs = contexts[0].clone(), candidates[0].clone()
            shape = self.network.shape(turns, responses)
            try:
                graph = _capture(partial(self._backward, table, *inputs, shape))
            except RuntimeError as error:
                self.can_capture = False
                tell(f"Training goes on without CUDA graphs, which failed: {error}")
        if graph:
            for step in range(len(batches)):
                inputs[0].copy_(contexts[step])
                inputs[1].copy_(candidates[step])
                graph.replay()
                yield
        else:
            for step in range(len(batches)):
                shape = self.network.shape(turns[step, None], responses[step, None])
                self._backward(table, contexts[step], candidates[step], shape)
                yield

    def _wants_graph(self, table: Table, steps: int) -> bool:
        is_alone = not distributed.is_initialized()
        return self.can_capture and table.ids.is_cuda and is_alone and steps >= WORTH_A_GRAPH

    def _backward(self, table: Table, contexts: Tensor, candidates: Tensor, shape: tuple) -> None:
        self.network.zero_grad(set_to_none=False)  # a graph writes to the same memory each time
        with torch.autocast("cuda", enabled=contexts.is_cuda, cache_enabled=False):
            scores = self._module(table, contexts, candidates, shape).float()
        if self.recipe.pairwise:
            right, wrong = scores[:, :1], scores[:, 1:]
            loss = functional.softplus(torch.cat([-right, wrong], 1)).mean()
        else:
            loss = -scores.log_softmax(1)[:, 0].mean()
        self.scaler.scale(loss).backward()

    @cached_property
    def _module(self) -> torch.nn.Module:
        if distributed.is_initialized():
            return DistributedDataParallel(self.network)
        return self.network


def _capture(work: Callable[[], None]) -> torch.cuda.CUDAGraph:
    """A step is a thousand small kernels, which a GPU runs faster than Python can launch them."""
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    stream.wait_stream(torch.cuda.current_stream())
    try:
        with torch.cuda.stream(stream):  # a failed capture would leave its stream current
            work()  # cuDNN chooses its algorithms, and the gradients get their memory
            with torch.cuda.graph(graph, stream=stream):
                work()
    finally:
        torch.cuda.synchronize()
    return graph
