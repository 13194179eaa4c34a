"""Held-out conversations, and whether DUA does better on them than the other scorers alone."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rasa_dua.data.datasets import RankingExample
from rasa_dua.neural.model import NeuralModel
from rasa_dua.ranking.options import Options
from rasa_dua.ranking.reranker import ranking_example
from rasa_dua.ranking.trainer import train_dua
from rasa_dua.ranking.validation import weigh_dua
from rasa_dua.tasks.next_action.actions import Action
from rasa_dua.tasks.next_action.ranker import NextActionRanker
from rasa_dua.tasks.next_action.similarity import TextSimilarity
from rasa_dua.tasks.next_action.situations import Situations

MAX_TURNS = 2000
LIST = 10  # the candidates of a held-out turn, and those that DUA reads of a seen bank
OPEN_LIST = 100  # those that it reads of an unseen one, where the shortlist is weak
RIVALS = 4
MAX_EPOCH = 25_000
MIN_TO_BEAT_A_HABIT = 2000  # turns; it has not done so on fewer, and trying doubles the time
MIN_CONVERSATIONS = 3  # that must use a word before DUA's vocabulary keeps it


@dataclass(frozen=True)
class HeldOutTurns:
    actions: list[Action]
    texts: list[str]
    candidates: np.ndarray  # (turns, candidates), indices of texts
    evidence: np.ndarray  # (turns, candidates, scorers)
    right: np.ndarray  # (turns, candidates)

    @classmethod
    def of(
        cls,
        ranker: NextActionRanker,
        actions: Sequence[Action],
        hidden: set[int],
        rng: random.Random,
    ) -> "HeldOutTurns | None":
        """Turns to be answered from the bank or, if that is not seen, from lists of replies."""
        held_out = [m for m in actions if m.conversation in hidden and m.text]
        held_out = [action for action in held_out if action.label >= 0 or not ranker.is_closed]
        held_out = rng.sample(held_out, min(len(held_out), MAX_TURNS))
        if len(held_out) < 2 * LIST or (ranker.is_closed and len(ranker.keys) < 2):
            return None
        situations = Situations([action.history for action in held_out], ranker.encoder)
        if ranker.is_closed:
            texts, evidence = ranker.similarity.texts, ranker.evidence(situations)[0]
            candidates = np.tile(np.arange(len(texts)), (len(held_out), 1))
            answers = np.array([action.label for action in held_out])
        else:
            texts, answers = [action.text for action in held_out], np.arange(len(held_out))
            candidates = (answers[:, None] + np.arange(LIST)) % len(texts)  # they are shuffled
            matches = TextSimilarity.of(texts, ranker.encoder).cosines(situations)
            evidence = np.pad(matches[answers[:, None], candidates], [(0, 0), (0, 0), (1, 0)])
        return cls(held_out, texts, candidates, evidence, candidates == answers[:, None])

    def describe(self, weights: np.ndarray) -> str:
        picks = (self.evidence @ weights).argmax(1)
        return (
            f"Accuracy on {len(picks)} held-out turns, each with {self.right.shape[1]} "
            f"candidates: {self.right[np.arange(len(picks)), picks].mean():.1%}"
        )

    def shortlists(self, weights: np.ndarray) -> tuple[list[RankingExample], np.ndarray]:
        """The right reply and its best rivals, with their scores, where it makes the list."""
        logits = self.evidence @ weights
        order = np.argsort(-np.where(self.right, np.inf, logits), 1, kind="stable")[:, :LIST]
        listed = (logits > logits[self.right][:, None]).sum(1) < LIST
        rows = np.take_along_axis(self.candidates, order, 1)
        choices = [
            ranking_example(action.history, row, self.texts)
            for action, row, is_listed in zip(self.actions, rows, listed, strict=True)
            if is_listed
        ]
        return choices, np.take_along_axis(logits, order, 1)[listed]


def train_reranker(
    ranker: NextActionRanker,
    training: Sequence[Action],
    held_out_turns: HeldOutTurns | None,
    earlier: NeuralModel | None,
    options: Options,
) -> tuple[NextActionRanker, str]:
    """The student with DUA if that helps, and a line that says so."""
    if options.dua is False:
        return ranker, "switched off"
    validation, base = (
        held_out_turns.shortlists(ranker.weights) if held_out_turns else ([], np.zeros((0, LIST)))
    )
    if not training or not (validation or options.dua is True):
        return ranker, "not used, as there are too few conversations to hold some out"
    if (
        ranker.is_closed
        and len(training) < MIN_TO_BEAT_A_HABIT
        and not (earlier or options.dua is True)
    ):
        return (
            ranker,
            f"not tried, as it needs {MIN_TO_BEAT_A_HABIT:,} turns to add to the history MLP",
        )

    rng = random.Random(options.random_seed)
    replies = [ranker.similarity.texts[m.label] if m.label >= 0 else m.text for m in training]
    nearby: dict[int, list[str]] = {}
    documents: dict[int, set[str]] = {}
    for action, reply in zip(training, replies, strict=True):
        nearby.setdefault(action.conversation, []).append(reply)
        documents.setdefault(action.conversation, set()).update([reply, action.history[-1].text])

    def choice(row: int) -> RankingExample:
        """One rival is from the same conversation, so that the subject alone does not decide."""
        action, reply = training[row], replies[row]
        drawn = [rng.choice(nearby[action.conversation]), *rng.choices(replies, k=2 * RIVALS)]
        rivals = sorted(drawn, key=reply.__eq__)[:RIVALS]
        return RankingExample([turn.text for turn in action.history], [reply, *rivals])

    def draw() -> list[RankingExample]:
        return [*map(choice, rng.sample(range(len(training)), min(len(training), MAX_EPOCH)))]

    # The project's own words are all kept.
    own = {*ranker.similarity.texts, *(m.history[-1].text for m in training if m.from_story)}
    model = train_dua(
        draw,
        validation or draw(),
        documents=[*map(sorted, [*documents.values(), *[own] * MIN_CONVERSATIONS])],
        min_uses=MIN_CONVERSATIONS,
        encoder=ranker.encoder,
        earlier=earlier,
        options=options,
    )
    outcome = weigh_dua(
        (model.score_examples(validation) if validation else base)[..., None], base, options
    )
    if outcome.in_use:
        reranked = LIST if ranker.is_closed else OPEN_LIST
        ranker = replace(ranker, dua=model, dua_weight=outcome.weights[0], reranked=reranked)
    return ranker, outcome.summary
