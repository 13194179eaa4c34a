"""Decides whether to answer, to ask back or to abstain, for the bot, `test` and `explain` alike."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field

import numpy as np

from rasa_dua.data.bank import OUT_OF_SCOPE, REFUSALS, Bank, Fallback
from rasa_dua.dialogue import Choice, Ranking, Reply
from rasa_dua.ranking.speech_acts import Act

MAX_ANSWERS = MAX_OPTIONS = 3
LIKELY = 0.5  # more likely than not
WORTH_ASKING = 0.2
WORTH_OFFERING = 0.01


@dataclass(frozen=True)
class Decision:
    best: int  # the index of the most confident answer
    confidence: float
    is_sure: bool  # it reaches the threshold, and the bot has a reply to it
    abstains: bool  # it is not sure, and there is a fallback to say in its place
    answer: int | None  # what the bot gives; None if it says that it has no answer


def decide(
    keys: Sequence[str], confidences: np.ndarray, threshold: float, fallback: Fallback | None = None
) -> Decision:
    """The decision on a confidence for each key. A bot with no fallback gives its best guess."""
    fallback = fallback or Fallback()
    best = guess = int(confidences.argmax())
    is_out_of_scope = keys[best].partition("/")[0] == OUT_OF_SCOPE
    is_dead_end = is_out_of_scope and not fallback.handles_out_of_scope
    is_sure = bool(confidences[best] >= threshold) and not is_dead_end
    abstains = not is_sure and fallback.intent is not None
    if is_out_of_scope and not is_sure and not abstains:  # nothing would reply to it
        is_other = [key.partition("/")[0] != OUT_OF_SCOPE for key in keys]
        guess = int(np.where(is_other, confidences, -1).argmax())
    answer = None if abstains or keys[guess] in REFUSALS else guess
    return Decision(best, float(confidences[best]), is_sure, abstains, answer)


@dataclass(frozen=True)
class Reading:
    """A message or a part of one, taken as one question."""

    ranking: Ranking
    choices: list[Choice]  # what the bot could say to it, the likeliest first
    act: Act  # by its form
    is_small_talk: bool = False  # by its likeliest answer
    parts: list["Reading"] = field(default_factory=list)

    def answer(self, threshold: float) -> Choice | None:
        """The likeliest choice, if it reaches the threshold and ties with no other."""
        best, second, *_ = *(choice.confidence for choice in self.choices), -1, -1
        return self.choices[0] if best >= threshold and best > second else None

    def worth(self) -> float:
        """The probability that one of the best responses is right."""
        return sum(choice.confidence for choice in self._responses)

    def options(self) -> list[Choice]:
        """The responses to offer, if one of them is likely enough to be right."""
        offers = [choice for choice in self._responses if choice.confidence >= WORTH_OFFERING]
        return offers if self.worth() >= WORTH_ASKING else []

    @property
    def _responses(self) -> list[Choice]:
        return [choice for choice in self.choices if "/" in choice.key][:MAX_OPTIONS]


def surest(*rankings: Ranking) -> Ranking:
    return max(rankings, key=lambda ranking: ranking.confidences.max())


def decide_reply(message: Reading, threshold: float) -> Reply:
    """The answers to a message's questions or, if it has none, the options to ask back with."""
    questions = _questions_in(message, max(threshold, LIKELY))
    answered = [(q, answer) for q in questions if (answer := q.answer(threshold))]
    if not answered:
        first = max(questions, key=Reading.worth)
        return Reply(first.ranking, options=first.options())
    answers = list({_identity(answer): answer for _, answer in answered}.values())
    given = {*map(_identity, answers[:MAX_ANSWERS])}
    is_partial = len(answers) > MAX_ANSWERS or any(
        not q.answer(threshold) and not (q.answer(LIKELY) and _identity(q.choices[0]) in given)
        for q in questions
    )
    return Reply(answered[0][0].ranking, answers[:MAX_ANSWERS], is_partial)


def decide_single(
    message: Reading, threshold: float, bank: Bank, templates: Container[str]
) -> Reply:
    """The answer to the first question that has one, for a bot that can say only one thing."""
    reply = decide_reply(message, threshold)
    if reply.answers:
        return Reply(reply.ranking, reply.answers[:1])
    confidences = reply.ranking.confidences
    guess = decide(bank.keys, confidences, threshold, bank.fallback).answer
    if guess is None or bank.keys[guess] in templates:
        return Reply(reply.ranking)
    return Reply(reply.ranking, [Choice(bank.keys[guess], None, float(confidences[guess]))])


def _questions_in(reading: Reading, threshold: float) -> list[Reading]:
    """The parts that each ask something, or else the reading itself."""
    parts = [q for part in reading.parts for q in _questions_in(part, threshold)]
    parts = [part for part in parts if not part.is_small_talk]
    has_question = any(part.act == Act.QUESTION for part in parts)
    asking = [
        part
        for part in parts
        if part.act == Act.QUESTION
        or (part.answer(threshold) and (part.act == Act.REQUEST or not has_question))
    ]
    keys = [answer.key for part in asking if (answer := part.answer(threshold))]
    whole = None if reading.is_small_talk else reading.answer(threshold)
    if whole and any("/" not in key for key in keys):  # a message has only one intent
        return [reading]
    if len(keys) > 1 or (keys and (not whole or whole.key in keys)):
        return asking
    if reading.is_small_talk and has_question:
        return asking
    # No part has the answer: the whole may, or one of its questions may have better options.
    return [reading] if whole else [max([reading, *asking], key=Reading.worth)]


def _identity(choice: Choice) -> tuple[str, str | None]:
    return choice.key, choice.item
