import random
import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.items.data import composed, grammar
from rasa_dua.items.labelling import LabelledTurn, distinctive_values, label_log
from rasa_dua.items.masking import ItemMention, ItemTurn, masked
from rasa_dua.items.resolver import WEIGHTS, ItemResolver, candidates, latest_name
from rasa_dua.items.training import fine_tune
from rasa_dua.persistence import storage
from rasa_dua.ranking.options import Options

NAMES = ("Atlas", "Birch", "Cedar", "Delta", "Ember")
OPTIONS = Options(device="cpu")


def chat(*lines):
    def mentions(text):
        return [
            ItemMention(*m.span(), NAMES.index(m[0])) for m in re.finditer("|".join(NAMES), text)
        ]

    turns = (line.split(": ", 1) for line in lines)
    return [ItemTurn(speaker, text, mentions(text)) for speaker, text in turns]


def pick(resolver, conversation):
    shares = resolver.resolve(conversation).probabilities
    return NAMES[max(shares, key=shares.get)]


@pytest.fixture(scope="module")
def english():
    return ItemResolver.shipped("en")


def test_the_rule_shares_evenly_within_the_latest_turn_that_names_any():
    conversation = chat("user: Cedar?", "bot: Atlas or Birch", "user: price?")
    assert latest_name(conversation) == ({1: 0.5, 0: 0.5, 2: 0}, False)
    assert candidates(chat(f"bot: {', '.join(NAMES)}, Birch")) == [1, 4, 3, 2]


def test_dua_does_not_run_without_a_choice(english):
    assert english.resolve(chat("user: price?")) == ({}, False)
    assert english.resolve(chat("bot: Try the Birch.", "user: price?")) == ({1: 1}, False)


def test_the_rule_stands_if_the_network_fails(english):
    weights = english.model.weights | {"output.bias": np.array([np.nan])}
    broken = replace(english, model=replace(english.model, weights=weights))
    conversation = chat("bot: Atlas or Birch", "user: the first")
    assert broken.resolve(conversation) == latest_name(conversation)


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["bot: I recommend the {0} over the {1}.", "user: How much is it?"]),
        ("en", ["bot: The {0} is in stock, but the {1} is sold out.", "user: How much is it?"]),
        ("en", ["bot: We have the {0} and the {1}.", "user: How much is the first one?"]),
        ("en", ["user: not the {1}, how much is the {0}"]),
        ("en-GB", ["user: Is the {1} big?", "bot: Yes.", "user: And the {0}?", "user: Price?"]),
        ("zh", ["bot: 推荐{0}，{1}已经卖完了。", "user: 多少钱？"]),
        ("zh_CN", ["bot: 我们有{1}和{0}。", "user: 第二个多少钱？"]),
    ],
)
def test_the_shipped_weights_choose_whatever_the_names(language, lines):
    resolver = ItemResolver.shipped(language)
    for names in (NAMES[:2], NAMES[::-1]):
        conversation = chat(*(line.format(*names) for line in lines))
        assert pick(resolver, conversation) == names[0]
        assert resolver.resolve(conversation).by_dua


@pytest.fixture(scope="module")
def networks(english):
    """In torch, from the shipped graph, and from a new one."""
    return replace(english.model, graph=None), english.model, english.model.exported()


@given(st.integers(0, 10_000))
def test_the_graph_scores_as_torch_does(networks, seed):
    examples = networks[0].examples(composed(grammar("en"), random.Random(seed)).conversation)
    expected, *found = (network.score_examples(examples) for network in networks)
    assert all(np.allclose(scores, expected, atol=1e-3) for scores in found)


def test_the_shipped_weights_are_small_and_for_two_languages():
    assert all(path.stat().st_size < 1_500_000 for path in WEIGHTS.glob("resolver_*"))
    assert ItemResolver.shipped("fr") is None


def test_names_outlast_long_turns_and_long_asides(english):
    model, long = english.model, "very " * 150
    conversation = chat(f"bot: {long} Atlas, not Birch {long}", *["user: ok"] * 30)
    turns = masked(conversation, 0, model.vocabulary.ids, model.settings)
    assert "<this> , not <other>" in turns[0]
    assert (len(turns), len(turns[0].split())) == (6, model.settings.max_words)


def test_an_ambiguous_name_is_each_of_its_items(english):
    turn = ItemTurn("user", "Nova?", [ItemMention(0, 4, 7), ItemMention(0, 4, 8)])
    assert english.resolve([turn]).probabilities == pytest.approx({7: 0.5, 8: 0.5})


def test_a_reply_with_one_named_items_value_labels_the_question():
    columns = {"price": ["£40", "£140", "", "£7", "£9"], "stock": ["yes", "no", "yes", "no", "no"]}
    log = chat(
        *("user: Atlas, Birch or Cedar?", "bot: £40 and £140."),
        *("user: The second again?", "bot: Yes, it is £140."),
        *("user: Delivery?", "bot: £7."),
    )
    [label] = label_log(log, distinctive_values(columns))
    assert (label.conversation, label.item, label.column) == (log[:3], 1, "price")


def test_fine_tuning_learns_a_bots_ways_and_keeps_none_of_its_words(english, tmp_path):
    def story(number):
        first, second = random.Random(number).sample(NAMES, 2)
        lines = f"bot: The {first} goes with the {second}.", f"user: zyxwv 5550{number} price"
        return chat(*lines), first, second

    # Each story is labelled with the item that the shipped weights do not pick.
    turns = [
        LabelledTurn(c, NAMES.index(b if pick(english, c) == a else a), str(number))
        for number, (c, a, b) in enumerate(map(story, range(200)))
    ]
    tuned, summary = fine_tune(english, turns, OPTIONS)
    assert summary.startswith("fine-tuned")
    storage.write(tuned, tmp_path / "model")
    loaded = storage.read(tmp_path / "model", "")
    assert pick(loaded, turns[0].conversation) == NAMES[turns[0].item]
    assert loaded.model.vocabulary.ids == english.model.vocabulary.ids
    assert np.array_equal(*(r.model.weights["embedding.weight"] for r in (loaded, english)))


@pytest.mark.parametrize(("stories", "reason"), [(10, "under 40"), (60, "not clearly help")])
def test_fine_tuning_is_dropped_unless_it_clearly_helps(english, stories, reason):
    rng = random.Random(0)
    turns = [composed(grammar("en"), rng) for _ in range(stories)]
    kept, summary = fine_tune(english, turns, replace(OPTIONS, epochs=2))
    assert kept is english and reason in summary
