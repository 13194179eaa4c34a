"""Trains DUA on a bot, and measures on held-out conversations whether it helps."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rasa_dua.data.datasets import RankingExample
from rasa_dua.dialogue import Answer, Example, Turn
from rasa_dua.neural.model import NeuralModel
from rasa_dua.numeric import top
from rasa_dua.ranking.ensemble import ScorerEnsemble, ValidationResults
from rasa_dua.ranking.options import Options
from rasa_dua.ranking.reranker import CANDIDATES, Reranker, log_of, ranking_example, split_scores
from rasa_dua.ranking.trainer import train_dua
from rasa_dua.ranking.validation import weigh_dua
from rasa_dua.scorers.base import Evidence
from rasa_dua.selection.rehearsal import Rehearsal
from rasa_dua.selection.shortlist import Shortlist
from rasa_dua.text import normalise

HELD_OUT_SHARE, MAX_HELD_OUT = 0.25, 300
TELLINGS = 4  # conversations made from each example in an epoch
MAX_EPOCH = 2000


@dataclass(eq=False)
class _BlindReader(ScorerEnsemble):
    """Reads the bot's own questions as it would if it had not been trained on them."""

    known: dict[str, Evidence]

    def score(self, strings: Sequence[str]) -> Evidence:
        return self.known.get(strings[0]) or super().score(strings)


def train_reranker(
    shortlist: Shortlist,
    validation: ValidationResults,
    answers: Sequence[Answer],
    examples: Sequence[Example],
    earlier: NeuralModel | None,
    options: Options,
) -> tuple[Reranker | None, str]:
    topics, rng = shortlist.topics, random.Random(options.random_seed)
    rehearsal = Rehearsal(shortlist, answers, examples, options.random_seed)
    ensemble, (scores, closeness) = shortlist.ensemble, validation.fused
    known = {text: Evidence(scores[[i]], closeness[[i]]) for i, text in enumerate(validation.texts)}
    blind = replace(
        shortlist,
        verbatim=replace(shortlist.verbatim, questions={}),
        ensemble=_BlindReader(
            ensemble.encoder, ensemble.scorers, ensemble.weights, ensemble.calibration, known
        ),
    )
    responses = [
        f"{subject or ''} {answer.wordings[0]}"
        for answer, subject in zip(answers, topics.subject_of, strict=True)
    ]

    def tell(examples: Sequence[Example]) -> tuple[list[RankingExample], np.ndarray, np.ndarray]:
        """Conversations; their candidates, the right one first; and the shortlist's view."""
        choices, rows, confidences = [], [], []
        for example in map(rehearsal.stage, examples):
            ranked = blind.rank(normalise(example.text), example.context)
            right = shortlist.index[example.key]
            rivals = [a for a in top(ranked, CANDIDATES) if a != right]
            rows.append(row := np.array([right, *rivals][:CANDIDATES]))
            choices.append(
                ranking_example((*example.context, Turn("user", example.text)), row, responses)
            )
            confidences.append(ranked[row])
        return choices, np.array(rows), np.array(confidences)

    size = min(int(len(validation.texts) * HELD_OUT_SHARE), MAX_HELD_OUT)
    hidden = set(rng.sample(validation.texts, size))
    taught, held_out = list[Example](), list[Example]()
    for example in examples:
        is_hidden = not example.context and topics.names.cut(normalise(example.text)) in hidden
        (held_out if is_hidden else taught).append(example)
    if not held_out and options.dua is not True:
        return None, "not used, as there are too few examples to hold some out"
    choices, rows, confidences = tell((held_out or taught) * TELLINGS)

    texts = [*responses, *(t for e in examples for t in (e.text, *(c.text for c in e.context)))]
    model = train_dua(
        lambda: tell(rng.choices(taught, k=min(len(taught) * TELLINGS, MAX_EPOCH)))[0],
        choices,
        documents=[texts],
        min_uses=1,
        encoder=ensemble.encoder,
        earlier=earlier,
        options=options,
    )

    opinions = split_scores(model.score_examples(choices), topics.topic_of[rows])
    outcome = weigh_dua(opinions, log_of(confidences), options, TELLINGS)
    reranker = Reranker(model, outcome.weights, responses, topics.topic_of)
    return reranker if outcome.in_use else None, outcome.summary
