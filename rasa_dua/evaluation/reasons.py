"""Puts a selector's decision into words: the message's parts, the items, and the reason.

Nothing is decided here. All is read from the reply, and from the reading that led to it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from rasa_dua.data.bank import REFUSALS
from rasa_dua.data.filling import row_of
from rasa_dua.dialogue import Choice, Conversation, Reply
from rasa_dua.evaluation.results import named
from rasa_dua.items.tracking import NamedTurn
from rasa_dua.ranking.decision import MAX_OPTIONS, WORTH_OFFERING, Reading
from rasa_dua.tasks.faq.model import SelectorModel
from rasa_dua.tasks.faq.reading import MessageReader
from rasa_dua.text import MASK, normalise

MAX_ITEMS = 10


@dataclass(frozen=True)
class Part:
    """The whole message at depth 0, or a part of the last one above it."""

    text: str
    depth: int
    form: str  # "question", "request", "remark" or "small talk"
    choices: list[Choice]
    use: str  # "answered", "asked back" or ""


@dataclass(frozen=True)
class ConsideredItem:
    label: str | None  # none for a name that the catalog lacks
    named_as: str | None  # its latest mention; none if it was only there to be offered
    named_by: str | None
    confidence: float  # of the likeliest answer about it


@dataclass(frozen=True)
class Reasons:
    why: list[str]
    parts: list[Part]
    items: list[ConsideredItem]

    @classmethod
    def of(
        cls, model: SelectorModel, conversation: Conversation, reply: Reply, threshold: float
    ) -> "Reasons":
        *history, last = conversation
        message = MessageReader(model, last.text, tuple(history)).read()
        turns = model.templates.tracker.read(conversation) if model.templates else []
        names = [last.text[m.start : m.end] for turn in turns[-1:] for m in turn.mentions]
        flattened = [*_flattened(message, names)]
        readings = [reading for reading, _, _ in flattened]
        uses = _uses(readings, reply)
        parts = [
            Part(text, depth, _form(reading), _likeliest(reading), uses.get(place, ""))
            for place, (reading, text, depth) in enumerate(flattened)
        ]
        items = _items(readings, turns, model.catalog.labels if model.catalog else [])
        offered = {choice.item for choice in (*reply.answers, *reply.options)}
        items = [item for item in items if item.named_as or item.label in offered][:MAX_ITEMS]
        return cls([*_why(model, readings, items, reply, threshold)], parts, items)


def against_threshold(choice: Choice, threshold: float) -> str:
    relation = "reaches" if choice.confidence >= threshold else "is below"
    name = named(choice.key, choice.item)
    return f"{name} has confidence {choice.confidence:.3f}, which {relation} the threshold."


def _why(
    model: SelectorModel,
    readings: list[Reading],
    items: list[ConsideredItem],
    reply: Reply,
    threshold: float,
) -> Iterator[str]:
    for answer in reply.answers:
        yield against_threshold(answer, threshold)
        if answer.confidence < threshold:
            yield "The project has no fallback reply, so the bot gives its best guess."
    if reply.answers and reply.answers[0].item and reply.ranking.answered_by == "dua":
        yield f"Several items have been named, and DUA picked {reply.answers[0].item}."
    if reply.is_partial:
        yield "Another question of the message is left without an answer, and the bot says so."
    if reply.options:
        yield from _why_asked(reply.options, threshold)
    elif not reply.answers:
        confidences = reply.ranking.confidences
        read = (r for r in readings if np.array_equal(r.ranking.confidences, confidences))
        best = Choice(model.bank.keys[confidences.argmax()], None, float(confidences.max()))
        yield from _why_refused(model, best, next(read, readings[0]).choices, threshold)
        if best.confidence >= threshold:
            yield from _why_unfilled(model, best.key, items)


def _why_asked(options: list[Choice], threshold: float) -> Iterator[str]:
    first = options[0]
    if len(options) > 1 and all(option.key == first.key for option in options):
        yield f"The message asks for {first.key}, and does not settle which item."
    elif len(options) > 1 and options[1].confidence == first.confidence:
        yield "Several answers fit the message equally well."
    else:
        yield f"No answer is sure enough: {against_threshold(first, threshold)}"
    worth = sum(option.confidence for option in options)
    yield f"With probability {worth:.2f} the right answer is among those offered, so the bot asks."


def _why_refused(
    model: SelectorModel, best: Choice, choices: list[Choice], threshold: float
) -> Iterator[str]:
    filled = [choice for choice in choices if choice.key == best.key]
    if best.key.partition("/")[0] in REFUSALS:
        yield f"The message is most like the examples of {best.key}."
    elif best.confidence >= threshold and not filled:
        yield f"The message asks for {best.key}, but no item that it may mean has that answer."
    elif best.confidence >= threshold:
        yield f"The message may ask for {best.key}, but that or its item is not settled."
    else:
        yield f"No answer is sure enough: {against_threshold(best, threshold)}"
    if not model.bank.converses:
        yield "Without DUAImporter, the bot never asks back."
    elif best.confidence < threshold:
        yield "No response is likely enough to offer."


def _why_unfilled(model: SelectorModel, key: str, items: list[ConsideredItem]) -> Iterator[str]:
    if not (model.templates and (columns := model.templates.columns.get(key))):
        return
    for item in items:
        if not item.label:
            yield f"The catalog has no '{item.named_as}'."
            continue
        cells = row_of(model.templates.catalog, item.label).columns
        for column in (column for column in columns if cells[column] == [""]):
            yield f"The catalog's `{column}` is blank for {item.label}."


def _uses(readings: list[Reading], reply: Reply) -> dict[int, str]:
    """By a reading's place, what the reply took from it. Of two that fit, a part is the closer."""
    uses = {}
    for choice in reply.answers or reply.options[:1]:
        for place in [p for p, reading in enumerate(readings) if choice in reading.choices][-1:]:
            uses[place] = "answered" if reply.answers else "asked back"
    return uses


