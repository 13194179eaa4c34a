"""Looks up a catalog's names by their whole spelling, by their words, and through typos."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_dua.data.catalog import Catalog
from rasa_dua.items.spelling import is_number, singular, units
from rasa_dua.language import sound
from rasa_dua.persistence.tags import stored
from rasa_dua.text import is_chinese

CATEGORY_SHARE, CATEGORY_NAMES = 0.15, 15  # of all names, and the fewest
SAMPLE = 20  # names that are read, where thousands could be
_BRACKETS = re.compile(r"\s*[(（][^()（）]*[)）]$")


@stored("name_index")
@dataclass(eq=False)
class NameIndex:
    """Sorted lists and an inverted index, so that loading has nothing to build."""

    keys: list[str]  # sorted: each name's units, joined
    names: list[str]  # as they are written, in the order of `keys`
    items: np.ndarray  # of each name
    terms: list[str]  # sorted
    starts: np.ndarray  # of each term's postings
    postings: np.ndarray  # the items that have a term in some name, sorted
    item_names: np.ndarray  # for each item, the place of its label in `names`
    homophones: dict[str, str]  # the Chinese characters of the names, by their sound

    @classmethod
    def build(cls, catalog: Catalog) -> "NameIndex":
        entries, postings = [], defaultdict(list)
        for item in range(len(catalog)):
            names, found = catalog.names(item), set[str]()
            for name in dict.fromkeys([*names, _BRACKETS.sub("", names[0])]):
                if spelled := units(name):
                    entries.append((singular(_joined(spelled)), item, name, name == names[0]))
                    found.update(terms(spelled))
            for term in found:
                postings[term].append(item)
        entries.sort()
        keys, items, written, is_label = map(list, zip(*entries, strict=True))
        labels = np.flatnonzero(is_label)
        vocabulary, homophones = sorted(postings), defaultdict[str, str](str)
        for character in (term for term in vocabulary if len(term) == 1 and is_chinese(term)):
            homophones[sound(character)] += character
        return cls(
            keys,
            written,
            np.array(items, np.int32),
            vocabulary,
            np.cumsum([0, *(len(postings[term]) for term in vocabulary)]),
            np.fromiter(chain.from_iterable(map(postings.__getitem__, vocabulary)), np.int32),
            labels[np.argsort(np.array(items)[labels])],
            dict(homophones),
        )

    def __len__(self) -> int:
        return len(self.item_names)

    def label(self, item: int) -> list[str]:
        """The units of an item's label."""
        return units(self.names[self.item_names[item]])

    def is_category(self, items: np.ndarray) -> bool:
        """Whether the word of so many items, like "restaurant", says what the catalog is of."""
        return len(items) >= max(CATEGORY_NAMES, CATEGORY_SHARE * len(self))

    def count_ending(self, items: np.ndarray, word: str) -> int:
        """How many of some items have a label that ends in the word, judged by a sample."""
        labels = ("".join(self.label(item)) for item in items[:SAMPLE])
        return sum(singular(label).endswith(singular(word)) for label in labels)

    def whole_names(self, spelled: Sequence[str]) -> Iterator[tuple[int, int, range]]:
        """The start and end of each name among the units, and its places in `names`."""
        for start in range(len(spelled)):
            for end in range(start + 1, len(spelled) + 1):
                joined = _joined(spelled[start:end])
                first = bisect_left(self.keys, key := singular(joined))
                if places := range(first, bisect_right(self.keys, key, first)):
                    yield start, end, places
                if not _starting(self.keys, joined):
                    break

    def having(self, term: str) -> np.ndarray:
        """The items with this term in a name."""
        place = self._places.get(term)
        if place is None:
            return self.postings[:0]
        return self.postings[self.starts[place] : self.starts[place + 1]]

    def among(self, items: np.ndarray, term: str) -> np.ndarray:
        """Those of some sorted items that have the term."""
        few, many = sorted((items, self.having(term)), key=len)
        return few[many.take(many.searchsorted(few), mode="clip") == few] if len(few) else few

    def nearest_term(self, word: str, edits: int) -> str | None:
        """The term with the word's first letter that is nearest to it, if only one is."""
        places = _starting(self.terms, word[0])
        choices = self.terms[places.start : places.stop]
        best = process.extract(word, choices, scorer=OSA.distance, score_cutoff=edits, limit=2)
        return best[0][0] if len(best) == 1 or (best and best[0][1] < best[1][1]) else None

    @cached_property
    def _places(self) -> dict[str, int]:
        return {term: place for place, term in enumerate(self.terms)}


def terms(spelled: Sequence[str]) -> list[str]:
    """What units are indexed by: each one's singular, and each pair of Chinese characters."""
    pairs = [a + b for a, b in pairwise(spelled) if is_chinese(a) and is_chinese(b)]
    return [*map(singular, spelled), *pairs]


def _joined(spelled: Sequence[str]) -> str:
    """Spacing counts only between numbers: "Nova 2 5G" is not "Nova 25G"."""
    pairs = pairwise(["", *spelled])
    return "".join(f" {b}" if is_number(b) and is_number(a) else b for a, b in pairs)


def _starting(ordered: list[str], prefix: str) -> range:
    return range(bisect_left(ordered, prefix), bisect_left(ordered, prefix + "\U0010ffff"))
