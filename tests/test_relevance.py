from dataclasses import replace
from itertools import product
from math import log, prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_dua.scorers import relevance
from rasa_dua.scorers.base import Texts, TrainingSet
from rasa_dua.scorers.counts import count
from rasa_dua.scorers.relevance import RelevanceScorer
from tests import shop


def divergences(question, questions, answers, pairs, lambda_q, lambda_a):
    """Equations 1 to 3, as the paper writes them."""

    def p(word, text, corpus, weight):
        background = sum(s.count(word) for s in corpus) / sum(map(len, corpus))
        return weight * text.count(word) / len(text) + (1 - weight) * background

    def relevance(word):
        products = [prod(p(v, q, questions, lambda_q) for v in question) for q, _ in pairs]
        weighted = [p(word, a, answers, lambda_a) for _, a in pairs]
        return np.dot(weighted, products) / sum(products)

    model = {word: relevance(word) for answer in answers for word in answer}
    return np.array(
        [sum(r * log(r / p(w, a, answers, lambda_a)) for w, r in model.items()) for a in answers]
    )


def sentences(letters):
    return st.lists(st.sampled_from(letters), min_size=1, max_size=5).map(" ".join)


@given(
    st.lists(st.tuples(sentences("bcdfg"), st.integers(0, 2)), min_size=1, max_size=8),
    st.lists(sentences("vwxz"), min_size=3, max_size=3),
    st.floats(0.05, 0.95),
    st.floats(0.05, 0.95),
    st.data(),
)
def test_it_matches_the_papers_equations(training, responses, lambda_q, lambda_a, data):
    training_set = TrainingSet.of(training, [[text] for text in responses])
    scorer, _ = RelevanceScorer.fit(training_set)
    model = replace(
        scorer.model,
        questions=replace(scorer.model.questions, smoothing=lambda_q),
        answers=replace(scorer.model.answers, smoothing=lambda_a),
    )
    question = data.draw(sentences(list(scorer.vocabulary))).split()
    questions = training_set.texts.words
    answers = [[*text.split(), f"#{i}"] for i, text in enumerate(responses)]
    pairs = [
        (questions[q], answers[a]) for q, a in zip(*training_set.labels.nonzero(), strict=True)
    ]

    expected = -divergences(question, questions, answers, pairs, lambda_q, lambda_a)
    actual = model.similarity(model.answer_frequencies(count([question], scorer.vocabulary)))[0]
    assert actual - actual[0] == pytest.approx(expected - expected[0], abs=1e-3)


@pytest.fixture(scope="module")
def model():
    pairs = [(text.lower(), i) for i, (_, texts) in enumerate(shop.BANK.values()) for text in texts]
    return RelevanceScorer.fit(TrainingSet.of(pairs, [a.wordings for a in shop.answers()]))[0]


def test_a_score_does_not_depend_on_the_batch(model):
    alone = model.score(Texts(["price of pecans"])).scores[0]
    among = model.score(Texts(["hello " * 50, "price of pecans", ""])).scores[1]
    assert among == pytest.approx(alone, abs=1e-5)


def test_a_long_question_does_not_underflow(model):
    scores = model.score(Texts(["i want a refund " * 300])).scores[0]
    assert np.isfinite(scores).all()
    assert list(shop.BANK)[scores.argmax()] == "faq/returns"


def test_a_question_may_have_several_right_answers():
    pairs = [("tell me a joke", 0), ("tell me a joke", 1), ("when do you open", 2)]
    model, _ = RelevanceScorer.fit(
        TrainingSet.of(pairs, [["knock knock"], ["pun pun"], ["at nine"]])
    )
    first, second, wrong = model.score(Texts(["a joke"])).scores[0]
    assert min(first, second) > wrong


def test_the_lambdas_are_the_best_on_held_out_questions(monkeypatch):
    random = np.random.default_rng(0)
    pairs = [
        (" ".join(f"w{n}" for n in random.integers(3 * label, 3 * label + 20, 6)), label)
        for label in [*range(8)] * 8
    ]
    training_set = TrainingSet.of(pairs, [[f"a{i} a{i // 2} " + "pad " * i] for i in range(8)])

    def accuracy():
        _, held_out = RelevanceScorer.fit(training_set)
        return np.mean(held_out.scores.argmax(1) == training_set.right.argmax(1))

    tuned, fixed = accuracy(), []
    for question, answer in product(relevance.QUESTION_LAMBDAS, relevance.ANSWER_LAMBDAS):
        monkeypatch.setattr(relevance, "QUESTION_LAMBDAS", [question])
        monkeypatch.setattr(relevance, "ANSWER_LAMBDAS", [answer])
        fixed.append(accuracy())
    assert min(fixed) < max(fixed) == tuned < 1
