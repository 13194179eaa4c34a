"""Builds a shortlist from a bot's answers and examples."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_dua.context.discovery import discover
from rasa_dua.context.replies import Replies, cue_of, learn_replies
from rasa_dua.context.topics import Topics
from rasa_dua.context.verbatim import Verbatim, unambiguous, verbatim_form
from rasa_dua.dialogue import Answer, Example
from rasa_dua.encoder.runtime import Encoder
from rasa_dua.scorers.base import Lessons
from rasa_dua.selection.reader import Exam, Fit, Reader
from rasa_dua.selection.shortlist import Shortlist
from rasa_dua.text import normalise, words

Pairs = list[tuple[str, int]]


def teach(
    answers: Sequence[Answer],
    examples: Sequence[Example],
    fits: Sequence[Fit],
    encoder: Encoder | None,
    seed: int,
) -> tuple[Shortlist, Exam]:
    index = {answer.key: position for position, answer in enumerate(answers)}
    verbatim = Verbatim(
        unambiguous([(e.text, e.key) for e in examples if not e.context and not e.from_story]),
        unambiguous([(text, answer.key) for answer in answers for text in answer.texts]),
    )
    asked = [(normalise(e.text), index[e.key]) for e in examples if not e.context]
    said = [[normalise(text) for text in answer.wordings] for answer in answers]

    def fit(topics: Topics, pairs: Pairs, classes: int) -> tuple[Reader, Exam]:
        responses: list[list[str]] = [[] for _ in range(classes)]
        for topic, texts in zip(topics.topic_of, said, strict=True):
            responses[topic] += map(topics.names.cut, texts)
        return Reader.fit(Lessons.of(pairs, responses, encoder, seed), fits)

    # A text listed under several answers ("how much is it?") says nothing of their subjects.
    questions: list[list[str]] = [[] for _ in answers]
    single = unambiguous([(e.text, e.key) for e in examples if not e.context])
    for text, answer in asked:
        if verbatim_form(text) in single:
            questions[answer].append(text)
    in_context = [replace(e, context=verbatim.complete(e.context)) for e in examples if e.context]
    follow_ups = [
        (index[cue], normalise(example.text), index[example.key])
        for example in in_context
        if (cue := cue_of(example.context)) in index
    ]
    about = [texts or wordings for texts, wordings in zip(questions, said, strict=True)]
    topics = discover(list(index), about, follow_ups, encoder)
    pairs = [(topics.names.cut(text), int(topics.topic_of[answer])) for text, answer in asked]

    replies = Replies(topics.count + bool(topics.answers_on))
    if in_context:
        reader, _ = fit(topics, pairs, topics.count)
        evidence = reader.read([topics.names.cut(normalise(e.text)) for e in in_context])
        readings = reader.calibration.probabilities(evidence)
        replies, more = learn_replies(
            in_context, pairs, readings, evidence.closeness, topics, index, encoder
        )
        pairs += more
    if topics.answers_on:
        pairs.append(("", topics.count))  # a name and nothing else
    reader, exam = fit(topics, pairs, replies.classes)

    general = set(topics.topic_of[topics.general])
    known = {word for text, label in pairs if label not in general for word in words(text)}
    return Shortlist(list(index), topics, replies, reader, sorted(known), verbatim), exam
