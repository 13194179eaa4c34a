"""These need torch and no Rasa, so they also run on a GPU machine."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from rasa_dua import storage
from rasa_dua.dua.batch import Batch, Contest
from rasa_dua.dua.choice import Choice
from rasa_dua.dua.devices import pick_device
from rasa_dua.dua.network import DUA
from rasa_dua.dua.settings import Sizes
from rasa_dua.dua.training import train_dua
from rasa_dua.dua.vocabulary import Vocabulary
from rasa_dua.errors import DUAError

CPU = torch.device("cpu")
TINY = Sizes(embedding=6, hidden=5, filters=2, matching=4, max_words=12, max_turns=3)
needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


def network_of(sizes, spread=None):
    torch.manual_seed(0)
    network = DUA(20, sizes).double()
    for parameter in network.parameters() if spread else ():
        torch.nn.init.normal_(parameter, std=spread)
    return network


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
    words = [[net.embedding.weight[word] for word in text] for text in texts]
    s = [gru(net.encoder, text) for text in words]

    def flow(s_j):
        last = [torch.zeros(sizes.hidden)] * len(s_j) + s[-2]
        f = [torch.cat(pair) for pair in zip(s_j, last[-len(s_j) :], strict=True)]  # equation 2
        inputs = []
        for f_t in f:  # equation 4
            scores = [net.flow.v(torch.tanh(net.flow.key(f_j) + net.flow.query(f_t))) for f_j in f]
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
    h = gru(last.gru, matches)  # equation 10
    t = [last.v(torch.tanh(last.turn(p[i][-1]) + last.match(h[i]))) for i in range(len(h))]
    return net.output(torch.cat(t).softmax(0) @ torch.stack(h)).item()  # equations 11 and 12


utterances = st.lists(st.integers(1, 19), min_size=1, max_size=14).map(tuple)
contests = st.builds(
    Contest,
    st.lists(utterances, min_size=1, max_size=4),
    st.lists(utterances, min_size=2, max_size=2),
)


@given(st.lists(contests, min_size=1, max_size=3))
def test_it_matches_the_papers_equations(batch):
    network = network_of(TINY, spread=0.4)
    expected = [[by_the_paper(network, TINY, c, r) for r in rivals] for c, rivals in batch]
    assert network(Batch.of(batch, TINY, CPU)).detach() == pytest.approx(np.array(expected))


def test_it_matches_them_at_the_papers_sizes():
    network, long = network_of(Sizes()), tuple(1 + i % 19 for i in range(50))
    context = [long, *[(3, 4, 5)] * 8, (7, 8)]
    scores = network(Batch.of([Contest(context, [long, (2,)])], Sizes(), CPU))[0].tolist()
    assert scores == pytest.approx(
        [by_the_paper(network, Sizes(), context, r) for r in (long, (2,))]
    )


@given(contests, st.lists(contests, min_size=1, max_size=4))
def test_a_score_depends_on_neither_padding_nor_the_batch(contest, others):
    network = network_of(TINY, spread=0.4)
    alone = network(Batch.of([Contest(contest.context, contest.candidates[:1])], TINY, CPU))
    among = network(Batch.of([*others, contest], TINY, CPU))
    assert among[-1, 0].item() == pytest.approx(alone.item())


def test_a_batch_holds_each_utterance_once_and_pads_to_its_bucket():
    contest = Contest([(1, 2), (3,)], [(1, 2), (4, 5, 6, 7, 8)])
    assert Batch.of([contest] * 9, Sizes(), CPU).words.shape == (3, 8)


def recall_task(names, size, seed):
    """The right response repeats a name from two turns back."""
    random = np.random.default_rng(seed)
    pairs = (random.choice(names, 2, replace=False) for _ in range(size))
    return [Choice([f"about {a}", "sure", "price"], [f"{a} costs", f"{b} costs"]) for a, b in pairs]


def train_on_recall(device, epochs):
    names = [f"name{i}" for i in range(30)]
    return train_dua(
        lambda: recall_task(names, 1500, 0),
        recall_task(names, 50, 1),
        *Vocabulary.learn([[*names, "about sure price costs"]], 32, None),
        sizes=replace(TINY, embedding=32, filters=4, matching=8),
        epochs=epochs,
        device=device,
        seed=0,
    )


def test_it_learns_to_match_words_that_it_never_saw():
    scores = train_on_recall("cpu", 6).score(recall_task([f"new{i}" for i in range(30)], 100, 2))
    assert np.mean(scores[:, 0] > scores[:, 1]) > 0.9


def test_a_seed_gives_one_model_and_a_gpu_model_opens_anywhere(tmp_path):
    storage.save(replace(train_on_recall("cpu", 1), device="cuda:63"), tmp_path)
    task = recall_task(["name1", "name2", "name3"], 5, 2)
    assert (storage.load(tmp_path).score(task) == train_on_recall("cpu", 1).score(task)).all()


def test_a_missing_gpu_is_an_error_when_training():
    with pytest.raises(DUAError, match="device: auto"):
        pick_device("cuda:63")


@needs_cuda
def test_a_model_trained_on_a_gpu_scores_the_same_on_a_cpu(tmp_path):
    assert pick_device("auto").type == "cuda"
    model, task = train_on_recall("auto", 2), recall_task(["name1", "name2", "name3"], 20, 2)
    storage.save(replace(model, device="cpu"), tmp_path)
    assert storage.load(tmp_path).score(task) == pytest.approx(model.score(task), abs=2e-2)
