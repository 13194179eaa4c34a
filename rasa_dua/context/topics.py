"""The topic and subject of each answer."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rasa_dua.context.names import Names
from rasa_dua.persistence.tags import stored


@stored("topics")
@dataclass(eq=False)
class Topics:
    """A general answer has no subject and its own topic."""

    names: Names
    topic_of: np.ndarray
    subject_of: list[str | None]

    @classmethod
    def flat(cls, size: int) -> "Topics":
        return cls(Names({}), np.arange(size), [None] * size)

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
