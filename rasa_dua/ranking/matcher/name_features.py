"""The features that tell a candidate's thing from one that is nearly it. See `features.py`."""

import re

import numpy as np

from rasa_dua.language import frequency
from rasa_dua.opposites import opposites
from rasa_dua.ranking.matcher.lexicon import NO_WORD, Parsed
from rasa_dua.ranking.matcher.match import Features, Match
from rasa_dua.text import MASK

_EPSILON = 1e-6
_POINTER = re.compile("this|that|th[eo]se|their|its|[这那该].?")
_SIGNS = "new", "another's", "number", "rival", "beside", "new beside", "led in", "new in a slot"


def names(match: Match) -> Features:
    """Whether the candidate's name is there whole and in order, and is not part of a longer one."""
    index, weights, words = match.index, match.weights, match.words
    total, next_words = weights.sum(1) + _EPSILON, index.next_words[match.answers]
    pairs = np.minimum(
        weights, ((next_words[..., None] == words[:, None]) @ weights[..., None])[..., 0]
    )
    said = np.append(match.message.ids, NO_WORD)[None]
    for name, text, has in [
        ("said", said, match.said),
        ("supplied", match.focus_words, match.supplied),
    ]:
        is_at = (words[..., None] == text[:, None]) & (text != NO_WORD)[:, None]  # (K, W, M)
        in_order = (is_at[..., :-1] & (next_words[..., None] == text[:, None, 1:])).any(2)
        yield f"{name} in order", (pairs * has * in_order).sum(1) / total
        yield f"{name} out of order", (pairs * has * ~in_order).max(1)
        yield f"{name} inside a word", (weights * has * ~is_at.any(2)).max(1)
        beside = np.maximum(*_neighbours(((weights * has)[:, None] @ is_at)[:, 0]))
        yield f"{name} beside another's word", (beside * index.keyness[text]).max(1)
    capitals = weights * index.capitals[match.answers]
    yield "capitals", capitals.sum(1) / total
    yield "capitals supplied", (capitals * (match.supplied == 1)).sum(1) / total
    yield (
        "common names said",
        (weights * match.said * (1 - index.in_lower_case[match.answers])).sum(1),
    )

    # Candidate j outdoes k if it has all that was found of k, and more was found of it.
    ids, columns = np.unique(words, return_inverse=True)
    found, rows = np.zeros((len(words), len(ids)), np.float32), np.arange(len(words))[:, None]
    found[rows, columns.reshape(words.shape)] = weights * (match.said + match.supplied)
    within = (found @ (found > 0).T / (found.sum(1, keepdims=True) + _EPSILON)) ** 4
    more = ((found == 0) @ found.T).clip(max=1) * (match.focus[:, None] >= match.focus)
    yield "outdone", (within * more * (found.sum(1) / total)).max(1)


def new_words(match: Match) -> Features:
    """Whether a word that the candidate lacks names a new thing, as "this clinic" does not."""
    message, vectors, scale = match.message, match.word_vectors, match.index.lexicon.embedder.scale
    said_before = {
        stem
        for turn, text in zip(match.turns, match.parsed, strict=True)
        if not (turn.refused or turn.is_rest)
        for stem in text.stems
    }
    rare = (1 - match.in_questions) * message.rarity
    is_noun = (2 * vectors @ scale.noun + 0.5).clip(0, 1)
    discounts = {
        "general": match.scaled(vectors @ scale.general_nouns.T).max(1).clip(0),
        "pointed at": np.array([*map(_POINTER.fullmatch, ["", *message.words][:-1])], bool),
        "said before": np.array([stem in said_before for stem in message.stems], bool),
    }
    things = rare * is_noun
    for name, discount in discounts.items():
        yield f"rarest not {name}", (rare * (1 - discount)).max(1, initial=0)
        things = things * (1 - discount)
    after, before = _neighbours(match.cover(message, match.words, match.weights))
    yield "new thing", things.max(1, initial=0)
    yield "new thing in a slot", (things * sum(_slots(match, message))).max(1, initial=0)
    yield "noun after a name", (rare * is_noun * after).max(1, initial=0)
    yield "noun before a name", (rare * is_noun * before).max(1, initial=0)
    language = match.index.lexicon.embedder.language
    is_unlisted = [
        not (w == MASK or frequency(w, language) or frequency(w[0], "zh") * (w > "~"))
        for w in message.words
    ]
    yield "unlisted", np.sum(is_unlisted * (message.ids == NO_WORD)) / (len(is_unlisted) + _EPSILON)


def near_misses(match: Match) -> Features:
    """Whether the message has another word where the candidate has one that it needs."""
    message, ids, missing = match.message, match.index.lexicon.ids, match.missing
    rare = (1 - match.in_questions) * message.rarity  # (K, M)
    opposed = np.zeros(len(missing), np.float32)
    for place, stem in enumerate(message.stems):
        for other in filter(None, map(ids.get, opposites(stem))):
            weight = (missing * (match.words == other)).max(1) * (rare[:, place] > 0)
            opposed = np.maximum(opposed, weight)
    yield "opposite", opposed
    # The two words are followed by the same one: "student discount", "military discount".
    following = np.append(message.ids, NO_WORD)[1:]
    in_place = (match.index.next_words[match.answers][..., None] == following) & (following > 0)
    swaps = missing[..., None] * rare[:, None] * in_place
    yield "swapped", swaps.max((1, 2), initial=0)
    yield "swapped for an unlike word", (swaps * (1 - match.similar)).max((1, 2), initial=0)


def another_thing(match: Match, where: str, said: str) -> Features:
    """Signs that a text names another thing than the candidate's: "macadamias", "walnut oil"."""
    index, labels = match.index, [f"{where}: {sign}" for sign in _SIGNS]
    if not (text := index.lexicon.parse(said)).words:
        yield from ((label, 0.0) for label in labels)
        return
    is_new, foreign = text.ids == NO_WORD, 1 - match.cover(text, match.words)
    beside = np.maximum(*_neighbours(match.cover(text, match.words, match.weights))) * text.rarity
    rare, (before, after) = foreign * text.rarity, _slots(match, text)
    rival = (match.own_vectors @ index.lexicon.vectors_of(text).T) * match.missing[..., None]
    values = [
        rare * is_new,
        foreign * index.keyness[text.ids],
        foreign * np.array([not word.isalpha() for word in text.words]),
        rare * rival.max(1),
        beside,
        beside * is_new,
        rare * before,
        rare * is_new * (before + after),
    ]
    yield from zip(labels, np.max(values, 2), strict=True)


def _neighbours(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(K, M) twice: for a word with no weight, that of the word before it, and of the next."""
    padded = np.zeros((len(weights), weights.shape[1] + 2), np.float32)
    padded[:, 1:-1] = weights
    return padded[:, :-2] * (weights == 0), padded[:, 2:] * (weights == 0)


def _slots(match: Match, text: Parsed) -> tuple[np.ndarray, np.ndarray]:
    """(M,) twice: how far the word before each leads in a name, and the next one follows one."""
    ids = np.array([NO_WORD, *text.ids, NO_WORD])
    return match.index.slots[0, ids[:-2]], match.index.slots[1, ids[2:]]
