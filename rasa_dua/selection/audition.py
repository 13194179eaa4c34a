"""Trains DUA on a bot, and measures on held-out conversations whether it helps."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rasa_dua.dialogue import Answer, Example, Turn
from rasa_dua.neural.contests import Choice
from rasa_dua.neural.model import NeuralModel
from rasa_dua.ranks import top
from rasa_dua.scorers.base import Evidence
from rasa_dua.selection.options import Options
from rasa_dua.selection.reader import Exam, Reader
from rasa_dua.selection.rehearsal import Rehearsal
from rasa_dua.selection.reranker import CANDIDATES, Reranker, choice_of, log_of, split_scores
from rasa_dua.selection.shortlist import Shortlist
from rasa_dua.selection.tutor import train_dua
from rasa_dua.selection.verdict import weigh_dua
from rasa_dua.text import normalise

HELD_OUT_SHARE, MAX_HELD_OUT = 0.25, 300
TELLINGS = 4  # conversations made from each example in an epoch
MAX_EPOCH = 2000


@dataclass(eq=False)
class _BlindReader(Reader):
    """Reads the bot's own questions as it would if it had not been trained on them."""

    known: dict[str, Evidence]

    def read(self, strings: Sequence[str]) -> Evidence:
        return self.known.get(strings[0]) or super().read(strings)


def audition(
    shortlist: Shortlist,
    exam: Exam,
    answers: Sequence[Answer],
    examples: Sequence[Example],
    earlier: NeuralModel | None,
    options: Options,
) -> tuple[Reranker | None, str]:
    topics, chance = shortlist.topics, random.Random(options.random_seed)
    rehearsal = Rehearsal(shortlist, answers, examples, options.random_seed)
    reader, (scores, closeness) = shortlist.reader, exam.fused
    known = {text: Evidence(scores[[i]], closeness[[i]]) for i, text in enumerate(exam.texts)}
    blind = replace(
        shortlist,
        verbatim=replace(shortlist.verbatim, questions={}),
        reader=_BlindReader(
            reader.encoder, reader.scorers, reader.weights, reader.calibration, known
        ),
    )
    responses = [
        f"{subject or ''} {answer.wordings[0]}"
        for answer, subject in zip(answers, topics.subject_of, strict=True)
    ]

    def tell(examples: Sequence[Example]) -> tuple[list[Choice], np.ndarray, np.ndarray]:
        """Conversations; their candidates, the right one first; and the shortlist's view."""
        choices, rows, confidences = [], [], []
        for example in map(rehearsal.stage, examples):
            ranked = blind.rank(normalise(example.text), example.context)
            right = shortlist.index[example.key]
            rivals = [a for a in top(ranked, CANDIDATES) if a != right]
            rows.append(row := np.array([right, *rivals][:CANDIDATES]))
            choices.append(
                choice_of((*example.context, Turn("user", example.text)), row, responses)
            )
            confidences.append(ranked[row])
        return choices, np.array(rows), np.array(confidences)

    size = min(int(len(exam.texts) * HELD_OUT_SHARE), MAX_HELD_OUT)
    hidden = set(chance.sample(exam.texts, size))
    taught, held_out = list[Example](), list[Example]()
    for example in examples:
        is_hidden = not example.context and topics.names.cut(normalise(example.text)) in hidden
        (held_out if is_hidden else taught).append(example)
    if not held_out and options.dua is not True:
        return None, "not used, as there are too few examples to hold some out"
    choices, rows, confidences = tell((held_out or taught) * TELLINGS)

    texts = [*responses, *(t for e in examples for t in (e.text, *(c.text for c in e.context)))]
    model = train_dua(
        lambda: tell(chance.choices(taught, k=min(len(taught) * TELLINGS, MAX_EPOCH)))[0],
        choices,
        documents=[texts],
        min_uses=1,
        encoder=reader.encoder,
        earlier=earlier,
        options=options,
    )

    opinions = split_scores(model.opinion(choices), topics.topic_of[rows])
    verdict = weigh_dua(opinions, log_of(confidences), options, TELLINGS)
    reranker = Reranker(model, verdict.weights, responses, topics.topic_of)
    return reranker if verdict.in_use else None, verdict.summary
