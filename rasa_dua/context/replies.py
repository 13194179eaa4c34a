"""Learns what messages in stories mean, where that depends on the turn before."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from rasa_dua.context.grouping import Centroids, group
from rasa_dua.context.topics import Topics
from rasa_dua.dialogue import Conversation, Example
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.persistence.tags import stored
from rasa_dua.text import normalise, tokens, units, words

UNDERSTOOD = 0.3  # a message read as its own topic with this confidence needs no context
SAME_TEXT = 0.85  # the closeness of a message that is all but an example
FAMILIAR = 0.55  # the closeness of a message that says much the same as an example
SAME_REPLY = 0.4


def cue_of(history: Conversation) -> str:
    """What the bot has just said: the response's key or, if it has none, its text."""
    if not history or history[-1].speaker != "bot":
        return ""
    return history[-1].key or normalise(history[-1].text)


@stored("replies")
@dataclass(eq=False)
class Replies:
    """The scorers' classes are the topics, then "the same for this subject?", then replies."""

    classes: int
    after_cue: dict[str, dict[int, int]] = field(default_factory=dict)  # class -> answer
    after_topic: dict[int, dict[int, int]] = field(default_factory=dict)  # class -> topic
    words: dict[int, list[str]] = field(default_factory=dict)  # of each reply that is not a topic


def learn_replies(
    examples: Sequence[Example],
    known: Sequence[tuple[str, int]],
    readings: np.ndarray,
    closeness: np.ndarray,
    topics: Topics,
    index: Mapping[str, int],
    encoder: Encoder | None,
) -> tuple[Replies, list[tuple[str, int]]]:
    """Sort examples with context into replies, and give the `(text, class)` pairs they add.

    `known` has the pairs that were learned without context.
    `readings` and `closeness` have shape (examples, topics): how each reads without its context.
    """
    pairs: list[tuple[str, int]] = []
    taught: list[tuple[str, int | None, str, int]] = []  # text, the class it reads as, cue, answer
    texts = [topics.names.cut(normalise(example.text)) for example in examples]
    vocabulary: dict[int, set[str]] = {}
    for text, label in known:
        vocabulary.setdefault(label, set()).update(_stems(text))
    leads_to: dict[str, set[int]] = {}
    for text, example in zip(texts, examples, strict=True):
        leads_to.setdefault(text, set()).add(topics.topic_of[index[example.key]])

    for text, example, reading, close in zip(texts, examples, readings, closeness, strict=True):
        answer, best = index[example.key], int(reading.argmax())
        topic, subject = topics.topic_of[answer], topics.subject_of[answer]
        understood = best == topic and reading[best] >= UNDERSTOOD
        earlier = [index[turn.key] for turn in example.context if turn.key and turn.key in index]
        was_asked = _was_asked(example)
        if subject in topics.names.named_in(normalise(example.text)):
            repeats = bool(earlier) and topics.topic_of[earlier[-1]] == topic
            is_bare = repeats and (len(leads_to[text]) > 1 or close[topic] < FAMILIAR)
            pairs.append((text, topics.count if is_bare else topic))
            continue
        if len(leads_to[text]) == 1 and (understood or (subject and not was_asked)):
            pairs.append((text, topic))
            if subject or not was_asked:
                continue
        # An answer to a question may be put in any of the ways that the bot knows for it.
        is_akin = was_asked and not _stems(text).isdisjoint(vocabulary.get(best, ()))
        is_use = reading[best] >= UNDERSTOOD and (is_akin or close[best] >= SAME_TEXT)
        if cue := cue_of(example.context):
            taught.append((text, best if is_use else None, cue, answer))

    first_class = topics.count + bool(topics.answers_on)
    groups = _group([(text, cue, a) for text, use, cue, a in taught if use is None], encoder)
    new = {text: first_class + i for i, members in enumerate(groups) for text in members}
    replies = Replies(first_class + len(groups))
    replies.words = {first_class + i: words(" ".join(texts)) for i, texts in enumerate(groups)}
    for text, use, cue, answer in taught:
        label = new[text] if use is None else use
        replies.after_cue.setdefault(cue, {})[label] = answer
        subject = topics.subject_of[answer]
        if subject and cue in index and topics.subject_of[index[cue]] == subject:
            after = replies.after_topic.setdefault(int(topics.topic_of[index[cue]]), {})
            after[label] = int(topics.topic_of[answer])
    asked = {topics.names.cut(normalise(e.text)) for e in examples if _was_asked(e)}
    short = {text: label for text, label in new.items() if text in asked}
    return replies, [*pairs, *new.items(), *_openings(short)]


def _stems(text: str) -> set[str]:
    return {unit.stem for unit in units(text)}


def _was_asked(example: Example) -> bool:
    return normalise(example.context[-1].text).endswith("?")


def _openings(replies: dict[str, int]) -> list[tuple[str, int]]:
    """A reply's first word stands for it: to an encoder "yes" is nearer "no" than "yes please"."""
    labels: dict[str, set[int]] = {}
    for text, label in replies.items():
        for _, start, end in tokens(text)[:1]:
            labels.setdefault(text[start:end], set()).add(label)
    return [(word, found.pop()) for word, found in labels.items() if len(found) == 1]


def _group(taught: list[tuple[str, str, int]], encoder: Encoder | None) -> list[list[str]]:
    """Join replies that are alike or lead to one answer, unless some cue tells them apart."""
    texts = list(dict.fromkeys(text for text, _, _ in taught))
    if not texts:
        return []
    row = {text: position for position, text in enumerate(texts)}
    by_cue: dict[str, list[tuple[int, int]]] = {}
    by_answer: dict[int, list[int]] = {}
    for text, cue, answer in dict.fromkeys(taught):
        by_cue.setdefault(cue, []).append((row[text], answer))
        by_answer.setdefault(answer, []).append(row[text])

    everything = np.arange(len(texts))
    alike = Centroids.of([[text] for text in texts], encoder).likeness(everything, everything)
    for same in by_answer.values():
        alike[np.ix_(same, same)] = 1
    apart = np.zeros(alike.shape, bool)
    for choices in by_cue.values():
        rows, answers = np.array(choices).T
        apart[np.ix_(rows, rows)] |= answers[:, None] != answers
    return [[texts[i] for i in members] for members in group(alike, apart, SAME_REPLY)]
