"""Deep Utterance Aggregation: equations 1 to 12 of Zhang, Li, Zhu, Zhao and Liu (2018).

Shapes: B contexts of T turns with K candidates each, P words in all, L words of an utterance,
E embedding width, H hidden width, F fused width, M matching width.

Every GRU is torch's, which applies the reset gate after the recurrent product; equation 1
applies it before.
"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_dua.neural.batch import Batch, Rows, Shape
from rasa_dua.neural.settings import DUASettings
from rasa_dua.neural.table import Table


def fuse_with_last(states: Tensor, partners: Rows, fusion: str) -> Tensor:
    """Turns-aware aggregation, equation 2: F_j = S_j ◇ S_t. (P, H) to (P, F).

    The two are aligned at their ends. Words before the start of S_t are joined with zeros or,
    in a product, with ones.
    """
    last = partners.of(states)[:, 0]
    if fusion == "concat":
        return torch.cat([states, last], -1)
    return states + last if fusion == "sum" else states * (last + ~partners.is_word)


class Attention(nn.Module):
    """softmax(vᵀ tanh(x)) over the places that a mask allows. (…, n, width) to (…, n)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.v = nn.Linear(width, 1, bias=False)

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        scores = self.v(x.tanh_()).squeeze(-1)
        return scores.masked_fill(~mask, torch.finfo(scores.dtype).min).softmax(-1)


class MatchingAttentionFlow(nn.Module):
    """Equations 3 and 4. (n, L, F) to (n, L, H).

    s_j^t = vᵀ tanh(W_v f_j + W_ṽ f_t + b_r)
    c_t   = Σ_i softmax(s^t)_i f_i
    p_t   = GRU(p_{t-1}, [f_t, c_t])
    """

    def __init__(self, fused: int, hidden: int) -> None:
        super().__init__()
        self.key = nn.Linear(fused, hidden, bias=False)
        self.query = nn.Linear(fused, hidden)
        self.attention = Attention(hidden)
        self.gru = nn.GRU(2 * fused, hidden, batch_first=True)

    def forward(self, fused: Tensor, is_word: Tensor) -> Tensor:
        pairs = self.query(fused)[:, :, None] + self.key(fused)[:, None]
        c = self.attention(pairs, is_word[:, None]) @ fused
        return self.gru(torch.cat([fused, c], -1))[0]


