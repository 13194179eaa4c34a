"""Trains DUA to rerank a selector's best answers, on the bot's stories."""

import random
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from rasa_dua.data.bank import REFUSALS
from rasa_dua.data.datasets import RankingExample
from rasa_dua.dialogue import Answer, Conversation, Example, Turn
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.neural.model import NeuralModel
from rasa_dua.numeric import top
from rasa_dua.ranking.options import Options
from rasa_dua.ranking.reranker import Reranker, ranking_example
from rasa_dua.ranking.trainer import RerankerData, fit_reranker, reason_to_skip
from rasa_dua.ranking.validation import ValidationSet, split_stories

Rank = Callable[[str, Conversation], np.ndarray]  # a message and its history to confidences

DEPTH = 4
MIN_SHARE = 0.6  # that DUA's pick needs, or the first stage's order stands
MAX_TURNS, MAX_QUESTIONS = 5000, 500  # trained on: with a history, and without one


def response_texts(answers: Sequence[Answer]) -> list[str]:
    """How each answer reads to DUA: the `responses` to give `Reranker.rerank`."""
    return [answer.wordings[0] for answer in answers]


def train_reranker(
    answers: Sequence[Answer],
    examples: Sequence[Example],
    ranker_for: Callable[[Sequence[Example]], Rank],
    options: Options,
    encoder: Encoder | None = None,
    earlier: NeuralModel | None = None,
) -> tuple[Reranker | None, str]:
    """The reranker if it is to be used, and the report's line.

    `ranker_for` fits a first stage on some examples. It is called once at most, without the
    held-out stories. `earlier` is a DUA to go on from.
    """
    rng = random.Random(options.random_seed)
    stories = sorted({_story_of(example) for example in examples if example.context})
    dev, test = split_stories(stories, rng)
    if options.dua is not False and (len(answers) < 2 or not examples):
        return None, "not used, as it needs examples and two answers or more"
    if options.dua == "auto" and not stories:
        return None, "not used, as there are no conversations to learn from"
    if reason := reason_to_skip(options, bool(test)):
        return None, reason

    held_out = dev | test
    training = [example for example in examples if _story_of(example) not in held_out]
    rank, responses = ranker_for(training), response_texts(answers)
    index = {answer.key: position for position, answer in enumerate(answers)}
    thresholds = np.array([np.inf if key in REFUSALS else options.threshold for key in index])

    def with_candidates(example: Example, candidates: np.ndarray) -> RankingExample:
        conversation = (*example.context, Turn("user", example.text))
        return ranking_example(conversation, candidates, responses)

    def with_rivals(example: Example) -> RankingExample:
        right, best = index[example.key], top(rank(example.text, example.context), DEPTH)
        return with_candidates(example, np.array([right, *best[best != right]][:DEPTH]))

    def validation_set(some: set[str]) -> ValidationSet | None:
        turns = [example for example in examples if example.context and _story_of(example) in some]
        if not turns:
            return None
        confidences = np.array([rank(turn.text, turn.context) for turn in turns])
        best = np.array([top(row, DEPTH) for row in confidences])
        return ValidationSet.of(
            [*map(with_candidates, turns, best)],
            np.take_along_axis(confidences, best, 1),
            best == np.array([[index[turn.key]] for turn in turns]),
            thresholds[best],
        )

    turns, questions = [e for e in training if e.context], [e for e in training if not e.context]
    sample = rng.sample(turns, min(len(turns), MAX_TURNS))
    sample += rng.sample(questions, min(len(questions), MAX_QUESTIONS))
    epoch = cache(lambda: [*map(with_rivals, sample)])  # it is not needed if DUA is not tried
    texts = [*responses, *(t for e in training for t in (e.text, *(c.text for c in e.context)))]
    data = RerankerData(epoch, [texts], 1, validation_set(dev), validation_set(test))
    return fit_reranker(data, options, encoder, earlier, DEPTH, MIN_SHARE)


def _story_of(example: Example) -> str:
    """NLU examples that give one context count as one story."""
    return example.story or repr(example.context)
