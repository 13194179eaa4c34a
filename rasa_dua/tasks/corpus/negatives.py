"""Finds wrong responses for the contexts of chat logs."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy import sparse

from rasa_dua.data.corpora import Corpus
from rasa_dua.data.datasets import RankingDataset
from rasa_dua.errors import DUAError
from rasa_dua.numeric import top
from rasa_dua.progress import progress
from rasa_dua.scorers.counts import inverse_document_frequency, row_totals, rows_of, with_values
from rasa_dua.text import normalise, runs

KEYWORDS = 5
K_1, B = 1.2, 0.75
POOL = 20_000  # responses searched for one context, so that time grows linearly
_ROWS_AT_ONCE = 256


def with_negatives(corpus: Corpus, size: int, by_bm25: bool, seed: int) -> RankingDataset:
    """Each right response, then `size` others that differ from it and each other in a word."""
    random, texts = np.random.default_rng(seed), corpus.utterances.texts
    first: dict[str, int] = {}
    forms = (" ".join(runs(normalise(texts[number]))) for number in corpus.candidates)
    rights = np.array(
        [first.setdefault(*pair) for pair in zip(forms, corpus.candidates, strict=True)]
    )
    if size >= min(len(first), POOL):
        raise DUAError(
            f"{size} negatives are too many for {min(len(first), POOL)} different responses. "
            "Lower --negatives, or add logs."
        )
    dataset = RankingDataset(corpus.utterances, corpus.contexts, corpus.candidates[:, None])
    bank = np.array(list(first.values()))
    if by_bm25:
        drawn = _retrieved(dataset, bank, size + 1, random)
    else:
        drawn = (random.choice(bank, size + 1, replace=False) for _ in rights)
    wrong = [row[row != right][:size] for row, right in zip(drawn, rights, strict=True)]
    return replace(dataset, candidates=np.column_stack([corpus.candidates, wrong]))


def _retrieved(
    dataset: RankingDataset, bank: np.ndarray, size: int, random: np.random.Generator
) -> Iterator[np.ndarray]:
    """For each context, the best responses for its last turn and its top keywords."""
    words = dataset.utterances.words
    counts = words.counts(words.vocabulary)
    index, idf = _bm25(counts[bank]), inverse_document_frequency(counts)
    for start in progress(range(0, len(dataset), _ROWS_AT_ONCE), "Searching"):
        part = dataset[start : start + _ROWS_AT_ONCE]
        whole = part.turns(np.ones(part.contexts.shape[1])) @ counts
        queries = part.turns(np.ones(1)) @ counts + _keywords(whole, idf)
        pool = random.choice(len(bank), min(len(bank), POOL), replace=False)
        scores = (queries.sign() @ index[pool].T).toarray()
        yield from (bank[pool[top(row, size)]] for row in scores)


def _keywords(counts: sparse.csr_matrix, idf: np.ndarray) -> sparse.csr_matrix:
    rows = rows_of(counts)
    order = np.lexsort([-counts.data * idf[counts.indices], rows])
    return with_values(counts, order.argsort() - counts.indptr[rows] < KEYWORDS)


def _bm25(counts: sparse.csr_matrix) -> sparse.csr_matrix:
    """(documents, words), with Lucene's idf."""
    size, uses = counts.shape[0], counts.getnnz(0)[counts.indices]
    relative_length = row_totals(counts, counts.data) / (counts.sum() / size)
    saturated = counts.data / (counts.data + K_1 * (1 - B + B * relative_length))
    return with_values(counts, np.log1p((size - uses + 0.5) / (uses + 0.5)) * saturated)
