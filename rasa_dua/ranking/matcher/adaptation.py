"""Adapts the shipped matcher to one bot, on questions that the bot is made to forget."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from rasa_dua.ranking.calibration import OUT_OF_SCOPE_SHARE
from rasa_dua.ranking.ensemble import ScorerEnsemble, ValidationResults
from rasa_dua.ranking.matcher.features import Candidates, candidates_of
from rasa_dua.ranking.matcher.index import MAX_QUESTIONS, Index
from rasa_dua.ranking.matcher.match import CANDIDATES, FirstStage, Match
from rasa_dua.ranking.matcher.network import Matcher, explained
from rasa_dua.ranking.matcher.twins import Twins
from rasa_dua.scorers.base import Evidence

MAX_HELD_OUT, ROUNDS = 240, 3  # a round holds out one question of an answer at most
STRETCH_SPREAD, SHIFT_SPREAD = 0.05, 0.2  # the deviations of the priors
USUAL_SHIFT = 0.6  # the networks are trained on more near misses than customers write


@dataclass(frozen=True)
class HeldOut:
    """Held-out questions, each matched as if the bot had never had it.

    Those made from one template are left out, as each would vouch for the others.
    """

    candidates: list[Candidates]
    right: list[np.ndarray]  # for each of a question's candidates

    @classmethod
    def of(
        cls,
        index: Index,
        questions: Sequence[Sequence[str]],
        ensemble: ScorerEnsemble,
        validation: ValidationResults,
    ) -> "HeldOut":
        rows, random = (
            {text: row for row, text in enumerate(validation.texts)},
            np.random.default_rng(0),
        )
        eligible = {
            answer: [
                p
                for p in random.permutation(len(texts[:MAX_QUESTIONS]))
                if texts[p] in rows and not index.from_template[answer, p]
            ]
            for answer in random.permutation(len(questions))
            if len(texts := questions[answer]) > 1
        }
        held_out = cls([], [])
        for turn in range(ROUNDS):
            chosen = [(a, places[turn]) for a, places in eligible.items() if turn < len(places)]
            if not (chosen := chosen[: MAX_HELD_OUT - len(held_out)]):
                break
            twins = Twins(index.without(*np.array(chosen).T))
            texts = [questions[answer][place] for answer, place in chosen]
            evidence = Evidence(
                *(part[[rows[text] for text in texts]] for part in validation.fused)
            )
            stages = FirstStage.of(evidence, ensemble.calibration)
            for (answer, _), text, first_stage in zip(chosen, texts, stages, strict=True):
                match = Match(twins, text, [], first_stage)
                held_out.candidates.append(candidates_of(match))
                held_out.right.append(match.answers == answer)
        return held_out

    def __len__(self) -> int:
        return len(self.right)

    def adapt(self, matcher: Matcher) -> Matcher:
        """The matcher with the likeliest stretch and shift of its logits.

        A question with its own answer struck off stands for one that the bot cannot answer.
        """
        pairs = [
            (c, right) for c, right in zip(self.candidates, self.right, strict=True) if right.any()
        ]
        if not pairs:
            return replace(matcher, shift=USUAL_SHIFT)
        logits = np.full((len(pairs), CANDIDATES), -np.inf)
        right, shares = np.zeros(logits.shape, bool), np.zeros(logits.shape)
        for row, (candidates, is_right) in enumerate(pairs):
            logits[row, : len(is_right)] = matcher.logits(candidates)
            right[row, : len(is_right)] = is_right
            shares[row, : len(is_right)] = explained(candidates)

        def adapted(steps: np.ndarray) -> Matcher:
            stretch, shift = (
                np.exp(STRETCH_SPREAD * steps[0]),
                USUAL_SHIFT + SHIFT_SPREAD * steps[1],
            )
            return replace(matcher, stretch=float(stretch), shift=float(shift))

        def loss(steps: np.ndarray) -> float:
            z = adapted(steps).stretch * logits + adapted(steps).shift * shares
            others = logsumexp(np.where(right, 0, z), 1)  # the right one's place is that of none
            answerable = np.logaddexp(others, z[right]) - z[right]
            return answerable.sum() + OUT_OF_SCOPE_SHARE * others.sum() + steps @ steps / 2

        return adapted(minimize(loss, np.zeros(2)).x)

    def outcomes(self, matcher: Matcher) -> tuple[np.ndarray, np.ndarray]:
        """The confidence in each question's best answer, and whether that is right."""
        each = [*map(matcher.probabilities, self.candidates)]
        correct = [right[p.argmax()] for p, right in zip(each, self.right, strict=True)]
        return np.array([p.max() for p in each]), np.array(correct)
