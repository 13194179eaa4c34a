"""The split, the gate that keeps or drops DUA, and the decision to answer."""

import random
import subprocess
import sys

import numpy as np
import pytest

from rasa_dua.data.bank import Fallback
from rasa_dua.data.corpora import Corpus, Entry
from rasa_dua.data.datasets import RankingExample
from rasa_dua.dialogue import Answer, Example, Turn
from rasa_dua.ranking.decision import decide
from rasa_dua.ranking.options import Options
from rasa_dua.ranking.reranker import Reranker
from rasa_dua.ranking.validation import (
    MIN_STORIES,
    ValidationSet,
    gate,
    has_room_to_gain,
    split_stories,
    validate,
)
from rasa_dua.tasks.faq.reranking import response_texts, train_reranker

FIRST, SECOND, UNSURE = [0.8, 0.1], [0.1, 0.8], [0.4, 0.5]
# Confidences before and after DUA, and which candidates are right.
TURNS = {
    "same": (FIRST, FIRST, [True, False]),
    "mended": (SECOND, FIRST, [True, False]),
    "broken": (FIRST, SECOND, [True, False]),
    "rescued": (UNSURE, FIRST, [True, False]),
    "misled": (UNSURE, SECOND, [True, False]),
    "invented": (UNSURE, FIRST, [False, False]),
}


def turns_of(thresholds=0.6, **counts):
    rows = [TURNS[kind] for kind, count in counts.items() for _ in range(count)]
    before, after, right = zip(*rows, strict=True)
    examples = [RankingExample(["hi"], ["a", "b"])] * len(rows)
    return ValidationSet.of(examples, before, right, thresholds), np.log(after)


@pytest.mark.parametrize(
    ("counts", "keep"),
    [
        ({"same": 50}, False),
        ({"same": 50, "mended": 10}, True),
        ({"same": 50, "rescued": 10}, True),
        ({"same": 5, "mended": 3}, False),  # could be chance
        ({"mended": 12, "broken": 8}, False),
        ({"same": 2000, "mended": 10}, False),  # under a point
        ({"mended": 30, "rescued": 2, "misled": 2}, True),
        ({"mended": 30, "rescued": 2, "misled": 3}, False),
        ({"mended": 30, "rescued": 2, "invented": 3}, False),
    ],
)
def test_the_gate(counts, keep):
    assert gate(*turns_of(**counts)).keep is keep


def test_dua_is_tried_only_where_it_could_pass():
    assert has_room_to_gain(turns_of(same=50, rescued=5, misled=5)[0])
    assert not has_room_to_gain(turns_of(same=50, mended=3)[0])


def test_a_candidate_that_stands_for_a_refusal_is_no_answer():
    test, logits = turns_of([np.inf, 0.6], mended=10)
    assert [each.mean() for each in test.outcomes(logits)] == [0, 1]
    assert gate(test, logits).keep


class PrefersTheFirst:
    def score(self, dataset):
        return (dataset.candidates == dataset.utterances.texts.index("a")) * 1.0


def test_dev_sets_the_weight_and_test_alone_decides():
    reranker = Reranker(PrefersTheFirst(), 0.0, 2)
    dev, helped, needless = (turns_of(**{kind: 40})[0] for kind in ("mended", "rescued", "same"))
    kept, _ = validate(reranker, dev, helped)
    assert kept.weight > 2
    assert validate(reranker, dev, needless)[0] is validate(reranker, dev, None)[0] is None
    assert validate(reranker, dev, needless, forced=True)[0].weight == kept.weight
    assert validate(reranker, None, None, forced=True)[0].weight > 0


def test_stories_are_split_three_ways_or_not_at_all():
    dev, test = split_stories(range(100), random.Random(0))
    assert len(dev) == len(test) == 15 and not dev & test
    assert split_stories(range(MIN_STORIES - 1), random.Random(0)) == (set(), set())


def test_a_corpus_is_halved_by_conversation():
    talks = [[Turn(("user", "bot")[i % 2], f"{name}{i}") for i in range(6)] for name in "abcd"]
    halves = Corpus.of(entry for turns in talks for entry in Entry.of_bot_turns(turns)).halves()
    names = [{half.utterances.texts[n][0] for n in half.candidates[:, 0]} for half in halves]
    assert names == [{"a", "c"}, {"b", "d"}]


ANSWERS = [Answer(f"faq/{name}", (f"{name} costs little",)) for name in ("tea", "jam", "oil")]


def stories(size):
    return [
        Example("how much?", f"faq/{name}", (Turn("user", f"{name} for w{n}"),), True, f"s{n}")
        for n, name in enumerate(random.Random(0).choices(["tea", "jam", "oil"], k=size))
    ]


def test_dua_is_kept_where_the_first_stage_cannot_tell_and_learns_from_no_held_out_story():
    examples, seen = stories(400), []

    def ranker_for(some):
        seen.extend(example.story for example in some)
        return lambda text, history: np.full(3, 0.33)

    reranker, summary = train_reranker(ANSWERS, examples, ranker_for, Options(epochs=8))
    assert summary.startswith("in use") and len(seen) == 280
    assert {f"s{w[1:]}" for w in reranker.model.vocabulary.ids if w[0] == "w"} == set(seen)
    talk = Turn("user", "jam for me"), Turn("user", "how much?")
    ranking = reranker.rerank(talk, np.full(3, 0.33), response_texts(ANSWERS))
    assert ranking.answered_by == "dua" and ranking.confidences[1] > 0.6
    assert ranking.confidences.sum() == pytest.approx(0.99)


def test_dua_true_needs_no_stories():
    examples = [Example(f"any {answer.key[4:]}?", answer.key) for answer in ANSWERS]
    options = Options(dua=True, epochs=1)
    assert train_reranker(ANSWERS, examples, lambda _: lambda *_: np.ones(3), options)[0].weight > 0


def test_too_few_stories_train_nothing():
    code = """
import sys
from tests.test_validation import *
reranker, summary = train_reranker(ANSWERS, stories(MIN_STORIES - 1), None, Options())
assert reranker is None and "too few" in summary and "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("confidences", "fallback", "answer"),
    [
        ([0.6, 0, 0], Fallback(), 0),
        ([0.5, 0, 0], Fallback(), None),
        ([0, 0.9, 0], Fallback(), None),
        ([0, 0, 0.9], Fallback(), None),
        ([0.5, 0, 0], Fallback(None), 0),
        ([0.05, 0, 0.9], Fallback(None, handles_out_of_scope=False), 0),
    ],
)
def test_the_decision(confidences, fallback, answer):
    keys = ["faq/hours", "nlu_fallback", "out_of_scope"]
    assert decide(keys, np.array(confidences), 0.6, fallback).answer == answer
