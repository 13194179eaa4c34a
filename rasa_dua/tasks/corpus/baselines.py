"""The papers' baselines over a corpus: TF-IDF cosine, and the relevance model."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from rasa_dua.data.datasets import RankingDataset, Words
from rasa_dua.persistence.tags import stored
from rasa_dua.ranking.fusion import error_rate
from rasa_dua.scorers.counts import inverse_document_frequency
from rasa_dua.scorers.lexical import Tfidf
from rasa_dua.scorers.relevance_model import LanguageModels, RelevanceModel, Tuned, tune

TURNS = 1, 2, 4
QUESTION_LAMBDAS = 0.1, 0.4, 0.7
ANSWER_LAMBDAS = 0.99, 0.9, 0.6, 0.3
TUNED_ON = 500  # examples


@stored("tfidf_ranker")
@dataclass(eq=False)
class TfidfRanker:
    """The cosine between the words of a whole context and those of a response."""

    tfidf: Tfidf

    @classmethod
    def fit(cls, words: Words) -> "TfidfRanker":
        idf = inverse_document_frequency(words.counts(words.vocabulary))
        return cls(Tfidf(words.vocabulary, idf))

    def score(self, dataset: RankingDataset) -> np.ndarray:
        words = dataset.utterances.words
        counts, tfidf = words.counts(words.vocabulary), self.tfidf.over(words.vocabulary)
        whole = dataset.turns(np.ones(dataset.contexts.shape[1])) @ counts
        contexts, responses = (tfidf.weigh(part, sublinear=False) for part in (whole, counts))
        return dataset.products(contexts.__getitem__, responses)


@stored("relevance_ranker")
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
        answers = [LanguageModels(counts[responses], value) for value in ANSWER_LAMBDAS]
        lifts = {model: model.lift_of(said) for model in answers}

        def error_of(model: RelevanceModel, frequencies: np.ndarray) -> float:
            contexts = model.answers.smoothed(frequencies)
            return error_rate(dev_set.products(contexts.__getitem__, lifts[model.answers]))

        def tuned(turns: int) -> tuple[Tuned, int]:
            questions = training_set.turns(np.ones(turns)) @ counts
            asked = dev_set.turns(np.ones(turns)) @ said
            return tune(questions, QUESTION_LAMBDAS, answers, pairs, asked, error_of), turns

        best, turns = min(map(tuned, TURNS), key=lambda pair: pair[0].error)
        return cls(words.vocabulary, turns, best.model)

    def score(self, dataset: RankingDataset) -> np.ndarray:
        counts, answers = dataset.utterances.words.counts(self.vocabulary), self.model.answers
        asked = dataset.turns(np.ones(self.turns)) @ counts
        return dataset.products(
            lambda rows: answers.smoothed(self.model.answer_frequencies(asked[rows])),
            answers.lift_of(counts),
        )
