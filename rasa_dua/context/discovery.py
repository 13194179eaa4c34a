"""Finds the subjects of which a bot is asked the same things."""

import re
from collections import Counter
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np

from rasa_dua.context.grouping import Centroids, group_many
from rasa_dua.context.names import Names
from rasa_dua.context.naming import MAX_EXAMPLES, propose
from rasa_dua.context.topics import Topics
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.scorers.semantic import unit

# The likeness at which two answers share a topic, and that at which it is beyond doubt.
SAME_TOPIC, SAME_TOPIC_WITHOUT_ENCODER = (0.45, 0.65), (0.2, 0.5)
CROWD = 4  # a topic that this many subjects share is no accident either
MIN_NAMED, MIN_NAMED_IN_CATALOGUE = 0.85, 0.6  # the share of its examples that name a subject
AKIN = 0.75

Groups = list[list[int]]


def discover(
    keys: Sequence[str],
    examples: Sequence[Sequence[str]],
    follow_ups: Sequence[tuple[int, str, int]],
    encoder: Encoder | None,
) -> Topics:
    """`follow_ups` has, from stories, an answer, the message after it and that one's answer.

    Any large FAQ has a few answers that look like a grid by accident, and taking them for one
    costs accuracy. So the bar is high, unless the bot is plainly a catalogue: half its answers
    have a subject, or a story goes on with one unnamed.
    """
    names = propose(examples)
    owners = _owners(names, examples, MIN_NAMED_IN_CATALOGUE)
    in_families = sum(size for size in Counter(owners.values()).values() if size > 1)
    is_catalogue = in_families >= len(keys) / 2 or any(
        before in owners and owners[before] == owners.get(after) and not names.find(text)
        for before, text, after in follow_ups
        if before != after
    )
    if not is_catalogue:
        owners = _owners(names, examples, MIN_NAMED)
    grid = _Grid(names, owners, examples, _aspects(keys, owners) if is_catalogue else {}, encoder)

    subjects = grid.founders(2 if is_catalogue else CROWD)
    if not subjects:
        return Topics.flat(len(keys))
    subjects |= grid.joiners(subjects)
    groups = grid.cluster(subjects)
    first = np.arange(len(keys))
    for members in groups:
        first[members] = members[0]
    # What is asked of one subject only, and at times without its name, needs no subject.
    names = grid.names_of(subjects)
    needy = {a for g in groups for a in g if len(g) > 1 or all(map(names.find, examples[a]))}
    subject_of = [owners[answer] if answer in needy else None for answer in range(len(keys))]
    return Topics(names, np.unique(first, return_inverse=True)[1], subject_of)


@dataclass(frozen=True)
class _Grid:
    names: Names
    owners: dict[int, str]  # the proposed subject of each answer that has one
    examples: Sequence[Sequence[str]]
    aspects: dict[int, frozenset[str]]
    encoder: Encoder | None

    def founders(self, crowd: int) -> set[str]:
        """The subjects that share most of their topics with each other, and two of them firmly."""
        sizes = Counter(self.owners.values())
        subjects = {subject for subject, size in sizes.items() if size > 1}
        while True:
            groups = self.cluster(subjects)
            loosely = self._shared(groups, 2)
            firmly = self._shared(groups, crowd) | self._shared(self.cluster(subjects, True), 2)
            kept = {s for s in subjects if firmly[s] >= 2 and loosely[s] >= sizes[s] * 0.6}
            if kept == subjects:
                return subjects
            subjects = kept

    def joiners(self, founders: set[str]) -> set[str]:
        """The other subjects that are akin to the founders, and whose answers join their topics."""
        sizes = Counter(self.owners.values())
        hopeful = _akin(sorted(sizes.keys() - founders), sorted(founders), self.encoder)

        def joined(beyond_doubt: bool) -> Counter[str]:
            groups = self.cluster(founders | hopeful, beyond_doubt)
            return self._shared(
                [g for g in groups if any(self.owners[a] in founders for a in g)], 2
            )

        loosely, firmly = joined(False), joined(True)
        return {
            subject
            for subject in hopeful
            if loosely[subject] >= sizes[subject] * (0.5 if self.encoder else 1)
            and (firmly[subject] or sizes[subject] > 1)
        }

    def cluster(self, subjects: set[str], beyond_doubt: bool = False) -> Groups:
        """The answers of the subjects, by topic."""
        answers, centroids = self._centroids(frozenset(subjects))
        if centroids is None:
            return []
        owners = _numbered([self.owners[answer] for answer in answers])
        aspects = _numbered([self.aspects.get(answer, answer) for answer in answers])
        threshold = (SAME_TOPIC if self.encoder else SAME_TOPIC_WITHOUT_ENCODER)[beyond_doubt]
        groups = group_many(centroids, owners, aspects, threshold)
        return [[answers[index] for index in members] for members in groups]

    @cached_property
    def _centroids(self) -> Callable[[frozenset[str]], tuple[list[int], Centroids | None]]:
        """The answers of some subjects, and their examples' centroids once the names are cut."""

        @lru_cache(2)
        def centroids(subjects: frozenset[str]) -> tuple[list[int], Centroids | None]:
            names = self.names_of(subjects)
            answers = [answer for answer, subject in self.owners.items() if subject in subjects]
            sets = [[names.cut(text) for text in self.examples[a][:MAX_EXAMPLES]] for a in answers]
            return answers, Centroids.of(sets, self.encoder) if sets else None

        return centroids

    def names_of(self, subjects: Set[str]) -> Names:
        return Names({name: s for name, s in self.names.subjects.items() if s in subjects})

    def _shared(self, groups: Groups, size: int) -> Counter[str]:
        """How many of each subject's answers are in groups of this size or more."""
        return Counter(
            self.owners[a] for members in groups if len(members) >= size for a in members
        )


def _numbered(values: Sequence[object]) -> np.ndarray:
    ids: dict[object, int] = {}
    return np.array([ids.setdefault(value, len(ids)) for value in values])


def _owners(names: Names, examples: Sequence[Sequence[str]], min_named: float) -> dict[int, str]:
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
    return {answer: s for answer, s in owners.items() if named[s] >= min_named * total[s]}


def _aspects(keys: Sequence[str], owners: dict[int, str]) -> dict[int, frozenset[str]]:
    """What is left of each key without the words that all its subject's keys have: "price"."""
    words = {a: frozenset(re.split(r"[\W_]+", keys[a].rpartition("/")[2].lower())) for a in owners}
    common: dict[str, frozenset[str]] = {}
    for answer, subject in owners.items():
        common[subject] = common.get(subject, words[answer]) & words[answer]
    left = {a: words[a] - common[s] for a, s in owners.items() if common[s]}
    return {a: rest for a, rest in left.items() if any(word.isalpha() for word in rest)}


def _akin(names: list[str], subjects: list[str], encoder: Encoder | None) -> set[str]:
    """The names about as close to a subject as subjects are to each other: not "shipping"."""
    if encoder is None:
        return set(names)
    vectors = unit(encoder(subjects + names)[:, 0])
    cosines = vectors @ vectors[: len(subjects)].T
    np.fill_diagonal(cosines, -1)
    among_subjects, of_names = np.split(cosines.max(1), [len(subjects)])
    return set(compress(names, of_names >= AKIN * np.median(among_subjects)))
