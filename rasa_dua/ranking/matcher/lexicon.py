"""A bank's words: their vectors, their rarity in the language, and where they stand in a text."""

import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from rasa_dua.encoders.runtime import Encoder
from rasa_dua.encoders.scale import Scale
from rasa_dua.language import NEGATED, base_code, rarity, standardise
from rasa_dua.numeric import unit
from rasa_dua.persistence.tags import stored
from rasa_dua.ranking.speller import Speller
from rasa_dua.text import MAX_CHARACTERS, is_chinese, split, stem, tokens, unmasked

NO_WORD = 0
MAX_WORDS = 64  # that are read of one turn
MAX_NEW_WORDS = 3  # of one turn, that are encoded
CACHED_TURNS = 512
_LONGEST_CHINESE_WORD = 8
_LEAST_PART, _COMPOUND = 4, re.compile(r"\b[a-z]{8,24}\b")
_SPELLING_WIDTH = 256
_CAPITALISED = re.compile(r"(?<=[\w,:] )[\"'“]?([A-Z]\w*)")  # but for a sentence's first word


@stored("embedder")
@dataclass(eq=False)
class Embedder:
    """Gives unit vectors of texts and of words: an encoder's or, with none, of their spelling."""

    encoder: Encoder | None
    language: str
    scale: Scale

    @classmethod
    def of(cls, encoder: Encoder | None, language: str) -> "Embedder":
        language = base_code(language)
        return cls(
            encoder, language, Scale.measure(lambda t: _encode(encoder, language, t), language)
        )

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        return self._centred(texts, self.scale.centre)

    def words(self, words: Sequence[str]) -> np.ndarray:
        return self._centred(words, self.scale.word_centre)

    def _centred(self, texts: Sequence[str], centre: np.ndarray) -> np.ndarray:
        if not texts:
            return np.zeros((0, len(centre)), np.float32)
        return unit(_encode(self.encoder, self.language, texts) - centre)


def _encode(encoder: Encoder | None, language: str, texts: Sequence[str]) -> np.ndarray:
    if encoder:
        return encoder(texts)[:, 0]
    vectors = np.zeros((len(texts), _SPELLING_WIDTH), np.float32)
    for vector, text in zip(vectors, texts, strict=True):
        for word in split(unmasked(text)):
            vector += _spelling(word) * (0.2 + rarity(word, language))
    return unit(vectors)


@lru_cache(4096)
def _spelling(word: str) -> np.ndarray:
    """A unit vector of the word's hashed character n-grams."""
    word, sizes = (word, (1, 2)) if is_chinese(word) else (f" {word}", (2, 3, 4))
    pieces = [word[i : i + size] for size in sizes for i in range(len(word) - size + 1)]
    hashes = np.array([zlib.crc32(piece.encode()) for piece in pieces])
    signs = (hashes >> 31) * 2 - 1
    return unit(np.bincount(hashes % _SPELLING_WIDTH, signs, _SPELLING_WIDTH).astype(np.float32))


def capitalised(raw: str) -> set[str]:
    """The stems that a text writes as names. One with no lower-case word has none."""
    is_cased = any(word.islower() for word in raw[:MAX_CHARACTERS].split())
    found = _CAPITALISED.findall(raw, 0, MAX_CHARACTERS * is_cased)
    return {stem(word.casefold()) for word in found if word != "I"}


class Parsed(NamedTuple):
    """A text's own words, and the lexicon's words that it has."""

    words: list[str]
    stems: list[str]
    ids: np.ndarray  # of each of its own words, or NO_WORD
    rarity: np.ndarray
    is_negated: np.ndarray
    is_capitalised: np.ndarray
    found: np.ndarray  # the lexicon's words in it; Chinese ones wherever they stand
    overlap: np.ndarray  # (found, words): the share of each own word that each of those covers


