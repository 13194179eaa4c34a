"""Mends a message's typos, where a slip explains a word better than the word itself does."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import prod

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_dua.language import frequencies, frequency, sound
from rasa_dua.text import MASK, has_chinese, is_chinese, stem, tokens

SLIP = 2e-3  # the chance of one particular slip
IN_BANK = 10  # how much likelier a word is for being one of the bank's
BANK_WORD, UNLISTED = 1e-5, 1e-9  # the least frequency of the bank's words, and that of others
MAX_FREQUENCY = 4e-6  # of a real word that may be a slip: "wen" is under it, and "hat" is not
COMMON_WORDS, MAX_MENDED = 8000, 20
_LATIN = re.compile(r"(?<![a-z\d'À-ɏ])[a-z]{3,20}(?![a-z\d'À-ɏ])")


@dataclass(frozen=True)
class Speller:
    stems: Collection[str]  # of the bank's words
    words: list[str]  # as they are spelt
    language: str

    def mend(self, text: str) -> str:
        """Takes and gives standardised text."""
        unknown = (word for word in _LATIN.finditer(text) if self._is_doubtful(word[0]))
        edits = [(*word.span(), self._likeliest(word[0])) for word in islice(unknown, MAX_MENDED)]
        edits += self._homophones(text) if has_chinese(text) else []
        for start, end, word in sorted(edits, reverse=True):
            text = text[:start] + word + text[end:]
        return text

    def _is_doubtful(self, word: str) -> bool:
        is_known = stem(word) in self.stems or word == MASK
        return not is_known and frequency(word, self.language) < MAX_FREQUENCY

    def _likeliest(self, typed: str) -> str:
        """The word that was meant. Its first letter is taken to be right."""
        near, limit = self._by_initial.get(typed[0], {}), 1 + (len(typed) > 7)
        unlisted = max(1e-6 / 5 ** (len(typed) - 3), UNLISTED)  # more short strings are words
        odds = {typed: frequency(typed, self.language) or unlisted}
        for word, edits, _ in process.extract_iter(
            typed, [*near], scorer=OSA.distance, score_cutoff=limit
        ):
            is_tidy = edits == 1 and set(typed) <= set(word)  # a letter dropped, doubled or swapped
            odds[word] = (near[word] if is_tidy else min(near[word], SLIP) / 20**edits) * SLIP
        return max(odds, key=odds.__getitem__)

    def _homophones(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The bank's words that the text has but for one character, which sounds the same."""
        pieces = {place: token.stem for token in tokens(text) for place in range(*token[1:])}
        for start in range(len(text) - 1):
            for size in range(2, min(4, len(text) - start) + 1):
                typed = text[start : start + size]
                if typed in self.stems or not all(map(is_chinese, typed)):
                    continue
                for word in self._by_sound.get(tuple(map(sound, typed)), ()):
                    as_typed = dict.fromkeys(pieces[place] for place in range(start, start + size))
                    chance = prod(map(self._chance, as_typed))
                    if OSA.distance(word, typed) == 1 and chance < self._chance(word) * SLIP:
                        yield start, start + size, word

    def _chance(self, word: str) -> float:
        share = frequency(word, self.language)
        return max(share * IN_BANK, BANK_WORD) if stem(word) in self.stems else max(share, UNLISTED)

    @cached_property
    def _by_initial(self) -> dict[str, dict[str, float]]:
        language = "en" if self.language == "zh" else self.language
        words: dict[str, dict[str, float]] = {}
        for word in (*self.words, *islice(frequencies(language), COMMON_WORDS)):
            if word.isascii() and word.isalpha():
                words.setdefault(word[0], {})[word] = self._chance(word)
        return words

    @cached_property
    def _by_sound(self) -> dict[tuple[str, ...], list[str]]:
        words: dict[tuple[str, ...], list[str]] = {}
        for word in filter(is_chinese, self.words):
            words.setdefault(tuple(map(sound, word)), []).append(word)
        return words
