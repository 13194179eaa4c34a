"""Why a bot gives its answer."""

import random
from dataclasses import dataclass
from functools import cache

import numpy as np

from rasa_dua.dialogue import Choice, Conversation, Turn
from rasa_dua.evaluation.bot import Exchange
from rasa_dua.evaluation.inspectors import Inspector, Neighbour, Scores, SelectorInspector
from rasa_dua.evaluation.reasons import ConsideredItem, Part, Reasons, against_threshold
from rasa_dua.evaluation.results import listed
from rasa_dua.numeric import top

CANDIDATES = 5
ORDERS = 12  # of the turns, each also taken backward


@dataclass(frozen=True)
class Candidate:
    key: str
    text: str
    confidence: float
    shares: dict[str, float]  # of its lead over the average answer


@dataclass(frozen=True)
class WeighedTurn:
    speaker: str
    text: str
    weight: float  # what it adds to the best candidate's confidence


@dataclass(frozen=True)
class Explanation:
    answer: str | None  # the first
    item: str | None
    answered_by: str
    answers: list[Choice]
    is_partial: bool
    options: list[Choice]
    threshold: float
    decision: str  # "answered", "asked" or "refused"
    why: list[str]
    parts: list[Part]
    items: list[ConsideredItem]
    candidates: list[Candidate]
    nearest: list[Neighbour]
    turns: list[WeighedTurn]

    @classmethod
    def of(cls, exchange: Exchange) -> "Explanation":
        inspector, conversation, reply, _ = exchange
        confidences, terms = reply.ranking.confidences, inspector.terms(conversation)
        reasons = _reasons(exchange)
        best = top(confidences, CANDIDATES)
        candidates = [
            Candidate(
                inspector.keys[a], inspector.texts[a], float(confidences[a]), _shares(terms, a)
            )
            for a in best
        ]
        item = reply.answers[0].item if reply.answers else None
        weights = _shapley_values(inspector, conversation, best[0], item)
        return cls(
            reply.answers[0].key if reply.answers else None,
            item,
            reply.ranking.answered_by,
            reply.answers,
            reply.is_partial,
            reply.options,
            inspector.options.threshold,
            "answered" if reply.answers else "asked" if reply.options else "refused",
            reasons.why,
            reasons.parts,
            reasons.items,
            candidates,
            inspector.nearest(conversation[-1].text, best),
            [
                WeighedTurn(t.speaker, t.text or f"({t.key or 'blank'})", w)
                for t, w in zip(conversation, weights, strict=True)
            ],
        )

    @property
    def summary(self) -> str:
        """The reply in one line."""
        if self.options:
            return f"none; it offers {listed(self.options)}"
        return (listed(self.answers) or "none") + ", and none to the rest" * self.is_partial


def _reasons(exchange: Exchange) -> Reasons:
    inspector, conversation, reply, is_choice = exchange
    threshold, confidences = inspector.options.threshold, reply.ranking.confidences
    if is_choice:
        picks = "picks one of" if reply.answers else "turns down"
        return Reasons([f"The message {picks} the options that the bot had just offered."], [], [])
    if isinstance(inspector, SelectorInspector):
        return Reasons.of(inspector.model, conversation, reply, threshold)
    best = Choice(inspector.keys[confidences.argmax()], None, confidences.max())
    return Reasons([against_threshold(best, threshold)], [], [])


def _shares(terms: Scores, answer: int) -> dict[str, float]:
    leads = {name: max(0.0, float(term[answer] - term.mean())) for name, term in terms.items()}
    return {name: lead / (sum(leads.values()) or 1) for name, lead in leads.items()}


def _shapley_values(
    inspector: Inspector, conversation: Conversation, answer: int, item: str | None
) -> list[float]:
    """What each turn adds, over many orders of adding them.

    Leaving one out at a time would give nothing to two turns that name the same subject.
    """
    size, rng = len(conversation), random.Random(0)

    @cache
    def confidence(present: frozenset[int]) -> float:
        history = (conversation[i] for i in sorted(present - {size - 1}))
        latest = conversation[-1] if size - 1 in present else Turn("user", "")
        turns = (*history, latest)
        return inspector.rank(turns)[answer] * inspector.item_share(turns, item) if present else 0.0

    orders = [rng.sample(range(size), size) for _ in range(ORDERS)]
    values = np.zeros(size)
    for order in [*orders, *(order[::-1] for order in orders)]:
        values[order] += np.diff([confidence(frozenset(order[:end])) for end in range(size + 1)])
    return (values / (2 * ORDERS)).tolist()
