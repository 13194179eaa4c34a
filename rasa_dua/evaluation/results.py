"""How a bot did on its test stories."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import groupby
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from rasa_dua.data.bank import REFUSALS
from rasa_dua.dialogue import Conversation
from rasa_dua.evaluation.inspectors import Inspector
from rasa_dua.evaluation.metrics import CUT_OFFS

MAX_CONFUSIONS = 15


def named(key: str | None, item: str | None) -> str:
    return f"{key} ({item})" if key and item else key or "no answer"


@dataclass(frozen=True)
class Outcome:
    """One turn. Its answers are keys, and none stands for saying that there is no answer."""

    story: str
    conversation: Conversation
    expected: str | None
    given: str | None
    best: str | None  # what the bot would give if its threshold were 0
    confidence: float  # in that; 1 where another of its components decided
    place: float  # of the expected answer in the ranking
    picks: dict[str, str]  # of each scorer
    expected_item: str | None = None  # checked only if the story gives one
    given_item: str | None = None

    @classmethod
    def of(
        cls,
        story: str,
        conversation: Conversation,
        expected: str | None,
        given: str | None,
        inspector: Inspector | None,
    ) -> "Outcome":
        if inspector is None:
            place = 1 if given == expected else np.inf
            return cls(story, conversation, expected, given, given, 1.0, place, {})
        recent, keys = inspector.recent(conversation), inspector.keys
        confidences, place, picks = inspector.rank(recent), np.inf, {}
        best, confidence = keys[confidences.argmax()], float(confidences.max())
        if given not in (None, best):
            best, confidence = given, 1.0
        if expected in keys:
            place = int(np.sum(confidences >= confidences[keys.index(expected)]))
            picks = inspector.picks(recent, confidences)
        answer = None if best in REFUSALS else best
        return cls(story, conversation, expected, given, answer, confidence, place, picks)

    @property
    def is_right(self) -> bool:
        return self.given == self.expected and self.has_right_item

    @property
    def has_right_item(self) -> bool:
        return self.expected_item in (None, self.given_item)

    @property
    def comparison(self) -> tuple[str, str]:
        """What was expected and what was given, in words."""
        return named(self.expected, self.expected_item), named(self.given, self.given_item)

    @property
    def group(self) -> str:
        if self.expected is None:
            return "(no answer)"
        return self.expected.partition("/")[0] if "/" in self.expected else "(other)"


class Point(NamedTuple):
    threshold: float
    answer_rate: float
    accuracy: float  # of the answers given


@dataclass(frozen=True)
class Results:
    outcomes: Sequence[Outcome]

    @cached_property
    def failures(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if not outcome.is_right]

    @property
    def accuracy(self) -> float:
        return (len(self.outcomes) - len(self.failures)) / len(self.outcomes)

    @property
    def answer_rate(self) -> float:
        return fmean(outcome.given is not None for outcome in self.outcomes)

    @property
    def accuracy_of_answers(self) -> float:
        return fmean([o.is_right for o in self.outcomes if o.given] or [0])

    @property
    def curve(self) -> list[Point]:
        """From the highest threshold to the lowest."""
        points, answered, right = [], 0, 0
        ranked = sorted((o for o in self.outcomes if o.best), key=lambda o: -o.confidence)
        for threshold, tied in groupby(ranked, lambda outcome: outcome.confidence):
            for outcome in tied:
                answered += 1
                has_item = outcome.has_right_item or outcome.given is None  # not known then
                right += outcome.best == outcome.expected and has_item
            points.append(Point(threshold, answered / len(self.outcomes), right / answered))
        return points

    @property
    def scorers(self) -> dict[str, float]:
        """How often each puts the expected answer first."""
        hits: dict[str, list[bool]] = {}
        for outcome in self.outcomes:
            for name, pick in outcome.picks.items():
                hits.setdefault(name, []).append(pick == outcome.expected)
        return {name: fmean(values) for name, values in hits.items()}

    @property
    def groups(self) -> dict[str, dict[str, float]]:
        """By retrieval intent."""
        ordered = sorted(self.outcomes, key=lambda o: (o.group.startswith("("), o.group))
        return {
            name: Results([*some])._figures for name, some in groupby(ordered, lambda o: o.group)
        }

    @property
    def confusions(self) -> list[tuple[str, str, int]]:
        pairs = Counter(o.comparison for o in self.failures if o.expected and o.given)
        return [(*pair, times) for pair, times in pairs.most_common(MAX_CONFUSIONS)]

    def as_dict(self) -> dict[str, Any]:
        shown = (
            "story",
            "conversation",
            "expected",
            "given",
            "expected_item",
            "given_item",
            "confidence",
        )
        failures = [{name: fields[name] for name in shown} for fields in map(asdict, self.failures)]
        return self._figures | {
            "scorers": self.scorers,
            "groups": self.groups,
            "failures": failures,
        }

    @property
    def _figures(self) -> dict[str, Any]:
        figures = {
            "turns": len(self.outcomes),
            "accuracy": self.accuracy,
            "answer_rate": self.answer_rate,
        }
        if places := [outcome.place for outcome in self.outcomes if outcome.expected]:
            figures |= {f"R@{k}": fmean(place <= k for place in places) for k in CUT_OFFS}
            figures["MRR"] = fmean(1 / place for place in places)
        return figures
