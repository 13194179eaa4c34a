"""Faults in a bank that show with no test case and no trained model."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from rasa_dua.data.catalog import ALIASES, BRACES, NAME, Catalog
from rasa_dua.data.projects import Listed, ProjectFiles
from rasa_dua.encoders.source import choose_encoder
from rasa_dua.items.spelling import singular, units
from rasa_dua.language import standardise
from rasa_dua.numeric import unit
from rasa_dua.ranking.matcher.lexicon import Embedder
from rasa_dua.tasks.faq.verbatim import verbatim_form
from rasa_dua.text import MASK, words

# Both were set on the example and benchmark bots, so that few distinct answers are listed.
ALIKE = 0.8  # the cosine of two answers' mean questions, where loose paraphrases have 0.6
MIXED = 1 / 3  # the share of their questions that lie nearest to one of the other answer's
MAX_QUESTIONS = 200  # of an answer, that are compared
BLOCK = 500  # answers that are compared with all others at once

TWO_ANSWERS = "One question has several answers"
SAME_MEANING = "Answers cannot be told apart"
SAME_TEXT = "Several keys have one answer"
SAME_NAME = "Names collide"
_REMEDIES = {
    TWO_ANSWERS: "The bot has to ask which is meant. Keep it under one answer, or reword it.",
    SAME_MEANING: "Their questions mean nearly the same. Join them, or add what sets them apart.",
    SAME_TEXT: "They compete for the same messages. Give them one key.",
    SAME_NAME: "The bot may have to ask which is meant. Rename one, or remove the alias.",
}


@dataclass(frozen=True)
class Finding:
    problem: str
    places: list[Listed]  # in a catalog, a place's key is its item's label

    @property
    def remedy(self) -> str:
        return _REMEDIES[self.problem]


def check_bank(project: ProjectFiles) -> list[Finding]:
    found = {
        TWO_ANSWERS: _shared(project.questions, verbatim_form),
        SAME_MEANING: _alike(project),
        SAME_TEXT: _shared(project.answers, verbatim_form),
        SAME_NAME: _shared(_names(project.catalog, project.item_sources), _as_matched),
    }
    return [Finding(problem, places) for problem, each in found.items() for places in each]


def _shared(texts: Iterable[Listed], form: Callable[[str], Hashable]) -> list[list[Listed]]:
    """The texts that have one form under several keys."""
    groups: dict[Hashable, dict[str, Listed]] = defaultdict(dict)
    for listed in texts:
        groups[form(listed.text)].setdefault(listed.key, listed)
    return [[*group.values()] for group in groups.values() if len(group) > 1]


def _alike(project: ProjectFiles) -> Iterator[list[Listed]]:
    """Each answer and its nearest, if their questions are alike and mixed: the closest two."""
    embedder = Embedder.of(choose_encoder(project.encoder, project.language), project.language)
    questions = project.questions
    texts = [standardise(BRACES.sub(f" {MASK} ", question.text)) for question in questions]
    vectors = embedder.texts(texts)
    by_key = defaultdict(list)
    for place, question in enumerate(questions):
        by_key[question.key].append(place)
    answers = [places[:MAX_QUESTIONS] for places in by_key.values()]
    centroids = unit(np.array([vectors[places].mean(0) for places in answers]))
    for pair in sorted(set(_nearest_pairs(centroids, embedder.scale.of))):
        ours, theirs = (answers[answer] for answer in pair)
        sides = [[texts[place] for place in side] for side in (ours, theirs)]
        if _has_key_word(*sides) and _has_key_word(*reversed(sides)):
            continue
        closest = divmod(int((vectors[ours] @ vectors[theirs].T).argmax()), len(theirs))
        one, other = questions[ours[closest[0]]], questions[theirs[closest[1]]]
        is_listed = verbatim_form(one.text) == verbatim_form(other.text)  # as TWO_ANSWERS
        if not is_listed and _mixing(vectors[ours + theirs], len(ours)) > MIXED:
            yield [one, other]


def _has_key_word(questions: list[str], others: list[str]) -> bool:
    """Whether several questions all have a word that the others lack, such as a product's name."""
    shared = set.intersection(*({*words(text)} for text in questions))
    return len(questions) > 1 and bool(shared.difference(*map(words, others)))


def _mixing(vectors: np.ndarray, size: int) -> float:
    """The leave-one-out error of a nearest neighbour, where the first `size` are one class."""
    cosines, is_first = vectors @ vectors.T, np.arange(len(vectors)) < size
    np.fill_diagonal(cosines, -1)
    return float(np.mean(is_first[cosines.argmax(1)] != is_first))


def _nearest_pairs(
    centroids: np.ndarray, scale: Callable[[np.ndarray], np.ndarray]
) -> Iterator[tuple[int, int]]:
    for start in range(0, len(centroids), BLOCK):
        cosines = centroids[start : start + BLOCK] @ centroids.T
        np.fill_diagonal(cosines[:, start:], -1)
        for row in np.flatnonzero(scale(cosines.max(1)) >= ALIKE):
            pair = start + int(row), int(cosines[row].argmax())
            yield min(pair), max(pair)


def _names(catalog: Catalog | None, sources: list[str]) -> Iterator[Listed]:
    """Names and aliases. A column that questions use, such as a brand, is meant to be shared."""
    if catalog:
        naming = [column for column in (NAME, ALIASES) if column in catalog.columns]
        own = Catalog(catalog.columns, naming, catalog.labels)
        for item, source in enumerate(sources):
            yield from (Listed(name, catalog.labels[item], source) for name in own.names(item))


def _as_matched(name: str) -> tuple[str, ...]:
    """Case, punctuation, script and plurals do not tell names apart."""
    return tuple(map(singular, units(name)))
