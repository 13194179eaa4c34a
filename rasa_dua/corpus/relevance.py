"""The relevance model over a corpus, where a question is a context's latest turns."""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from scipy import sparse

from rasa_dua.corpus.metrics import error_rate
from rasa_dua.neural.contests import Contests
from rasa_dua.progress import progress
from rasa_dua.scorers.relevance_model import LanguageModels, RelevanceModel
from rasa_dua.storage import stored

TURNS = 1, 2, 4
QUESTION_LAMBDAS = 0.1, 0.4, 0.7
ANSWER_LAMBDAS = 0.99, 0.9, 0.6, 0.3
TUNED_ON = 500  # contests


@stored
@dataclass(eq=False)
class RelevanceRanker:
    vocabulary: dict[str, int]
    turns: int
    model: RelevanceModel

    @classmethod
    def fit(cls, lessons: Contests, held_out: Contests) -> "RelevanceRanker":
        """Count the right pairs, and pick the turns and lambdas that rank held-out ones best."""
        words = lessons.utterances.words
        counts = words.counts(words.vocabulary)
        responses, labels = np.unique(lessons.candidates[:, 0], return_inverse=True)
        ones = np.ones(len(labels), np.float32)
        pairs = sparse.csr_matrix((ones, labels, np.arange(len(labels) + 1)))
        exam = held_out[:: -(-len(held_out) // TUNED_ON)]
        said = exam.utterances.words.counts(words.vocabulary)
        answer_models = [LanguageModels(counts[responses], value) for value in ANSWER_LAMBDAS]
        lifts = [answers.lift_of(said) for answers in answer_models]

        least = np.inf
        for turns, value in progress([*product(TURNS, QUESTION_LAMBDAS)], "Tuning relevance"):
            questions = LanguageModels(lessons.turns(np.ones(turns)) @ counts, value)
            model = RelevanceModel(questions, answer_models[0], pairs)
            taught = model.answer_frequencies(exam.turns(np.ones(turns)) @ said)
            for answers, lift in zip(answer_models, lifts, strict=True):
                error = error_rate(exam.products(answers.smoothed(taught).__getitem__, lift))
                if error < least:
                    least, best = error, (turns, replace(model, answers=answers))
        return cls(words.vocabulary, *best)

    def score(self, contests: Contests) -> np.ndarray:
        counts, answers = contests.utterances.words.counts(self.vocabulary), self.model.answers
        asked = contests.turns(np.ones(self.turns)) @ counts
        return contests.products(
            lambda rows: answers.smoothed(self.model.answer_frequencies(asked[rows])),
            answers.lift_of(counts),
        )