@stored("lexicon")
@dataclass(eq=False)
class Lexicon:
    embedder: Embedder
    ids: dict[str, int]  # by stem, from 1
    spellings: list[str]  # of each
    vectors: np.ndarray  # (1 + words, width)
    rarity: np.ndarray

    @classmethod
    def of(cls, texts: Sequence[str], embedder: Embedder) -> "Lexicon":
        spellings: dict[str, str] = {}
        for text in texts:
            for token in tokens(text)[:MAX_WORDS]:
                spellings.setdefault(token.stem, text[token.start : token.end])
        words = list(spellings.values())
        return cls(
            embedder,
            {word: number for number, word in enumerate(spellings, 1)},
            words,
            np.pad(embedder.words(words), [(1, 0), (0, 0)]),
            np.array([0, *(rarity(word, embedder.language) for word in words)], np.float32),
        )

    def __len__(self) -> int:
        return len(self.rarity)

    @cached_property
    def parse(self) -> Callable[[str], Parsed]:
        """A turn is parsed again for each message that follows it, so results are cached."""
        return lru_cache(CACHED_TURNS)(self._parse)

    def vectors_of(self, text: Parsed) -> np.ndarray:
        """(words, width). Of the words that the bank lacks, only the rarest few get a vector."""
        vectors = self.vectors[text.ids]
        new = np.flatnonzero(text.ids == NO_WORD)
        new = new[np.argsort(-text.rarity[new], kind="stable")[:MAX_NEW_WORDS]]
        vectors[new] = self.embedder.words([text.words[place] for place in new])
        return vectors

    def words_in(self, text: str) -> set[int]:
        """The lexicon's words in a normalised text that it was made from."""
        return {*self.ids_in(text), *(word for word, _, _ in self._inner_words(text))} - {NO_WORD}

    def ids_in(self, text: str) -> list[int]:
        return [self.ids.get(token.stem, NO_WORD) for token in tokens(text)[:MAX_WORDS]]

    def _parse(self, raw: str) -> Parsed:
        text = self.speller.mend(standardise(raw))
        own = tokens(text)[:MAX_WORDS]
        words = [text[start:end] for _, start, end in own]
        ids = [self.ids.get(token.stem, NO_WORD) for token in own]
        spans = [(i, t.start, t.end) for i, t in zip(ids, own, strict=True) if i != NO_WORD]
        spans += self._inner_words(text[: own[-1].end] if own else "")
        found = np.array(list(dict.fromkeys(spans)), int).reshape(-1, 3)
        starts, ends = np.array([token[1:] for token in own], int).reshape(-1, 2).T
        shared = np.minimum(found[:, 2:], ends) - np.maximum(found[:, 1:2], starts)
        negated = [span.span() for span in NEGATED.finditer(text)]
        capitals = capitalised(raw)
        return Parsed(
            words,
            [token.stem for token in own],
            np.array(ids, int),
            np.array([rarity(word, self.embedder.language) for word in words], np.float32),
            np.array([any(a <= start < b for a, b in negated) for start in starts], bool),
            np.array([token.stem in capitals for token in own], bool),
            found[:, 0],
            (np.maximum(shared, 0) / (ends - starts)).astype(np.float32),
        )

    def _inner_words(self, text: str) -> Iterator[tuple[int, int, int]]:
        """The lexicon's words inside others, with their spans.

        "Paddleboard" has "paddle" and "board", and jieba may cut one name differently each time.
        """
        for word in _COMPOUND.finditer(text):
            for cut in range(word.start() + _LEAST_PART, word.end() - _LEAST_PART + 1):
                spans = (word.start(), cut), (cut, word.end())
                parts = [self.ids.get(stem(text[start:end]), NO_WORD) for start, end in spans]
                if all(parts):
                    yield from ((part, *span) for part, span in zip(parts, spans, strict=True))
        for start in range(0 if text.isascii() else len(text)):
            if is_chinese(text[start]):
                for end in range(start + 1, min(start + _LONGEST_CHINESE_WORD, len(text)) + 1):
                    if found := self.ids.get(text[start:end]):
                        yield found, start, end

    @cached_property
    def speller(self) -> Speller:
        return Speller(self.ids, self.spellings, self.embedder.language)
