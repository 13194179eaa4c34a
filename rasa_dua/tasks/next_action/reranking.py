"""The policy's held-out turns, and the training of DUA to rerank its best replies."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from rasa_dua.data.datasets import RankingExample
from rasa_dua.neural.model import NeuralModel
from rasa_dua.ranking.options import Options
from rasa_dua.ranking.reranker import Reranker, ranking_example
from rasa_dua.ranking.trainer import RerankerData, fit_reranker
from rasa_dua.ranking.validation import ValidationSet
from rasa_dua.tasks.next_action.actions import Action
from rasa_dua.tasks.next_action.ranker import NextActionRanker
from rasa_dua.tasks.next_action.similarity import TextSimilarity
from rasa_dua.tasks.next_action.situations import Situations

MAX_TURNS = 2000
LIST = 10  # the candidates of a held-out turn, and those that DUA reads of a closed action set
OPEN_LIST = 100  # those that it reads of an open one, where the first stage is weak
RIVALS = 4
MAX_EPOCH = 25_000
MIN_CONVERSATIONS = 3  # that must use a word before DUA's vocabulary keeps it


@dataclass(frozen=True)
class HeldOutTurns:
    situations: Situations
    texts: list[str]
    candidates: np.ndarray  # (turns, candidates), indices of texts
    evidence: np.ndarray  # (turns, candidates, scorers)
    right: np.ndarray  # (turns, candidates); all false where none of the replies was said

    @classmethod
    def of(
        cls, ranker: NextActionRanker, actions: Sequence[Action], rng: random.Random
    ) -> "HeldOutTurns | None":
        """Turns with the whole action set as candidates or, if it is open, lists of replies."""
        actions = [action for action in actions if action.text or ranker.is_closed]
        actions = rng.sample(actions, min(len(actions), MAX_TURNS))
        if len(actions) < 2 * LIST or (ranker.is_closed and len(ranker.keys) < 2):
            return None
        situations = Situations([action.history for action in actions], ranker.encoder)
        if ranker.is_closed:
            texts, evidence = ranker.similarity.texts, ranker.evidence(situations)[0]
            candidates = np.tile(np.arange(len(texts)), (len(actions), 1))
            answers = np.array([action.label for action in actions])
        else:
            texts, answers = [action.text for action in actions], np.arange(len(actions))
            candidates = (answers[:, None] + np.arange(LIST)) % len(texts)  # they are shuffled
            matches = TextSimilarity.of(texts, ranker.encoder).cosines(situations)
            evidence = np.pad(matches[answers[:, None], candidates], [(0, 0), (0, 0), (1, 0)])
        return cls(situations, texts, candidates, evidence, candidates == answers[:, None])

    def describe(self, weights: np.ndarray) -> str:
        picks = (self.evidence @ weights).argmax(1)
        return (
            f"Accuracy on {len(picks)} held-out turns, each with {self.right.shape[1]} "
            f"candidates: {self.right[np.arange(len(picks)), picks].mean():.1%}"
        )

    def validation_set(self, ranker: NextActionRanker, threshold: float) -> ValidationSet:
        """The best candidates of each turn, and what each needs to be said."""
        probabilities = softmax(self.evidence.astype(float) @ ranker.weights, 1)
        best = np.argsort(-probabilities, 1, kind="stable")[:, :LIST]
        rows, probabilities, right = (
            np.take_along_axis(a, best, 1) for a in (self.candidates, probabilities, self.right)
        )
        scales = np.ones(rows.shape)
        if ranker.is_closed:
            speaks = ranker.evidence(self.situations)[1]
            scales = np.column_stack([ranker.scale(self.situations, speaks, r) for r in rows.T])
        histories = zip(self.situations.histories, rows, strict=True)
        examples = [ranking_example(history, row, self.texts) for history, row in histories]
        return ValidationSet.of(examples, probabilities, right, threshold / scales)


def train_reranker(
    ranker: NextActionRanker,
    actions: Sequence[Action],
    dev: set[int],
    test: set[int],
    earlier: NeuralModel | None,
    options: Options,
) -> tuple[Reranker | None, str]:
    """The reranker if it is to be used, and the report's line.

    `dev` and `test` are the numbers of conversations that `ranker` was not trained on.
    """
    rng, held_out = random.Random(options.random_seed), dev | test
    training = [action for action in actions if action.text and action.conversation not in held_out]
    if not training:
        return None, "not used, as there are no conversations to learn from"
    replies = [ranker.similarity.texts[a.label] if a.label >= 0 else a.text for a in training]
    nearby: dict[int, list[str]] = {}
    documents: dict[int, set[str]] = {}
    for action, reply in zip(training, replies, strict=True):
        nearby.setdefault(action.conversation, []).append(reply)
        documents.setdefault(action.conversation, set()).update([reply, action.history[-1].text])

    def with_rivals(row: int) -> RankingExample:
        """One rival is from the same conversation, so that the subject alone does not decide."""
        action, reply = training[row], replies[row]
        drawn = [rng.choice(nearby[action.conversation]), *rng.choices(replies, k=2 * RIVALS)]
        rivals = sorted(drawn, key=reply.__eq__)[:RIVALS]
        return RankingExample([turn.text for turn in action.history], [reply, *rivals])

    def draw() -> list[RankingExample]:
        return [*map(with_rivals, rng.sample(range(len(training)), min(len(training), MAX_EPOCH)))]

    def validation_set(some: set[int]) -> ValidationSet | None:
        turns = HeldOutTurns.of(ranker, [a for a in actions if a.conversation in some], rng)
        return turns.validation_set(ranker, options.threshold) if turns else None

    # The project's own words are all kept.
    own = {*ranker.similarity.texts, *(a.history[-1].text for a in training if a.from_story)}
    texts = [*map(sorted, [*documents.values(), *[own] * MIN_CONVERSATIONS])]
    data = RerankerData(draw, texts, MIN_CONVERSATIONS, validation_set(dev), validation_set(test))
    depth = LIST if ranker.is_closed else OPEN_LIST
    return fit_reranker(data, options, ranker.encoder, earlier, depth)
