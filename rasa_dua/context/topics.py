"""Sorts a bank's answers into topics and subjects."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress

import numpy as np

from rasa_dua.context.grouping import group, likeness
from rasa_dua.context.names import Names
from rasa_dua.context.naming import MAX_EXAMPLES, propose
from rasa_dua.encoder.runtime import Encoder
from rasa_dua.scorers.semantic import unit
from rasa_dua.storage import stored

# The likeness at which two answers share a topic, and that at which it is beyond doubt.
SAME_TOPIC, SAME_TOPIC_WITHOUT_ENCODER = (0.45, 0.65), (0.2, 0.5)
CROWD = 4  # a topic that this many subjects share is no accident either
AKIN = 0.75
MIN_NAMED = 0.85  # the share of a subject's examples that must name it


@stored
@dataclass(eq=False)
class Topics:
    """The topic and subject of each answer. A general answer has no subject and its own topic."""

    names: Names
    topic_of: np.ndarray
    subject_of: list[str | None]

    @classmethod
    def flat(cls, size: int) -> "Topics":
        return cls(Names({}), np.arange(size), [None] * size)

    @classmethod
    def discover(
        cls,
        examples: Sequence[Sequence[str]],
        follow_ups: Sequence[tuple[int, str, int]],
        encoder: Encoder | None,
    ) -> "Topics":
        """Find the subjects of which the same things are asked, from each answer's examples.

        `follow_ups` has an answer, the message after it and that message's answer, from stories.
        """
        proposed = propose(examples)
        owners = _owners(proposed, examples)
        sizes = Counter(owners.values())

        likely, certain = SAME_TOPIC if encoder else SAME_TOPIC_WITHOUT_ENCODER

        def cluster(subjects: set[str], threshold: float = likely) -> tuple[Names, list[list[int]]]:
            names = Names({name: s for name, s in proposed.subjects.items() if s in subjects})
            answers = [answer for answer, subject in owners.items() if subject in subjects]
            if not answers:
                return names, []
            sets = [[names.cut(text) for text in examples[a][:MAX_EXAMPLES]] for a in answers]
            _, ids = np.unique([owners[answer] for answer in answers], return_inverse=True)
            groups = group(likeness(sets, encoder), ids[:, None] == ids, threshold)
            return names, [[answers[index] for index in members] for members in groups]

        def shared(groups: list[list[int]], size: int) -> Counter[str]:
            return Counter(owners[a] for members in groups if len(members) >= size for a in members)

        # A subject shares most of its topics with other subjects, and two of them firmly.
        # A story that goes on with a subject unnamed shows that the bot has some, and is enough.
        is_shown = any(
            before in owners and owners[before] == owners.get(after) and not proposed.find(text)
            for before, text, after in follow_ups
            if before != after
        )
        crowd = 2 if is_shown else CROWD
        subjects = {subject for subject, size in sizes.items() if size > 1}
        while True:
            groups = cluster(subjects)[1]
            loosely = shared(groups, 2)
            firmly = shared(groups, crowd) | shared(cluster(subjects, certain)[1], 2)
            kept = {s for s in subjects if firmly[s] >= 2 and loosely[s] >= sizes[s] * 0.6}
            if kept == subjects:
                break
            subjects = kept
        if not subjects:
            return cls.flat(len(examples))

        # Another name counts if it is akin to these, and its answers join their topics.
        hopeful = _akin(sorted(sizes.keys() - subjects), sorted(subjects), encoder)
        groups = cluster(subjects | hopeful)[1]
        joined = shared([g for g in groups if any(owners[a] in subjects for a in g)], 2)
        subjects |= {s for s in hopeful if joined[s] >= sizes[s] * (0.5 if encoder else 1)}

        names, groups = cluster(subjects)
        first = np.arange(len(examples))
        for members in groups:
            first[members] = members[0]
        with_subject = set(chain(*groups))
        subject_of = [owners[a] if a in with_subject else None for a in range(len(examples))]
        return cls(names, np.unique(first, return_inverse=True)[1], subject_of)

    @property
    def count(self) -> int:
        return int(self.topic_of.max()) + 1

    @cached_property
    def general(self) -> np.ndarray:
        """For each answer, whether it has no subject."""
        return np.array([subject is None for subject in self.subject_of])

    @cached_property
    def on_subjects(self) -> np.ndarray:
        """The classes that take a subject: such topics, and the one after the last topic."""
        return np.unique([*self.topic_of[~self.general], self.count])

    @cached_property
    def answers_on(self) -> dict[str, list[int]]:
        """The answers of each subject."""
        answers: dict[str, list[int]] = {}
        for answer, subject in enumerate(self.subject_of):
            if subject is not None:
                answers.setdefault(subject, []).append(answer)
        return answers


def _owners(names: Names, examples: Sequence[Sequence[str]]) -> dict[int, str]:
    """The subject of each answer that has one."""
    owners: dict[int, str] = {}
    named: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for answer, texts in enumerate(examples):
        found = Counter(s[0] for s in map(names.named_in, texts) if len(s) == 1)
        for subject, times in found.most_common(1):
            if 2 * times > len(texts) or (2 * times == len(texts) and len(found) == 1):
                owners[answer] = subject
                named[subject] += times
                total[subject] += len(texts)
    return {answer: s for answer, s in owners.items() if named[s] >= MIN_NAMED * total[s]}


def _akin(names: list[str], subjects: list[str], encoder: Encoder | None) -> set[str]:
    """The names about as close to a subject as subjects are to each other: not "shipping"."""
    if encoder is None:
        return set(names)
    vectors = unit(encoder(subjects + names)[:, 0])
    cosines = vectors @ vectors[: len(subjects)].T
    np.fill_diagonal(cosines, -1)
    among_subjects, of_names = np.split(cosines.max(1), [len(subjects)])
    return set(compress(names, of_names >= AKIN * np.median(among_subjects)))
