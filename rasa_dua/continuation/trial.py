"""Held-out conversations, and whether DUA does better on them than the other scorers alone."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rasa_dua.continuation.continuer import Continuer
from rasa_dua.continuation.matching import Matcher
from rasa_dua.continuation.moves import Move
from rasa_dua.continuation.situations import Situations
from rasa_dua.neural.contests import Choice
from rasa_dua.neural.model import NeuralModel
from rasa_dua.selection.options import Options
from rasa_dua.selection.reranker import choice_of
from rasa_dua.selection.tutor import train_dua
from rasa_dua.selection.verdict import weigh_dua

MAX_TURNS = 2000
LIST = 10  # the candidates of a held-out turn, and those that DUA reads of a taught bank
OPEN_LIST = 100  # those that it reads of an untaught one, where the shortlist is weak
RIVALS = 4
MAX_EPOCH = 25_000
MIN_TO_BEAT_A_HABIT = 2000  # turns; it has not done so on fewer, and trying doubles the time
MIN_CONVERSATIONS = 3  # that must use a word before DUA's vocabulary keeps it


@dataclass(frozen=True)
class Trial:
    moves: list[Move]
    texts: list[str]
    candidates: np.ndarray  # (turns, candidates), indices of texts
    evidence: np.ndarray  # (turns, candidates, scorers)
    right: np.ndarray  # (turns, candidates)

    @classmethod
    def of(
        cls, student: Continuer, moves: Sequence[Move], hidden: set[int], chance: random.Random
    ) -> "Trial | None":
        """Turns to be answered from the bank or, if that is not taught, from lists of replies."""
        held_out = [m for m in moves if m.conversation in hidden and m.text]
        held_out = [move for move in held_out if move.move >= 0 or not student.is_closed]
        held_out = chance.sample(held_out, min(len(held_out), MAX_TURNS))
        if len(held_out) < 2 * LIST or (student.is_closed and len(student.keys) < 2):
            return None
        situations = Situations([move.history for move in held_out], student.encoder)
        if student.is_closed:
            texts, evidence = student.matcher.texts, student.evidence(situations)[0]
            candidates = np.tile(np.arange(len(texts)), (len(held_out), 1))
            answers = np.array([move.move for move in held_out])
        else:
            texts, answers = [move.text for move in held_out], np.arange(len(held_out))
            candidates = (answers[:, None] + np.arange(LIST)) % len(texts)  # they are shuffled
            matches = Matcher.of(texts, student.encoder).match(situations)
            evidence = np.pad(matches[answers[:, None], candidates], [(0, 0), (0, 0), (1, 0)])
        return cls(held_out, texts, candidates, evidence, candidates == answers[:, None])

    def describe(self, weights: np.ndarray) -> str:
        picks = (self.evidence @ weights).argmax(1)
        return (
            f"Accuracy on {len(picks)} held-out turns, each with {self.right.shape[1]} "
            f"candidates: {self.right[np.arange(len(picks)), picks].mean():.1%}"
        )

    def shortlists(self, weights: np.ndarray) -> tuple[list[Choice], np.ndarray]:
        """The right reply and its best rivals, with their scores, where it makes the list."""
        logits = self.evidence @ weights
        order = np.argsort(-np.where(self.right, np.inf, logits), 1, kind="stable")[:, :LIST]
        listed = (logits > logits[self.right][:, None]).sum(1) < LIST
        rows = np.take_along_axis(self.candidates, order, 1)
        choices = [
            choice_of(move.history, row, self.texts)
            for move, row, is_listed in zip(self.moves, rows, listed, strict=True)
            if is_listed
        ]
        return choices, np.take_along_axis(logits, order, 1)[listed]


def audition(
    student: Continuer,
    lessons: Sequence[Move],
    trial: Trial | None,
    earlier: NeuralModel | None,
    options: Options,
) -> tuple[Continuer, str]:
    """The student with DUA if that helps, and a line that says so."""
    if options.dua is False:
        return student, "switched off"
    exam, base = trial.shortlists(student.weights) if trial else ([], np.zeros((0, LIST)))
    if not lessons or not (exam or options.dua is True):
        return student, "not used, as there are too few conversations to hold some out"
    if (
        student.is_closed
        and len(lessons) < MIN_TO_BEAT_A_HABIT
        and not (earlier or options.dua is True)
    ):
        return student, f"not tried, as it needs {MIN_TO_BEAT_A_HABIT:,} turns to add to a habit"

    chance = random.Random(options.random_seed)
    replies = [student.matcher.texts[m.move] if m.move >= 0 else m.text for m in lessons]
    nearby: dict[int, list[str]] = {}
    documents: dict[int, set[str]] = {}
    for move, reply in zip(lessons, replies, strict=True):
        nearby.setdefault(move.conversation, []).append(reply)
        documents.setdefault(move.conversation, set()).update([reply, move.history[-1].text])

    def choice(row: int) -> Choice:
        """One rival is from the same conversation, so that the subject alone does not decide."""
        move, reply = lessons[row], replies[row]
        drawn = [chance.choice(nearby[move.conversation]), *chance.choices(replies, k=2 * RIVALS)]
        rivals = sorted(drawn, key=reply.__eq__)[:RIVALS]
        return Choice([turn.text for turn in move.history], [reply, *rivals])

    def draw() -> list[Choice]:
        return [*map(choice, chance.sample(range(len(lessons)), min(len(lessons), MAX_EPOCH)))]

    # The project's own words are all kept.
    own = {*student.matcher.texts, *(m.history[-1].text for m in lessons if m.from_story)}
    model = train_dua(
        draw,
        exam or draw(),
        documents=[*map(sorted, [*documents.values(), *[own] * MIN_CONVERSATIONS])],
        min_uses=MIN_CONVERSATIONS,
        encoder=student.encoder,
        earlier=earlier,
        options=options,
    )
    verdict = weigh_dua((model.opinion(exam) if exam else base)[..., None], base, options)
    if verdict.in_use:
        reranked = LIST if student.is_closed else OPEN_LIST
        student = replace(student, dua=model, dua_weight=verdict.weights[0], reranked=reranked)
    return student, verdict.summary
