"""Builds a shortlist from a bot's answers and examples."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_dua.context.discovery import discover
from rasa_dua.context.replies import Replies, cue_of, learn_replies
from rasa_dua.context.topics import Topics
from rasa_dua.context.verbatim import Verbatim, unambiguous, verbatim_form
from rasa_dua.dialogue import Answer, Example
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.ranking.ensemble import Fit, ScorerEnsemble, ValidationResults
from rasa_dua.scorers.base import TrainingSet
from rasa_dua.selection.shortlist import Shortlist
from rasa_dua.text import normalise, words

Pairs = list[tuple[str, int]]


def fit_shortlist(
    answers: Sequence[Answer],
    examples: Sequence[Example],
    fits: Sequence[Fit],
    encoder: Encoder | None,
    seed: int,
) -> tuple[Shortlist, ValidationResults]:
    index = {answer.key: position for position, answer in enumerate(answers)}
    verbatim = Verbatim(
        unambiguous([(e.text, e.key) for e in examples if not e.context and not e.from_story]),
        unambiguous([(text, answer.key) for answer in answers for text in answer.texts]),
    )
    asked = [(normalise(e.text), index[e.key]) for e in examples if not e.context]
    said = [[normalise(text) for text in answer.wordings] for answer in answers]

    def fit(topics: Topics, pairs: Pairs, classes: int) -> tuple[ScorerEnsemble, ValidationResults]:
        responses: list[list[str]] = [[] for _ in range(classes)]
        for topic, texts in zip(topics.topic_of, said, strict=True):
            responses[topic] += map(topics.names.cut, texts)
        return ScorerEnsemble.fit(TrainingSet.of(pairs, responses, encoder, seed), fits)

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
        ensemble, _ = fit(topics, pairs, topics.count)
        evidence = ensemble.score([topics.names.cut(normalise(e.text)) for e in in_context])
        readings = ensemble.calibration.probabilities(evidence)
        replies, more = learn_replies(
            in_context, pairs, readings, evidence.closeness, topics, index, encoder
        )
        pairs += more
    if topics.answers_on:
        pairs.append(("", topics.count))  # a name and nothing else
    ensemble, validation = fit(topics, pairs, replies.classes)

    general = set(topics.topic_of[topics.general])
    known = {word for text, label in pairs if label not in general for word in words(text)}
    return Shortlist(list(index), topics, replies, ensemble, sorted(known), verbatim), validation
