"""Finds wrong responses for the contexts of chat logs."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy import sparse

from rasa_dua.corpus.data import Corpus
from rasa_dua.errors import DUAError
from rasa_dua.neural.contests import Contests
from rasa_dua.progress import progress
from rasa_dua.ranks import top
from rasa_dua.scorers.counts import idf, row_totals, rows_of, with_values
from rasa_dua.text import normalise, runs

KEYWORDS = 5
K_1, B = 1.2, 0.75
POOL = 20_000  # responses searched for one context, so that time grows linearly
_ROWS_AT_ONCE = 256


def with_negatives(corpus: Corpus, size: int, by_bm25: bool, seed: int) -> Contests:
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
    contests = Contests(corpus.utterances, corpus.contexts, corpus.candidates[:, None])
    bank = np.array(list(first.values()))
    if by_bm25:
        drawn = _retrieved(contests, bank, size + 1, random)
    else:
        drawn = (random.choice(bank, size + 1, replace=False) for _ in rights)
    wrong = [row[row != right][:size] for row, right in zip(drawn, rights, strict=True)]
    return replace(contests, candidates=np.column_stack([corpus.candidates, wrong]))


def _retrieved(
    contests: Contests, bank: np.ndarray, size: int, random: np.random.Generator
) -> Iterator[np.ndarray]:
    """For each context, the best responses for its last turn and its top keywords."""
    words = contests.utterances.words
    counts = words.counts(words.vocabulary)
    index, rarity = _bm25(counts[bank]), idf(counts)
    for start in progress(range(0, len(contests), _ROWS_AT_ONCE), "Searching"):
        part = contests[start : start + _ROWS_AT_ONCE]
        whole = part.turns(np.ones(part.contexts.shape[1])) @ counts
        queries = part.turns(np.ones(1)) @ counts + _keywords(whole, rarity)
        pool = random.choice(len(bank), min(len(bank), POOL), replace=False)
        scores = (queries.sign() @ index[pool].T).toarray()
        yield from (bank[pool[top(row, size)]] for row in scores)


def _keywords(counts: sparse.csr_matrix, rarity: np.ndarray) -> sparse.csr_matrix:
    rows = rows_of(counts)
    order = np.lexsort([-counts.data * rarity[counts.indices], rows])
    return with_values(counts, order.argsort() - counts.indptr[rows] < KEYWORDS)


def _bm25(counts: sparse.csr_matrix) -> sparse.csr_matrix:
    """(documents, words), with Lucene's idf."""
    size, uses = counts.shape[0], counts.getnnz(0)[counts.indices]
    relative_length = row_totals(counts, counts.data) / (counts.sum() / size)
    saturated = counts.data / (counts.data + K_1 * (1 - B + B * relative_length))
    return with_values(counts, np.log1p((size - uses + 0.5) / (uses + 0.5)) * saturated)
