"""Trains any of the models on a corpus."""

import hashlib
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from rasa_dua.data.corpora import Corpus
from rasa_dua.data.datasets import RankingDataset
from rasa_dua.data.word_vectors import read_word_vectors
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.encoders.source import choose_encoder, guess_language
from rasa_dua.neural.model import NeuralModel
from rasa_dua.neural.vectors import WordVectors, from_encoder, standardised, word2vec
from rasa_dua.neural.vocabulary import Vocabulary
from rasa_dua.ranking.fusion import error_rate
from rasa_dua.tasks.corpus.baselines import RelevanceRanker, TfidfRanker
from rasa_dua.tasks.corpus.full import FullRanker
from rasa_dua.tasks.corpus.plan import Plan

Ranker = TfidfRanker | RelevanceRanker | NeuralModel | FullRanker

CHECKPOINTS = "checkpoint-*.pt"
MIN_USES = 2  # a rarer word is hashed, as new ones will be


def train_ranker(
    plan: Plan, train: Corpus, dev: Corpus, folder: Path | None = None
) -> tuple[Ranker, list[float]]:
    """Also gives each epoch's error on dev. A run goes on from its own checkpoint in `folder`."""
    if plan.model == "tfidf":
        return TfidfRanker.fit(train.utterances.words), []
    if plan.model == "relevance":
        return RelevanceRanker.fit(train.held_out(), dev.held_out()), []
    encoder = encoder_for(plan, train)  # first, as it may fail
    checkpoint = folder and folder / CHECKPOINTS.replace("*", _fingerprint(plan, train, dev))
    if plan.model != "full":
        return _train_network(plan, train, dev.held_out(), encoder, checkpoint)
    dev_set, test_set = dev.halves()
    network, errors = _train_network(plan, train, dev_set, encoder, checkpoint)
    return FullRanker.fit(train.held_out(), dev_set, test_set, network, encoder), errors


def encoder_for(plan: Plan, corpus: Corpus) -> Encoder | None:
    if plan.model != "full" and plan.vectors != "encoder":
        return None
    return choose_encoder(plan.encoder, guess_language(corpus.utterances.texts), tuned=False)


def _train_network(
    plan: Plan, train: Corpus, dev: RankingDataset, encoder: Encoder | None, checkpoint: Path | None
) -> tuple[NeuralModel, list[float]]:
    from rasa_dua.neural import training  # imports torch

    size = 1 + (plan.negatives or max(train.list_size - 1, 1))
    recipe = replace(plan.recipe, batch=max(plan.pairs // size, 1))
    vocabulary = Vocabulary.learn(train.utterances.words, MIN_USES)
    # A checkpoint has the vectors already, though only a file of them gives its width.
    is_restored = checkpoint and checkpoint.exists() and plan.vectors in ("word2vec", "encoder")
    vectors = {} if is_restored else _vectors(plan, train, vocabulary, encoder)
    width = next(map(len, vectors.values()), plan.settings.embedding)
    settings = replace(plan.settings, embedding=width)
    start = NeuralModel.untrained(settings, vocabulary, vectors, recipe.seed)
    draw = partial(train.dataset, size)
    return training.train(start, draw, dev, recipe, plan.device, error_rate, checkpoint)


def _vectors(
    plan: Plan, corpus: Corpus, vocabulary: Vocabulary, encoder: Encoder | None
) -> WordVectors:
    words, width = corpus.utterances.words, plan.settings.embedding
    match plan.vectors:
        case "random":
            return {}
        case "word2vec":
            return word2vec(words, width, plan.recipe.seed)
        case "encoder":
            return from_encoder(encoder, words, vocabulary, width)
    vectors = read_word_vectors(Path(plan.vectors), vocabulary.ids)
    return standardised(list(vectors), np.stack(list(vectors.values())))


def _fingerprint(plan: Plan, *corpora: Corpus) -> str:
    """What two runs must share for one to go on from the other."""
    lasting = replace(plan, recipe=replace(plan.recipe, epochs=0), device="")
    digest = hashlib.sha256(repr(lasting).encode())
    for corpus in corpora:
        for part in (corpus.contexts, corpus.candidates, corpus.labels):
            digest.update(part.tobytes())
        for text in corpus.utterances.texts:
            digest.update(text.encode(errors="replace"))
    return digest.hexdigest()[:16]
