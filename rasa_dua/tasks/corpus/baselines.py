"""The papers' baselines over a corpus: TF-IDF cosine, and the relevance model."""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from scipy import sparse

from rasa_dua.data.datasets import RankingDataset, Words
from rasa_dua.persistence.storage import stored
from rasa_dua.progress import progress
from rasa_dua.ranking.fusion import error_rate
from rasa_dua.scorers.counts import inverse_document_frequency, unit_rows, with_values
from rasa_dua.scorers.relevance_model import LanguageModels, RelevanceModel

TURNS = 1, 2, 4
QUESTION_LAMBDAS = 0.1, 0.4, 0.7
ANSWER_LAMBDAS = 0.99, 0.9, 0.6, 0.3
TUNED_ON = 500  # examples


@stored
@dataclass(eq=False)
class TfidfRanker:
    idf: dict[str, float]
    unknown: float  # the IDF of a new word, which still matches itself

    @classmethod
    def fit(cls, words: Words) -> "TfidfRanker":
        *idf, unknown = inverse_document_frequency(words.counts(words.vocabulary)).tolist()
        return cls(dict(zip(words.stems, idf, strict=True)), unknown)

    def score(self, dataset: RankingDataset) -> np.ndarray:
        words = dataset.utterances.words
        counts = words.counts(words.vocabulary)
        idf = np.array([self.idf.get(stem, self.unknown) for stem in words.stems])
        weighed = with_values(counts, counts.data * idf[counts.indices])
        contexts = unit_rows(dataset.turns(np.ones(dataset.contexts.shape[1])) @ weighed)
        return dataset.products(contexts.__getitem__, unit_rows(weighed))


@stored
@dataclass(eq=False)
class RelevanceRanker:
    vocabulary: dict[str, int]
    turns: int
    model: RelevanceModel

    @classmethod
    def fit(cls, training_set: RankingDataset, held_out: RankingDataset) -> "RelevanceRanker":
        """Count the right pairs, and pick the turns and lambdas that rank held-out ones best."""
        words = training_set.utterances.words
        counts = words.counts(words.vocabulary)
        responses, labels = np.unique(training_set.candidates[:, 0], return_inverse=True)
        ones = np.ones(len(labels), np.float32)
        pairs = sparse.csr_matrix((ones, labels, np.arange(len(labels) + 1)))
        dev_set = held_out[:: -(-len(held_out) // TUNED_ON)]
        said = dev_set.utterances.words.counts(words.vocabulary)
        answer_models = [LanguageModels(counts[responses], value) for value in ANSWER_LAMBDAS]
        lifts = [answers.lift_of(said) for answers in answer_models]

        least = np.inf
        for turns, value in progress([*product(TURNS, QUESTION_LAMBDAS)], "Tuning relevance"):
            questions = LanguageModels(training_set.turns(np.ones(turns)) @ counts, value)
            model = RelevanceModel(questions, answer_models[0], pairs)
            frequencies = model.answer_frequencies(dev_set.turns(np.ones(turns)) @ said)
            for answers, lift in zip(answer_models, lifts, strict=True):
                error = error_rate(
                    dev_set.products(answers.smoothed(frequencies).__getitem__, lift)
                )
                if error < least:
                    least, best = error, (turns, replace(model, answers=answers))
        return cls(words.vocabulary, *best)

    def score(self, dataset: RankingDataset) -> np.ndarray:
        counts, answers = dataset.utterances.words.counts(self.vocabulary), self.model.answers
        asked = dataset.turns(np.ones(self.turns)) @ counts
        return dataset.products(
            lambda rows: answers.smoothed(self.model.answer_frequencies(asked[rows])),
            answers.lift_of(counts),
        )