def _likeliest(reading: Reading) -> list[Choice]:
    best, others = reading.choices[:1], reading.choices[1:MAX_OPTIONS]
    return best + [choice for choice in others if choice.confidence >= WORTH_OFFERING]


def _items(
    readings: list[Reading], turns: list[NamedTurn], labels: list[str]
) -> list[ConsideredItem]:
    """Those that an answer could be about and all that were named, the likeliest first."""
    choices = sorted((c for r in readings for c in r.choices), key=lambda c: c.confidence)
    confidences = {choice.item: choice.confidence for choice in choices if choice.item}
    items = {label: ConsideredItem(label, None, None, c) for label, c in confidences.items()}
    for turn, mentions in turns:
        for mention in mentions:
            typed = turn.text[mention.start : mention.end]
            if not mention.items:
                items[typed] = ConsideredItem(None, typed, turn.speaker, 0.0)
            for label in (labels[item] for item in mention.items[:MAX_ITEMS]):
                confidence = confidences.get(label, 0.0)
                items[label] = ConsideredItem(label, typed or label, turn.speaker, confidence)
    return sorted(items.values(), key=lambda item: -item.confidence)


def _flattened(
    reading: Reading, names: Sequence[str], depth: int = 0
) -> Iterator[tuple[Reading, str, int]]:
    """Each reading, then its parts, with its depth and with `names` back in its text."""
    text, end = reading.text, 0
    for name in names:
        text = text.replace(MASK, name, 1)
    yield reading, normalise(text).replace(" ?", "?"), depth
    for part in reading.parts:
        start = reading.text.find(part.text, end)
        end = start + len(part.text)
        yield from _flattened(part, names[reading.text.count(MASK, 0, start) :], depth + 1)


def _form(reading: Reading) -> str:
    return "small talk" if reading.is_small_talk else reading.act.name.lower()