class ResponseMatching(nn.Module):
    """Equations 7 to 9, then a projection. (n, 2, L_u, L_r) to (n, M).

    The result is that of matrices padded with zeros to `max_words` square. Over padding every
    pooled value is ReLU(b), so that part is one constant and only the rest is computed.
    """

    def __init__(self, sizes: DUASettings) -> None:
        super().__init__()
        self.sizes = sizes
        self.convolution = nn.Conv2d(1, sizes.filters, sizes.window)
        self.projection = nn.Linear(2 * sizes.filters * sizes.pooled**2, sizes.matching)

    def forward(self, matrices: Tensor) -> Tensor:
        window, side = self.sizes.window, self.sizes.pooled
        height, width = map(int, matrices.shape[2:])
        rows, columns = min(-(-height // window), side), min(-(-width // window), side)
        right, below = (columns + 1) * window - 1 - width, (rows + 1) * window - 1 - height
        padded = functional.pad(matrices, (0, right, 0, below))

        # The same filters run over both matrices. ReLU commutes with max, and is cheaper after it.
        assert self.convolution.bias is not None
        filters, bias = self.convolution.weight.repeat(2, 1, 1, 1), self.convolution.bias.repeat(2)
        padded = padded.permute(0, 2, 3, 1).contiguous().permute(0, 3, 1, 2)  # channels last
        maps = functional.conv2d(padded, filters, bias, groups=2)
        pooled = functional.max_pool2d(maps, window).relu()

        blank = bias.relu()
        weight = self.projection.weight.view(self.sizes.matching, -1, side, side)
        if_blank = weight.sum((2, 3)) @ blank + self.projection.bias
        difference = (pooled - blank[:, None, None]).flatten(1)
        return torch.tanh(if_blank + difference @ weight[:, :, :rows, :columns].flatten(1).T)


class AttentiveTurnsAggregation(nn.Module):
    """Equations 10 and 11. (B, T, K, M) matches and (B, T, any) turn states to (B, K, M).

    h_i = GRU(h_{i-1}, m_i)
    t_i = vᵀ tanh(W_t P_{u_i} + V_t h_i + b), where P_{u_i} is the turn's last state
    v_f = Σ_i softmax(t)_i h_i
    """

    def __init__(self, state: int, matching: int) -> None:
        super().__init__()
        self.gru = nn.GRU(matching, matching, batch_first=True)
        self.turn = nn.Linear(state, matching, bias=False)
        self.match = nn.Linear(matching, matching)
        self.attention = Attention(matching)

    def forward(self, matches: Tensor, turn_states: Tensor, is_turn: Tensor) -> Tensor:
        turns = is_turn.shape[1]
        oldest_first = (
            is_turn.sum(1, True) - 1 - torch.arange(turns, device=is_turn.device)
        ) % turns
        order = torch.arange(len(is_turn), device=is_turn.device)[:, None], oldest_first
        m, p_u = matches[order].transpose(1, 2), self.turn(turn_states)[order]
        h = self.gru(m.flatten(0, 1))[0].unflatten(0, m.shape[:2])
        return (self.attention(p_u[:, None] + self.match(h), is_turn[:, None])[..., None] * h).sum(
            2
        )


class TurnsPerceptron(nn.Module):
    """What the paper's -CF ablation has in place of equations 10 and 11."""

    def __init__(self, turns: int, matching: int) -> None:
        super().__init__()
        self.layer = nn.Linear(turns * matching, matching)

    def forward(self, matches: Tensor, turn_states: Tensor, is_turn: Tensor) -> Tensor:
        return self.layer((matches * is_turn[..., None, None]).transpose(1, 2).flatten(2)).tanh()


class DUA(nn.Module):
    """A dataset to (B, K) log-odds: their sigmoid is equation 12's two-way softmax."""

    def __init__(self, vocabulary: int, settings: DUASettings) -> None:
        super().__init__()
        self.settings, hidden, matching = settings, settings.hidden, settings.matching
        fused = 2 * hidden if settings.context_fusion and settings.fusion == "concat" else hidden
        refined = hidden if settings.attention_flow else fused
        self.embedding = nn.Embedding(vocabulary, settings.embedding)
        self.encoder = nn.GRU(settings.embedding, hidden, batch_first=True)
        self.flow = MatchingAttentionFlow(fused, hidden) if settings.attention_flow else None
        self.bilinear = nn.Parameter(torch.eye(refined))
        self.matching = ResponseMatching(settings)
        self.aggregation = (
            AttentiveTurnsAggregation(refined, matching)
            if settings.context_fusion
            else TurnsPerceptron(settings.max_turns, matching)
        )
        self.output = nn.Linear(matching, 1)

    def shape(self, turns: np.ndarray, responses: np.ndarray) -> Shape:
        return Shape.of(turns, responses, self.settings, self.bilinear.device.type)

    def forward(self, table: Table, contexts: Tensor, candidates: Tensor, shape: Shape) -> Tensor:
        return self.scores(Batch.of(table, contexts, candidates, shape, self.settings.max_words))

    def scores(self, batch: Batch) -> Tensor:
        ends = batch.turn_ends
        (size, turns), n_candidates = ends.places.shape, batch.responses.places.shape[1]

        # Equations 1 to 4, once for each turn however many candidates there are.
        words = self.embedding(batch.words)
        p = batch.by_bucket(lambda bucket, _: self.encoder(bucket)[0], words)
        if self.settings.context_fusion:
            p = fuse_with_last(p, batch.partners, self.settings.fusion)
        if self.flow:
            p = batch.by_bucket(self.flow, p)

        # Equations 5 to 9: M_1 = u rᵀ and M_2 = P_u A P_rᵀ.
        sides = (words, batch.responses.of(words)), (p @ self.bilinear, batch.responses.of(p))
        matches = []
        for members, u in batch.turns:
            m = [
                u.of(own) @ r.flatten(1, 2).index_select(0, members // turns).transpose(1, 2)
                for own, r in sides
            ]
            matrices = torch.stack(m, 1).unflatten(3, (n_candidates, -1)).permute(0, 3, 1, 2, 4)
            matches.append(self.matching(matrices.flatten(0, 1)).unflatten(0, (-1, n_candidates)))

        by_turn = matches[0].new_zeros(size * turns, *matches[0].shape[1:])
        by_turn[torch.cat([members for members, _ in batch.turns])] = torch.cat(matches)
        v_f = self.aggregation(by_turn.unflatten(0, (size, turns)), ends.of(p), ends.is_word)
        return self.output(v_f).squeeze(-1)
