"""Trains a `Continuer` on end-to-end stories and chat logs."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from rasa_dua.continuation.continuer import Continuer, is_closed, stage
from rasa_dua.continuation.habit import all_clues, select
from rasa_dua.continuation.habit_training import train_habit
from rasa_dua.continuation.matching import Matcher
from rasa_dua.continuation.moves import Move, moves_of, replies_that_go_on
from rasa_dua.continuation.situations import Situations
from rasa_dua.continuation.trial import Trial, audition
from rasa_dua.dialogue import Answer, Conversation
from rasa_dua.encoder.source import choose_encoder
from rasa_dua.neural.model import NeuralModel
from rasa_dua.scorers.base import Texts
from rasa_dua.scorers.counts import count, rows_of, vocabulary_of
from rasa_dua.scorers.semantic import unit
from rasa_dua.selection.fusion import fit_weights
from rasa_dua.selection.options import Options
from rasa_dua.text import normalise

MIN_TO_HOLD_OUT = 40  # conversations
HELD_OUT_SHARE, MAX_HELD_OUT = 0.15, 300
# The mean and deviation of the habit's weight, then of each match's.
PRIOR = np.array([(0.8, 0.3), (4, 3), (1, 3), (1, 3), (4, 3), (1, 3)]).T
STORY_WEIGHT = 5  # a story counts as this many logged conversations
MIN_CONVERSATIONS = 2  # that must have a feature
MIN_FOR_LANDMARK = 5  # logged messages, so that no one customer's shows in their mean
MAX_FEATURES, MAX_NAME_WORDS, MAX_MOVES = 20_000, 256, 50_000
BORDER, UNTAUGHT_BORDER, BORDER_PERCENTILE = 0.4, 0.1, 3


def train_continuer(
    answers: Sequence[Answer],
    stories: Sequence[Conversation],
    logs: Sequence[Conversation],
    options: Options,
    language: str = "en",
    earlier: NeuralModel | None = None,
) -> tuple[Continuer, list[str]]:
    """A bot turn's key says which of the answers it is, if any. Also returns a report.

    `earlier` is a DUA to go on from.
    """
    options.check_device()
    encoder = choose_encoder(options.encoder, language)
    chance = random.Random(options.random_seed)
    index = {answer.key: position for position, answer in enumerate(answers)}
    goes_on = replies_that_go_on(stories, logs, index)
    moves = moves_of(stories, logs, index, goes_on, max(options.max_history, 1))
    taught = np.isin(np.arange(len(answers)), [move.move for move in moves])
    matcher = Matcher.of([answer.wordings[0] for answer in answers], encoder)
    usual, spread = PRIOR[:, :1] if is_closed(taught) else PRIOR
    # A few stories are a script. Many, or logs, are only a sample of what may be said when.
    script = _script(moves, index) if len(stories) < MIN_TO_HOLD_OUT else {}
    borders = np.full(len(answers), UNTAUGHT_BORDER)
    blank = Continuer(
        list(index),
        encoder,
        matcher,
        None,
        taught,
        goes_on,
        usual,
        matcher.meaning,
        borders,
        script,
    )
    course = _Course.of(blank, moves, chance) if taught.any() else None

    # Stories are few and each one matters, so they are held out only when there is nothing else.
    pool = range(len(stories) if logs else 0, len(stories) + len(logs))
    size = min(int(len(pool) * HELD_OUT_SHARE), MAX_HELD_OUT) * (len(pool) >= MIN_TO_HOLD_OUT)
    hidden = set(chance.sample(pool, size))
    student = course.teach(hidden, options.random_seed) if course else blank
    trial = Trial.of(student, moves, hidden, chance)

    lines = [f"Encoder: {encoder.name}"] if encoder else []
    lines.append(f"{taught.sum()} of the {len(answers)} responses occur in the conversations")
    if trial:
        weights = fit_weights(trial.evidence, trial.right, usual, spread)
        student = replace(student, weights=weights)
        lines.append(trial.describe(weights))
    lessons = [move for move in moves if move.text and move.conversation not in hidden]
    student, verdict = audition(student, lessons, trial, earlier, options)
    lines.append(f"DUA: {verdict}")
    if course and hidden:
        student = replace(student, habit=course.teach(set(), options.random_seed).habit)
    return student, lines


def _script(moves: list[Move], index: dict[str, int]) -> dict[int, list[str]]:
    """When each reply is said, of those that only stories have and that open none."""
    stages: dict[int, set[str]] = {}
    free = {move.move for move in moves if not move.from_story}
    for move in moves:
        if move.move >= 0 and move.move not in free:
            stages.setdefault(move.move, set()).add(stage(move.history, index))
    return {reply: sorted(found) for reply, found in stages.items() if "user " not in found}


@dataclass(frozen=True)
class _Course:
    """The moves as arrays, from which a habit can be trained with or without some of them."""

    blank: Continuer
    moves: list[Move]
    situations: Situations
    clues: sparse.csr_matrix

    @classmethod
    def of(cls, blank: Continuer, moves: list[Move], chance: random.Random) -> "_Course":
        logged = [move for move in moves if not move.from_story]
        moves = [move for move in moves if move.from_story] * STORY_WEIGHT
        moves += chance.sample(logged, min(len(logged), MAX_MOVES))
        situations = Situations([move.history for move in moves], blank.encoder)
        return cls(blank, moves, situations, all_clues(situations))

    def teach(self, hidden: set[int], seed: int) -> Continuer:
        rows = np.array([i for i, move in enumerate(self.moves) if move.conversation not in hidden])
        targets = np.array([self.moves[row].move for row in rows]) % (len(self.blank.keys) + 2)
        clues, meanings = self.clues[rows], [view[rows] for view in self.situations.meanings]

        # Each copy of a story counts as a conversation, so its features are always kept.
        sources = [-i - 1 if m.from_story else m.conversation for i, m in enumerate(self.moves)]
        uses = np.unique((np.array(sources)[rows][rows_of(clues)] << 32) + clues.indices)
        hashes, counts = np.unique(uses % 2**32, return_counts=True)
        common = np.argsort(-counts, kind="stable")[:MAX_FEATURES]
        hashes = np.sort(hashes[common[counts[common] >= min(MIN_CONVERSATIONS, counts.max())]])

        habit = train_habit(
            hashes, select(clues, hashes), np.hstack(meanings), targets, self._looks(), seed
        )
        replies = np.arange(len(self.blank.keys))
        common = replies[np.bincount(targets, minlength=len(replies))[replies] >= MIN_FOR_LANDMARK]
        landmarks, borders = self.blank.landmarks.copy(), self.blank.borders.copy()
        for reply in common:
            landmarks[reply] = unit(meanings[0][targets == reply].mean(0))
        student = replace(self.blank, habit=habit, landmarks=landmarks, borders=borders)
        made = np.array([max(move.move, 0) for move in self.moves])
        familiarity = student.familiarity(self.situations, made)[rows]
        for reply in common:
            strangest = np.percentile(familiarity[targets == reply], BORDER_PERCENTILE)
            borders[reply] = min(BORDER, strangest - 0.1)
        return student

    def _looks(self) -> np.ndarray:
        """Each reply's meaning and the words of its name; zeros for the two other moves."""
        names = Texts([normalise(key) for key in self.blank.keys]).words
        counts = count(names, vocabulary_of(names))
        shared = np.argsort(-counts.getnnz(0), kind="stable")[:MAX_NAME_WORDS]
        meaning = self.blank.matcher.meaning
        looks = np.hstack([meaning - meaning.mean(0), unit(counts[:, shared].toarray())])
        return np.pad(looks, [(0, 2), (0, 0)]).astype(np.float32)
