"""Trains a `NextActionRanker` on end-to-end stories and chat logs."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from rasa_dua.dialogue import Answer, Conversation
from rasa_dua.encoders.source import choose_encoder
from rasa_dua.neural.model import NeuralModel
from rasa_dua.numeric import unit
from rasa_dua.ranking.fusion import fit_weights
from rasa_dua.ranking.options import Options
from rasa_dua.ranking.trainer import reason_to_skip
from rasa_dua.ranking.validation import MIN_STORIES, split_stories
from rasa_dua.scorers.base import Texts
from rasa_dua.scorers.counts import count, rows_of, vocabulary_of
from rasa_dua.tasks.next_action.actions import Action, actions_of, replies_that_go_on
from rasa_dua.tasks.next_action.history_mlp import feature_matrix, select
from rasa_dua.tasks.next_action.mlp_training import train_mlp
from rasa_dua.tasks.next_action.ranker import NextActionRanker, is_closed, stage
from rasa_dua.tasks.next_action.reranking import HeldOutTurns, train_reranker
from rasa_dua.tasks.next_action.similarity import TextSimilarity
from rasa_dua.tasks.next_action.situations import Situations
from rasa_dua.text import normalise

MIN_TURNS_FOR_DUA = 2000  # it has not beaten the history MLP on fewer, and trying doubles the time
# The mean and deviation of the history MLP's weight, then of each match's.
PRIOR = np.array([(0.8, 0.3), (4, 3), (1, 3), (1, 3), (4, 3), (1, 3)]).T
STORY_WEIGHT = 5  # a story counts as this many logged conversations
MIN_CONVERSATIONS = 2  # that must have a feature
MIN_FOR_CENTROID = 5  # logged conversations, so that no one customer's message shows in their mean
MAX_FEATURES, MAX_NAME_WORDS, MAX_ACTIONS = 20_000, 256, 50_000
BOUNDARY, UNSEEN_BOUNDARY, BOUNDARY_PERCENTILE = 0.4, 0.1, 3


def train_next_action(
    answers: Sequence[Answer],
    stories: Sequence[Conversation],
    logs: Sequence[Conversation],
    options: Options,
    language: str = "en",
    earlier: NeuralModel | None = None,
) -> tuple[NextActionRanker, list[str]]:
    """A bot turn's key says which of the answers it is, if any. Also returns a report.

    `earlier` is a DUA to go on from.
    """
    options.check_device()
    encoder = choose_encoder(options.encoder, language, tuned=False)
    rng = random.Random(options.random_seed)
    index = {answer.key: position for position, answer in enumerate(answers)}
    goes_on = replies_that_go_on(stories, logs, index)
    actions = actions_of(stories, logs, index, goes_on, max(options.max_history, 1))
    seen = np.isin(np.arange(len(answers)), [action.label for action in actions])
    similarity = TextSimilarity.of([answer.wordings[0] for answer in answers], encoder)
    usual, spread = PRIOR[:, :1] if is_closed(seen) else PRIOR
    # A few stories are a script. Many, or logs, are only a sample of what may be said when.
    script = _script(actions, index) if len(stories) < MIN_STORIES else {}
    boundaries = np.full(len(answers), UNSEEN_BOUNDARY)
    blank = NextActionRanker(
        list(index),
        encoder,
        similarity,
        None,
        seen,
        goes_on,
        usual,
        similarity.meaning,
        boundaries,
        script,
    )
    training_set = _TrainingSet.of(blank, actions, rng) if seen.any() else None

    # Stories are few and each one matters, so they are held out only when there is nothing else.
    pool = range(len(stories) if logs else 0, len(stories) + len(logs))
    dev, test = split_stories(pool, rng)
    reason = reason_to_skip(options, bool(test))
    turns = sum(bool(action.text) for action in actions if action.conversation not in dev)
    if (
        is_closed(seen)
        and turns < MIN_TURNS_FOR_DUA
        and not (reason or earlier or options.dua is True)
    ):
        reason = f"not tried, as it needs {MIN_TURNS_FOR_DUA:,} turns to add to the history MLP"
    held_out = dev if reason else dev | test
    ranker = training_set.fit(held_out, options.random_seed) if training_set else blank

    lines = [f"Encoder: {encoder.name}"] if encoder else []
    lines.append(f"{seen.sum()} of the {len(answers)} responses occur in the conversations")
    replies = [a for a in actions if a.text and (a.label >= 0 or not ranker.is_closed)]
    if dev_turns := HeldOutTurns.of(ranker, [a for a in replies if a.conversation in dev], rng):
        ranker.weights = fit_weights(dev_turns.evidence, dev_turns.right, usual, spread)
        lines.append(dev_turns.describe(ranker.weights))
    if not reason:
        ranker.reranker, reason = train_reranker(ranker, actions, dev, test, earlier, options)
    if training_set and held_out:
        ranker.mlp = training_set.fit(set(), options.random_seed).mlp
    return ranker, [*lines, f"DUA: {reason}"]


def _script(actions: list[Action], index: dict[str, int]) -> dict[int, list[str]]:
    """When each reply is said, of those that only stories have and that open none."""
    stages: dict[int, set[str]] = {}
    free = {action.label for action in actions if not action.from_story}
    for action in actions:
        if action.label >= 0 and action.label not in free:
            stages.setdefault(action.label, set()).add(stage(action.history, index))
    return {reply: sorted(found) for reply, found in stages.items() if "user " not in found}


def _centroid_rows(actions: list[Action], rows: np.ndarray) -> dict[int, list[list[int]]]:
    """For each reply, the rows whose messages may be averaged, in groups that count equally.

    A logged conversation is one group however often it repeats itself, and needs enough others.
    """
    scripted: dict[int, list[list[int]]] = {}
    logged: dict[int, dict[int, list[int]]] = {}
    for row in rows:
        if (action := actions[row]).label < 0:
            continue
        if action.from_story:
            scripted.setdefault(action.label, []).append([row])
        else:
            logged.setdefault(action.label, {}).setdefault(action.conversation, []).append(row)
    return scripted | {
        reply: [*scripted.get(reply, []), *groups.values()]
        for reply, groups in logged.items()
        if len(groups) >= MIN_FOR_CENTROID
    }


@dataclass(frozen=True)
class _TrainingSet:
    """The actions as arrays, for training the history MLP with some conversations left out."""

    blank: NextActionRanker
    actions: list[Action]
    situations: Situations
    features: sparse.csr_matrix

    @classmethod
    def of(
        cls, blank: NextActionRanker, actions: list[Action], rng: random.Random
    ) -> "_TrainingSet":
        logged = [action for action in actions if not action.from_story]
        actions = [action for action in actions if action.from_story] * STORY_WEIGHT
        actions += rng.sample(logged, min(len(logged), MAX_ACTIONS))
        situations = Situations([action.history for action in actions], blank.encoder)
        return cls(blank, actions, situations, feature_matrix(situations))

    def fit(self, held_out: set[int], seed: int) -> NextActionRanker:
        rows = np.array(
            [i for i, action in enumerate(self.actions) if action.conversation not in held_out]
        )
        targets = np.array([self.actions[row].label for row in rows]) % (len(self.blank.keys) + 2)
        features, meanings = self.features[rows], [view[rows] for view in self.situations.meanings]

        # Each copy of a story counts as a conversation, so its features are always kept.
        sources = [-i - 1 if m.from_story else m.conversation for i, m in enumerate(self.actions)]
        uses = np.unique((np.array(sources)[rows][rows_of(features)] << 32) + features.indices)
        hashes, counts = np.unique(uses % 2**32, return_counts=True)
        common = np.argsort(-counts, kind="stable")[:MAX_FEATURES]
        hashes = np.sort(hashes[common[counts[common] >= min(MIN_CONVERSATIONS, counts.max())]])

        mlp = train_mlp(
            hashes,
            select(features, hashes),
            np.hstack(meanings),
            targets,
            self._label_embeddings(),
            seed,
        )
        centroids, boundaries = self.blank.centroids.copy(), self.blank.boundaries.copy()
        averaged = _centroid_rows(self.actions, rows)
        for reply, groups in averaged.items():
            means = [self.situations.meanings[0][group].mean(0) for group in groups]
            centroids[reply] = unit(np.mean(means, 0))
        ranker = replace(self.blank, mlp=mlp, centroids=centroids, boundaries=boundaries)
        made = np.array([max(action.label, 0) for action in self.actions])
        familiarity = ranker.familiarity(self.situations, made)
        for reply, groups in averaged.items():
            strangest = np.percentile(familiarity[np.concatenate(groups)], BOUNDARY_PERCENTILE)
            boundaries[reply] = min(BOUNDARY, strangest - 0.1)
        return ranker

    def _label_embeddings(self) -> np.ndarray:
        """Each reply's meaning and the words of its name; zeros for the two other actions."""
        names = Texts([normalise(key) for key in self.blank.keys]).words
        counts = count(names, vocabulary_of(names))
        shared = np.argsort(-counts.getnnz(0), kind="stable")[:MAX_NAME_WORDS]
        meaning = self.blank.similarity.meaning
        label_embeddings = np.hstack([meaning - meaning.mean(0), unit(counts[:, shared].toarray())])
        return np.pad(label_embeddings, [(0, 2), (0, 0)]).astype(np.float32)
