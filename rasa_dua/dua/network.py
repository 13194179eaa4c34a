"""Deep Utterance Aggregation: equations 1 to 12 of Zhang, Li, Zhu, Zhao and Liu (2018).

Shapes: U distinct utterances, B contexts with N turns in all, K candidates a context,
L words, E embedding width, H hidden width, M matching width.

Every GRU is torch's, which applies the reset gate after the recurrent product; equation 1
applies it before.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_dua.dua.batch import PADDING, Batch
from rasa_dua.dua.settings import Sizes


def is_word(lengths: Tensor, width: int) -> Tensor:
    """(n,) lengths to an (n, width) mask."""
    return torch.arange(width, device=lengths.device) < lengths[:, None]


def fuse_with_last(states: Tensor, lengths: Tensor, last: Tensor, last_lengths: Tensor) -> Tensor:
    """Turns-aware aggregation, equation 2: F_j = S_j ◇ S_t, by concatenation.

    The two are aligned at their ends. Words before the start of S_t are joined with zeros.
    (n, L, H) and (n, any, H) to (n, L, 2H).
    """
    positions = torch.arange(states.shape[1], device=states.device)
    partner = positions + (last_lengths - lengths)[:, None]
    index = partner.clamp(0, last.shape[1] - 1)[..., None].expand_as(states)
    return torch.cat([states, last.gather(1, index) * (partner >= 0)[..., None]], -1)


class MatchingAttentionFlow(nn.Module):
    """Equations 3 and 4. (n, L, 2H) to (n, L, H), which is zero on padding.

    s_j^t = vᵀ tanh(W_v f_j + W_ṽ f_t + b_r)
    c_t   = Σ_i softmax(s^t)_i f_i
    p_t   = GRU(p_{t-1}, [f_t, c_t])
    """

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.key = nn.Linear(2 * hidden, hidden, bias=False)
        self.query = nn.Linear(2 * hidden, hidden)
        self.v = nn.Linear(hidden, 1, bias=False)
        self.gru = nn.GRU(4 * hidden, hidden, batch_first=True)

    def forward(self, fused: Tensor, lengths: Tensor) -> Tensor:
        mask = is_word(lengths, fused.shape[1])
        pairs = self.query(fused)[:, :, None] + self.key(fused)[:, None]
        scores = self.v(pairs.tanh_()).squeeze(-1).masked_fill(~mask[:, None], -torch.inf)
        flow, _ = self.gru(torch.cat([fused, scores.softmax(-1) @ fused], -1))
        return flow * mask[..., None]


class ResponseMatching(nn.Module):
    """Equations 7 to 9, then a projection. (n, 2, L_u, L_r) to (n, M).

    The result is that of matrices padded with zeros to `max_words` square. Over padding every
    pooled value is ReLU(b), so that part is one constant and only the rest is computed.
    """

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.sizes = sizes
        self.convolution = nn.Conv2d(1, sizes.filters, sizes.window)
        self.projection = nn.Linear(2 * sizes.filters * sizes.pooled**2, sizes.matching)

    def forward(self, matrices: Tensor) -> Tensor:
        window, side = self.sizes.window, self.sizes.pooled
        height, width = matrices.shape[2:]
        rows, columns = min(-(-height // window), side), min(-(-width // window), side)
        right, below = (columns + 1) * window - 1 - width, (rows + 1) * window - 1 - height
        padded = functional.pad(matrices, (0, right, 0, below))

        # The same filters run over both matrices. ReLU commutes with max, and is cheaper after it.
        assert self.convolution.bias is not None
        filters, bias = self.convolution.weight.repeat(2, 1, 1, 1), self.convolution.bias.repeat(2)
        padded = padded.contiguous(memory_format=torch.channels_last)
        maps = functional.conv2d(padded, filters, bias, groups=2)
        pooled = functional.max_pool2d(maps, window).relu()

        blank = bias.relu()
        weight = self.projection.weight.view(self.sizes.matching, -1, side, side)
        if_blank = weight.sum((2, 3)) @ blank + self.projection.bias
        difference = (pooled - blank[:, None, None]).flatten(1)
        return torch.tanh(if_blank + difference @ weight[:, :, :rows, :columns].flatten(1).T)


class AttentiveTurnsAggregation(nn.Module):
    """Equations 10 and 11. (B, K, T, M) matches and (B, T, H) turn states to (B, K, M).

    h_i = GRU(h_{i-1}, m_i)
    t_i = vᵀ tanh(W_t P_{u_i} + V_t h_i + b), where P_{u_i} is the turn's last state
    v_f = Σ_i softmax(t)_i h_i
    """

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.gru = nn.GRU(sizes.matching, sizes.matching, batch_first=True)
        self.turn = nn.Linear(sizes.hidden, sizes.matching, bias=False)
        self.match = nn.Linear(sizes.matching, sizes.matching)
        self.v = nn.Linear(sizes.matching, 1, bias=False)

    def forward(self, matches: Tensor, turn_states: Tensor, is_turn: Tensor) -> Tensor:
        states = self.gru(matches.flatten(0, 1))[0].view_as(matches)
        scores = self.v(torch.tanh(self.turn(turn_states)[:, None] + self.match(states)))
        weights = scores.masked_fill(~is_turn[:, None, :, None], -torch.inf).softmax(2)
        return (weights * states).sum(2)


class DUA(nn.Module):
    """A batch to (B, K) log-odds: their sigmoid is equation 12's two-way softmax."""

    def __init__(self, vocabulary: int, sizes: Sizes) -> None:
        super().__init__()
        self.embedding = nn.Embedding(vocabulary, sizes.embedding)
        nn.init.normal_(self.embedding.weight, std=sizes.embedding**-0.5)
        self.encoder = nn.GRU(sizes.embedding, sizes.hidden, batch_first=True)
        self.flow = MatchingAttentionFlow(sizes.hidden)
        self.bilinear = nn.Parameter(torch.eye(sizes.hidden))
        self.matching = ResponseMatching(sizes)
        self.aggregation = AttentiveTurnsAggregation(sizes)
        self.output = nn.Linear(sizes.matching, 1)

    def forward(self, batch: Batch) -> Tensor:
        contexts, choices = batch.candidates.shape
        turns, owners, responses = batch.turns, batch.owners, batch.candidates.flatten()

        # Equation 1, once for each distinct utterance.
        words = self.embedding(batch.words) * (batch.words != PADDING)[..., None]
        states, _ = self.encoder(words)

        # Equations 2 to 4, once for each turn however many candidates there are.
        def refine(utterances: Tensor, last: Tensor, width: int) -> Tensor:
            lengths = batch.lengths[utterances]
            own = states[:, :width].index_select(0, utterances)
            theirs = states.index_select(0, last)
            return self.flow(fuse_with_last(own, lengths, theirs, batch.lengths[last]), lengths)

        p_u = refine(turns, batch.last[owners], batch.turn_width)
        p_r = refine(responses, batch.last.repeat_interleave(choices), batch.response_width)

        def match(of_turns: Tensor, of_responses: Tensor) -> Tensor:
            """(N, L_u, any) and (B K, L_r, any) to (N, K, L_u, L_r)."""
            rivals = of_responses.reshape(contexts, -1, of_responses.shape[-1])
            products = of_turns @ rivals.index_select(0, owners).mT
            return products.unflatten(2, (choices, -1)).transpose(1, 2)

        u = words[:, : batch.turn_width].index_select(0, turns)
        r = words[:, : batch.response_width].index_select(0, responses)
        m_1, m_2 = match(u, r), match(p_u @ self.bilinear, p_r)  # equations 5 and 6
        matches = self.matching(torch.stack([m_1, m_2], 2).flatten(0, 1))

        def by_context(values: Tensor) -> Tensor:
            """(N, ...) to (B, T, ...), with zeros after a context's last turn."""
            empty = values.new_zeros(contexts, batch.most_turns, *values.shape[1:])
            return empty.index_put((owners, batch.positions), values)

        last_states = p_u[torch.arange(len(turns), device=turns.device), batch.lengths[turns] - 1]
        v_f = self.aggregation(
            by_context(matches.unflatten(0, (-1, choices))).transpose(1, 2).contiguous(),
            by_context(last_states),
            by_context(torch.ones_like(turns, dtype=torch.bool)),
        )
        return self.output(v_f).squeeze(-1)
