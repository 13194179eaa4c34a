"""How a bot did on its test stories and cases."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import groupby
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from rasa_dua.data.bank import REFUSALS
from rasa_dua.dialogue import Choice, Conversation
from rasa_dua.evaluation.inspectors import Inspector
from rasa_dua.evaluation.metrics import CUT_OFFS

MAX_CONFUSIONS = 15
NO_ANSWER = "no answer"
VERDICTS = "right", "asked", "refused", "false"


def named(key: str, item: str | None) -> str:
    return f"{key} ({item})" if item else key


def listed(choices: Sequence[Choice]) -> str:
    return ", ".join(named(choice.key, choice.item) for choice in choices)


def fits(wanted: Choice, given: Choice) -> bool:
    """A bare retrieval intent accepts any of its responses, and no item accepts any item."""
    is_its_key = wanted.key in (given.key, given.key.partition("/")[0])
    return is_its_key and wanted.item in (None, given.item)


@dataclass(frozen=True)
class Outcome:
    """One turn. If it wants no answers, the bot should say that it has none."""

    story: str  # its name, or a case's file and row
    conversation: Conversation
    wanted: list[Choice]
    answers: list[Choice]
    options: list[Choice]  # that the bot asked back with
    best: Choice | None  # what the bot would give first if its threshold were 0
    place: float  # of the first wanted answer in the ranking
    picks: dict[str, str]  # of each scorer

    @classmethod
    def of(
        cls,
        story: str,
        conversation: Conversation,
        wanted: list[Choice],
        answers: list[Choice],
        options: list[Choice],
        inspector: Inspector | None,
    ) -> "Outcome":
        """The inspector only adds figures. The answers are those of the whole Rasa model."""
        wanted = [
            next((replace(w, key=a.key) for a in answers if fits(Choice(w.key), a)), w)
            for w in wanted
        ]
        best, place, picks = next(iter(answers), None), np.inf, {}
        if inspector:
            recent, keys = inspector.recent(conversation), inspector.keys
            confidences = inspector.rank(recent)
            key, confidence = keys[confidences.argmax()], float(confidences.max())
            if best is None:
                best = None if key in REFUSALS else Choice(key, None, confidence)
            elif best.key == key:  # or else another component decided, at any threshold
                best = replace(best, confidence=min(best.confidence, confidence))
            if places := [keys.index(w.key) for w in wanted if w.key in keys]:
                place = int(np.sum(confidences >= confidences[places].max()))
                picks = inspector.picks(recent, confidences)
        elif best and any(fits(w, best) for w in wanted):
            place = 1
        return cls(story, conversation, wanted, answers, options, best, place, picks)

    @cached_property
    def verdict(self) -> str:
        """False if anything is said that was not wanted. A missing answer counts as refused."""
        if not all(any(fits(w, a) for w in self.wanted) for a in self.answers):
            return "false"
        if all(any(fits(w, a) for a in self.answers) for w in self.wanted):
            return "right"
        return "asked" if self.options else "refused"

    @property
    def is_right(self) -> bool:
        return self.verdict == "right"

    @property
    def is_best_right(self) -> bool:
        """The item of an answer that was held back is not known."""
        if self.answers:
            return self.verdict != "false"
        return self.best is not None and any(fits(Choice(w.key), self.best) for w in self.wanted)

    @property
    def comparison(self) -> tuple[str, str]:
        """What was expected and what was given, in words."""
        offer = f"an offer of {listed(self.options)}" if self.options else NO_ANSWER
        return listed(self.wanted) or NO_ANSWER, listed(self.answers) or offer

    @property
    def group(self) -> str:
        if not self.wanted:
            return f"({NO_ANSWER})"
        intent, slash, _ = self.wanted[0].key.partition("/")
        return intent if slash else "(other)"

    def as_dict(self) -> dict[str, Any]:
        return {
            "story": self.story,
            "conversation": [*map(asdict, self.conversation)],
            **_first("expected", self.wanted),
            "expected_answers": [{"key": w.key, "item": w.item} for w in self.wanted],
            **self.reply_as_dict(),
        }

    def reply_as_dict(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            **_first("given", self.answers),
            "answers": [*map(asdict, self.answers)],
            "options": [*map(asdict, self.options)],
            "confidence": self.best.confidence if self.best else 0.0,
        }


def _first(name: str, choices: list[Choice]) -> dict[str, str | None]:
    key, item = (choices[0].key, choices[0].item) if choices else (None, None)
    return {name: key, f"{name}_item": item}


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
    def counts(self) -> dict[str, int]:
        counted = Counter(outcome.verdict for outcome in self.outcomes)
        return {verdict: counted[verdict] for verdict in VERDICTS}

    @property
    def accuracy(self) -> float:
        return (len(self.outcomes) - len(self.failures)) / len(self.outcomes)

    @property
    def answer_rate(self) -> float:
        return fmean(bool(outcome.answers) for outcome in self.outcomes)

    @property
    def accuracy_of_answers(self) -> float:
        return fmean([o.is_best_right for o in self.outcomes if o.answers] or [0])

    @property
    def curve(self) -> list[Point]:
        """From the highest threshold to the lowest."""
        points, answered, right = [], 0, 0
        ranked = sorted((o.best.confidence, o.is_best_right) for o in self.outcomes if o.best)
        for threshold, tied in groupby(reversed(ranked), lambda pair: pair[0]):
            for _, is_right in tied:
                answered, right = answered + 1, right + is_right
            points.append(Point(threshold, answered / len(self.outcomes), right / answered))
        return points

    @property
    def scorers(self) -> dict[str, float]:
        """How often each puts the expected answer first."""
        hits: dict[str, list[bool]] = {}
        for outcome in self.outcomes:
            for name, pick in outcome.picks.items():
                hits.setdefault(name, []).append(any(pick == w.key for w in outcome.wanted))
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
        pairs = Counter(o.comparison for o in self.failures if o.wanted and o.verdict == "false")
        return [(*pair, times) for pair, times in pairs.most_common(MAX_CONFUSIONS)]

    def as_dict(self) -> dict[str, Any]:
        return self._figures | {
            "scorers": self.scorers,
            "groups": self.groups,
            "failures": [outcome.as_dict() for outcome in self.failures],
        }

    @property
    def _figures(self) -> dict[str, Any]:
        figures = {
            "turns": len(self.outcomes),
            **self.counts,
            "accuracy": self.accuracy,
            "answer_rate": self.answer_rate,
        }
        if places := [outcome.place for outcome in self.outcomes if outcome.wanted]:
            figures |= {f"R@{k}": fmean(place <= k for place in places) for k in CUT_OFFS}
            figures["MRR"] = fmean(1 / place for place in places)
        return figures
