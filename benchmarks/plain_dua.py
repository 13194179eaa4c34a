"""The peer for DUA's speed: a plain port, with batched `nn.GRU`, padded to 10 turns of 50 words."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_dua.neural.settings import DUASettings


class PlainDUA(nn.Module):
    def __init__(self, vocabulary: int, sizes: DUASettings) -> None:
        super().__init__()
        hidden, matching = sizes.hidden, sizes.matching
        self.embedding = nn.Embedding(vocabulary, sizes.embedding, padding_idx=0)
        self.encoder = nn.GRU(sizes.embedding, hidden, batch_first=True)
        self.key, self.query = nn.Linear(2 * hidden, hidden), nn.Linear(2 * hidden, hidden)
        self.v = nn.Linear(hidden, 1)
        self.flow = nn.GRU(4 * hidden, hidden, batch_first=True)
        self.bilinear = nn.Linear(hidden, hidden, bias=False)
        self.convolution = nn.Conv2d(2, sizes.filters, sizes.window)
        self.projection = nn.Linear(sizes.filters * sizes.pooled**2, matching)
        self.turns = nn.GRU(matching, matching, batch_first=True)
        self.weigh = nn.Sequential(
            nn.Linear(hidden + matching, matching), nn.Tanh(), nn.Linear(matching, 1)
        )
        self.output = nn.Linear(matching, 1)

    def forward(self, ids: Tensor) -> Tensor:
        """(pairs, turns + 1, words), the response last, to (pairs,) log-odds."""
        words = self.embedding(ids)
        states = self.encoder(words.flatten(0, 1))[0].unflatten(0, ids.shape[:2])
        fused = torch.cat([states, states[:, -2:-1].expand_as(states)], -1).flatten(0, 1)
        scores = self.v((self.query(fused)[:, :, None] + self.key(fused)[:, None]).tanh_())[..., 0]
        attention = scores.masked_fill(ids.flatten(0, 1)[:, None] == 0, -1e4).softmax(-1)
        p = self.flow(torch.cat([fused, attention @ fused], -1))[0].unflatten(0, ids.shape[:2])
        m_1 = words[:, :-1] @ words[:, -1:].mT
        m_2 = p[:, :-1] @ self.bilinear(p[:, -1:]).mT
        maps = self.convolution(torch.stack([m_1, m_2], 2).flatten(0, 1)).relu()
        matches = self.projection(functional.max_pool2d(maps, 3).flatten(1)).tanh()
        h = self.turns(matches.unflatten(0, (len(ids), -1)))[0]
        weights = self.weigh(torch.cat([p[:, :-1, -1], h], -1)).softmax(1)
        return self.output((weights * h).sum(1))[:, 0]
