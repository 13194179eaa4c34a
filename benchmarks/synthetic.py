"""A made-up corpus, shaped like the E-commerce one: 1 to 10 turns of 7 words, by Zipf's law."""

import argparse
from itertools import pairwise
from pathlib import Path

import numpy as np

from rasa_dua.data.corpora import write_corpus
from rasa_dua.data.datasets import NO_TURN, RankingDataset, Utterances

WORDS, MEAN_WORDS = 30_000, 7


def corpus(pairs: int) -> RankingDataset:
    """Every utterance is new, and each context has a right response and a wrong one."""
    random, size = np.random.default_rng(0), pairs // 2
    is_turn = np.arange(10) < random.integers(1, 11, (size, 1))
    contexts = np.where(is_turn, is_turn.cumsum().reshape(size, 10), NO_TURN)
    candidates = is_turn.sum() + 1 + np.arange(pairs).reshape(size, 2)
    ends = random.geometric(1 / MEAN_WORDS, candidates.max()).cumsum()
    names = np.array([f"w{i}" for i in range(WORDS)], object)
    words = names[(WORDS ** random.random(ends[-1])).astype(int)].tolist()
    texts = [" ".join(words[start:end]) for start, end in pairwise([0, *ends.tolist()])]
    return RankingDataset(Utterances(["", *texts]), contexts, candidates)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=int)
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    write_corpus(corpus(arguments.pairs), arguments.out)
