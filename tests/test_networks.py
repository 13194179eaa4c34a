"""Each network against its paper's equations. These need torch and no Rasa."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_dua.data.datasets import RankingDataset, RankingExample
from rasa_dua.neural.batch import Shape
from rasa_dua.neural.networks import build, recent_turns, score
from rasa_dua.neural.settings import DualEncoderSettings, DUASettings
from rasa_dua.neural.table import PADDING, Table
from rasa_dua.neural.vocabulary import Vocabulary

CPU = torch.device("cpu")
WORDS = [f"w{i}" for i in range(19)]
VOCABULARY = Vocabulary({}).extended(WORDS)
TINY = DUASettings(embedding=6, hidden=5, filters=2, matching=4, max_words=12, max_turns=3)
DUAL = DualEncoderSettings(embedding=6, hidden=5, max_words=12, max_turns=3)
VARIANTS = {
    "paper": TINY,
    "sum": replace(TINY, fusion="sum"),
    "product": replace(TINY, fusion="product"),
    "-CF": replace(TINY, context_fusion=False),
    "-MAF": replace(TINY, attention_flow=False),
    "-CF -MAF": replace(TINY, context_fusion=False, attention_flow=False),
}
FUSIONS = {
    "concat": (lambda a, b: torch.cat([a, b]), 0.0),
    "sum": (torch.add, 0.0),
    "product": (torch.mul, 1.0),
}


def network_of(sizes, spread=None):
    torch.manual_seed(0)
    network = build(sizes, len(VOCABULARY)).double()
    for parameter in network.parameters() if spread else ():
        torch.nn.init.normal_(parameter, std=spread)
    return network


def prepare(batch, sizes):
    examples = [RankingExample([*map(" ".join, c)], [*map(" ".join, r)]) for c, r in batch]
    dataset = RankingDataset.of(examples, sizes.max_turns)
    return Table.of(dataset.utterances, VOCABULARY, CPU), dataset


def scores_of(network, batch):
    return score(network, *prepare(batch, network.settings))


def gru(module, inputs):
    """Equation 1, with torch's order of reset gate and product, and its sense of z."""
    state, states = torch.zeros(module.hidden_size, dtype=torch.double), []
    for x in inputs:
        x_r, x_z, x_h = (module.weight_ih_l0 @ x + module.bias_ih_l0).chunk(3)
        h_r, h_z, h_h = (module.weight_hh_l0 @ state + module.bias_hh_l0).chunk(3)
        z, r = 1 - torch.sigmoid(x_z + h_z), torch.sigmoid(x_r + h_r)
        state = z * torch.tanh(x_h + r * h_h) + (1 - z) * state
        states.append(state)
    return states


def by_the_paper(net, sizes, context, response):
    """One pair's score, a word at a time, with matrices padded to their full size."""
    texts = [text[: sizes.max_words] for text in [*context[-sizes.max_turns :], response]]
    words = [[net.embedding.weight[VOCABULARY.ids[word]] for word in text] for text in texts]
    s = [gru(net.encoder, text) for text in words]

    def flow(s_j):
        join, neutral = FUSIONS[sizes.fusion]
        last = [torch.full([sizes.hidden], neutral)] * len(s_j) + s[-2]
        f = [*map(join, s_j, last[-len(s_j) :])] if sizes.context_fusion else s_j  # equation 2
        if not sizes.attention_flow:
            return f
        inputs = []
        for f_t in f:  # equation 4
            scores = [
                net.flow.attention.v(torch.tanh(net.flow.key(f_j) + net.flow.query(f_t)))
                for f_j in f
            ]
            inputs.append(torch.cat([f_t, torch.cat(scores).softmax(0) @ torch.stack(f)]))
        return gru(net.flow.gru, inputs)  # equation 3

    p = [flow(s_j) for s_j in s]
    matches, size, convolution = [], sizes.window, net.matching.convolution
    for u, p_u in zip(words[:-1], p[:-1], strict=True):
        matrices = torch.zeros(2, sizes.max_words, sizes.max_words, dtype=torch.double)
        for i in range(len(u)):
            for j in range(len(words[-1])):
                matrices[0, i, j] = u[i] @ words[-1][j]  # equation 5
                matrices[1, i, j] = p_u[i] @ net.bilinear @ p[-1][j]  # equation 6
        pooled = []
        for matrix in matrices:
            for kernel, bias in zip(convolution.weight[:, 0], convolution.bias, strict=True):
                windows = matrix.unfold(0, size, 1).unfold(1, size, 1)
                convolved = torch.relu((windows * kernel).sum((2, 3)) + bias)  # equation 7
                cells = convolved.unfold(0, size, size).unfold(1, size, size)
                pooled.append(cells.amax((2, 3)).flatten())  # equation 8
        matches.append(torch.tanh(net.matching.projection(torch.cat(pooled))))  # equation 9

    last = net.aggregation
    if not sizes.context_fusion:
        blanks = [torch.zeros(sizes.matching)] * (sizes.max_turns - len(matches))
        return net.output(torch.tanh(last.layer(torch.cat(matches[::-1] + blanks)))).item()
    h = gru(last.gru, matches)  # equation 10
    t = [
        last.attention.v(torch.tanh(last.turn(p[i][-1]) + last.match(h[i]))) for i in range(len(h))
    ]
    return net.output(torch.cat(t).softmax(0) @ torch.stack(h)).item()  # equations 11 and 12


