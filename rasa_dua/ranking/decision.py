"""Decides whether to answer, to ask back or to abstain, for the bot, `test` and `explain` alike."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rasa_dua.data.bank import OUT_OF_SCOPE, REFUSALS, Bank, Fallback
from rasa_dua.dialogue import Choice, Ranking, Reply
from rasa_dua.ranking.speech_acts import Act

MAX_ANSWERS = MAX_OPTIONS = 3
LIKELY = 0.5  # more likely than not
# It asks back if the options are worth LIKELY - LEEWAY * doubt. Set on stackfaq and clinc150, for
# few unreached questions and few off-topic messages asked back.
LEEWAY = 0.5
WORTH_OFFERING = 0.01  # options below this add under half a point to what is reached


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
    leans_back: bool  # it has a pronoun, and other parts come before it
    is_small_talk: bool  # by its likeliest answer
    doubt: float  # up to 1: how likely that answer is to be right in spite of a low confidence
    text: str = ""  # normalised, with any names masked
    read_parts: Callable[[], list["Reading"]] = list

    @cached_property
    def parts(self) -> list["Reading"]:
        """Read only when they are needed, as each costs as much as a message."""
        return self.read_parts()

    def answer(self, threshold: float) -> Choice | None:
        """The likeliest choice, if it reaches the threshold and ties with no other."""
        best, second, *_ = *(choice.confidence for choice in self.choices), -1, -1
        is_clear = best >= threshold and best > second
        return self.choices[0] if is_clear and not self.choices[0].needs_item else None

    def worth(self) -> float:
        """The probability that one of the best responses is right."""
        return sum(choice.confidence for choice in self._responses)

    def options(self) -> list[Choice]:
        """The responses to offer, if one of them is likely enough to be right."""
        if self.is_small_talk and not self.doubt:  # to an encoder, gibberish is much like "ok"
            return []
        offers = [choice for choice in self._responses if choice.confidence >= WORTH_OFFERING]
        asks_for_item = offers and offers[0].needs_item
        offers = offers[:1] if asks_for_item else [o for o in offers if not o.needs_item]
        return offers if self.worth() >= LIKELY - LEEWAY * self.doubt else []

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
    answers = list({(answer.key, answer.item): answer for _, answer in answered}.values())
    # "I want a refund. How do I do that?" is one question.
    has_asked = any(question.act == Act.QUESTION for question, _ in answered)
    is_missed = any(not q.answer(threshold) and (has_asked or not q.leans_back) for q in questions)
    # A message has one intent, so a request for another one beside it is left undone.
    others = (p.answer(threshold) for p in message.parts if p.act and not p.is_small_talk)
    has_response = any("/" in answer.key for answer in answers)
    is_missed |= has_response and any(a and "/" not in a.key for a in others)
    is_partial = is_missed or len(answers) > MAX_ANSWERS
    return Reply(answered[0][0].ranking, answers[:MAX_ANSWERS], is_partial)


def decide_single(
    message: Reading, threshold: float, bank: Bank, templates: Container[str]
) -> Reply:
    """The answer to the whole or to its first question, for a bot that says only one thing."""
    if not message.is_small_talk and (whole := message.answer(max(threshold, LIKELY))):
        return Reply(message.ranking, [whole])
    reply = decide_reply(message, threshold)
    # Where the whole is only torn between answers, a part may confirm its best guess.
    is_torn = message.ranking.confidences.sum() >= LIKELY and not message.is_small_talk
    best = bank.keys[message.ranking.confidences.argmax()]
    if answer := next((a for a in reply.answers if a.key == best or not is_torn), None):
        if answer is reply.answers[0]:
            return Reply(reply.ranking, [answer])
        confidences = answer.confidence * (np.array(bank.keys) == answer.key)
        return Reply(Ranking(confidences), [answer])
    if not message.is_small_talk:  # with no answer to any part, the whole has the best guess
        reply = Reply(message.ranking)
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
    whole = None if reading.is_small_talk else reading.answer(threshold)
    answered = [part for part in asking if part.answer(threshold)]
    answers = [part.choices[0] for part in answered]
    if not answered:
        if whole or not has_question:
            return [reading]
        return [max(asking if reading.is_small_talk else [reading, *asking], key=Reading.worth)]
    if whole and any("/" not in answer.key for answer in answers):
        return [reading]  # a message has only one intent
    if whole and len(answers) == 1:
        if whole.key != answers[0].key and (answered[0].leans_back or not has_question):
            return [reading]
        if whole.key == answers[0].key and whole.confidence > answers[0].confidence:
            return answered  # the other parts bear it out, so they ask for nothing more
    return asking
