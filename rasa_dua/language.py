"""What is known of a language apart from any bot: word frequencies, scripts, sounds, negation."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import log10
from typing import Any

from rasa_dua.text import has_chinese, is_chinese, normalise, runs

_COMMON, _RARE = -2.2, -5.5  # the log frequencies of "it" and of "walnut"
_NUMBER, _UNLISTED = 0.6, 1.3  # rarities
_UNSEEN = 1e-7  # the frequency of a word that a list lacks, a tenth of its rarest
_KANA = re.compile("[\u3041-\u30fa]")  # Japanese has these beside Chinese characters
# From a word that negates or sets aside to the end of its clause.
NEGATED = re.compile(
    r"(?:\b(?:not|never|no need|cannot|dont|without|instead of|rather than|forget)\b|n't"
    r"|不是|不想|不要|不用|不需要|不打算|不问|没想|先不|别)"
    r"(?:(?!\b(?:just|but|only)\b|只|而是|就想)[^,.;?!。])*"
)


def base_code(language: str) -> str:
    """A language's code without its region: "zh" for "zh_TW"."""
    return re.split("[-_]", language.lower())[0]


def standardise(text: str) -> str:
    """Normalised text, with its Chinese in the simplified script."""
    return simplified(normalise(text))


def simplified(text: str) -> str:
    return _simplifier().convert(text) if has_chinese(text) else text


@cache
def sound(character: str) -> str:
    """The pinyin of a Chinese character, without its tone."""
    from pypinyin import lazy_pinyin

    return lazy_pinyin(character)[0]


def frequency(word: str, language: str = "en") -> float:
    """A word's share of running text, or 0 below one in a million. English counts everywhere."""
    languages = ["zh"] if is_chinese(word) else ["en"] if language == "zh" else [language, "en"]
    return max(frequencies(code).get(word, 0.0) for code in languages)


def rarity(word: str, language: str) -> float:
    """From 0 for "it", through 1 for "walnut". An unlisted Chinese word is as rare as its parts."""
    if len(word) == 2 and word[0] in "这那":  # "this", with a measure word
        word = word[0]
    if share := frequency(word, language):
        return max((_COMMON - log10(share)) / (_COMMON - _RARE), 0.0)
    if word.isdigit():
        return _NUMBER
    if not is_chinese(word) or len(word) == 1:
        return _UNLISTED
    cut = next((end for end in range(min(len(word), 4), 1, -1) if frequency(word[:end])), 1)
    return max(rarity(word[:cut], language), rarity(word[cut:], language))


def language_of_texts(texts: Sequence[str]) -> str:
    """Chinese if most texts have some, or else the language in which their words are likeliest."""
    import wordfreq

    if sum(has_chinese(text) and not _KANA.search(text) for text in texts) > len(texts) / 2:
        return "zh"
    words = Counter(word for text in texts for word in runs(normalise(text))).most_common(500)

    def log_likelihood(language: str) -> float:
        return sum(n * log10(frequencies(language).get(word, _UNSEEN)) for word, n in words)

    return max(["en", *wordfreq.available_languages("small")], key=log_likelihood)


@cache
def frequencies(language: str) -> dict[str, float]:
    """By word, the commonest first. Empty for a language that wordfreq lacks."""
    import wordfreq

    is_listed = language in wordfreq.available_languages("small")
    return wordfreq.get_frequency_dict(language, "small") if is_listed else {}


@cache
def _simplifier() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")