def by_the_second_paper(net, sizes, context, response):
    def last_state(ids):
        return net.lstm(net.embedding.weight[ids] * sizes.embedding**0.5)[0][-1]

    turns = [[*VOCABULARY.encode(turn), PADDING] for turn in context[-sizes.max_turns :]]
    c = last_state([word for turn in turns for word in turn][-sizes.max_words :])
    r = last_state([*VOCABULARY.encode(response)][: sizes.max_words])
    return (c @ net.bilinear @ r + net.bias).item()


utterances = st.lists(st.sampled_from(WORDS), min_size=1, max_size=14)
ranking_examples = st.tuples(
    st.lists(utterances, min_size=1, max_size=4), st.lists(utterances, min_size=2, max_size=2)
)


@pytest.mark.parametrize("sizes", [*VARIANTS.values(), DUAL], ids=[*VARIANTS, "dual encoder"])
@settings(max_examples=15)
@given(batch=st.lists(ranking_examples, min_size=1, max_size=3))
def test_it_matches_the_papers_equations(sizes, batch):
    network = network_of(sizes, spread=0.4)
    slowly = by_the_second_paper if sizes is DUAL else by_the_paper
    expected = [[slowly(network, sizes, c, r) for r in rivals] for c, rivals in batch]
    assert scores_of(network, batch) == pytest.approx(np.array(expected))


def test_it_matches_them_at_the_papers_sizes():
    network, long = network_of(DUASettings()), (WORDS * 3)[:50]
    context, responses = [long, *[WORDS[3:6]] * 8, WORDS[7:9]], [long, WORDS[:1]]
    expected = [by_the_paper(network, DUASettings(), context, r) for r in responses]
    assert scores_of(network, [(context, responses)])[0] == pytest.approx(expected)


def random_batch(size, seed):
    random = np.random.default_rng(seed)

    def texts(count):
        return [random.choice(WORDS, random.geometric(0.1)).tolist() for _ in range(count)]

    return [(texts(random.integers(1, 5)), texts(2)) for _ in range(size)]


@pytest.mark.parametrize("sizes", [replace(TINY, max_words=40), DUAL])
def test_a_score_depends_on_neither_padding_nor_the_batch(sizes):
    network, batch = network_of(sizes, spread=0.4), random_batch(60, 0)
    alone = [[scores_of(network, [(c, [r])]).item() for r in rivals] for c, rivals in batch]
    assert scores_of(network, batch) == pytest.approx(np.array(alone))


@pytest.mark.parametrize("sizes", [replace(TINY, max_words=40), DUAL])
def test_one_shape_serves_many_batches(sizes):
    network = network_of(sizes, spread=0.4)
    table, dataset = prepare(random_batch(120, 1), sizes)
    rows = np.arange(120).reshape(6, 20)
    contexts, candidates = recent_turns(dataset, sizes)[rows], dataset.candidates[rows]
    shape = network.shape(table.host_lengths[contexts], table.host_lengths[candidates])
    pairs = zip(torch.tensor(contexts), torch.tensor(candidates), strict=True)
    scores = torch.cat([network(table, *pair, shape) for pair in pairs]).detach()
    assert scores == pytest.approx(score(network, table, dataset))


def test_one_long_turn_does_not_pad_the_rest():
    turns, responses = np.full((1, 100, 5), 7), np.full((1, 100, 2), 7)
    turns[0, 0, 0] = 200
    assert Shape.of(turns, responses, DUASettings(), "cpu").utterances == ((16, 50), (684, 8))
