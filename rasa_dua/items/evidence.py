"""Tells a name from everyday words that are spelled like it: "I Would Like" is also a song."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from rasa_dua.data.catalog import BRACES, Catalog, column_key
from rasa_dua.items.index import NameIndex
from rasa_dua.items.message import Message
from rasa_dua.items.spelling import RARE, is_number, singular, units, zipf
from rasa_dua.persistence.tags import stored

# Evidence is in Zipf units: each word gives as much as it is rarer than "think" or "good".
EVERYDAY = 6.0
FOR_A_NAME = 1.0  # "milk" is enough, and "perfect" is not
FOR_A_PART = 2.0  # "walnut" is enough, and "jacket" is with a determiner
DETERMINER = 0.9  # twice that before a family's word, so that "the watch" is enough
NEXT_WORD = 0.25  # the longer a name, the less likely it is to be said by chance
DETERMINERS = {"the", "a", "an", "your", "my", "this", "that", "那", "这", "款", "个"}
_LEAD_INS = {"how about", "what about", "is called"}


@stored("word_usage")
@dataclass(eq=False)
class Usage:
    """How the bot's own texts use words."""

    words: list[str]  # those that are no name there, in the singular
    question_words: list[str]  # likewise, of its questions and the catalog's columns
    lead_ins: list[str]  # the two units before a name in a template, such as "price of"
    lead_outs: list[str]  # and the two after it, such as 多 少

    @classmethod
    def build(
        cls, questions: Iterable[str], answers: Iterable[str], catalog: Catalog, index: NameIndex
    ) -> "Usage":
        words, lead_ins, lead_outs = set[str](), set(_LEAD_INS), set[str]()
        asked, question_words = dict.fromkeys([*questions, *catalog.columns]), set[str]()
        for text in asked | dict.fromkeys(answers):
            pieces = BRACES.split(text)
            for before, field, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
                if column_key(field) in catalog.naming_columns:
                    lead_ins.add(" ".join(units(before)[-2:]))
                    lead_outs.add(" ".join(units(after)[:2]))
            message = Message.read(",".join(pieces[::2]))
            named = {p for a, b, _ in index.whole_names(message.units) for p in range(a, b)}
            for start, end in message.word_ranges(0, len(message)):
                if start not in named and not message.has_capital(start):
                    words.add(word := singular("".join(message.units[start:end])))
                    question_words.update([word] * (text in asked))
        return cls(sorted(words), sorted(question_words), sorted(lead_ins), sorted(lead_outs))

    def has(self, word: str) -> bool:
        return singular(word) in self._words

    def is_unexplained(self, word: str) -> bool:
        """Whether a word has a meaning of its own, and the bot's texts lack it."""
        return zipf(word) < EVERYDAY and not self.has(word)

    def is_never_asked(self, word: str) -> bool:
        """The same, of its questions alone."""
        return zipf(word) < EVERYDAY and singular(word) not in self._question_words

    def is_name(self, message: Message, start: int, end: int) -> bool:
        """Whether units that spell a whole name are meant as one."""
        if any(map(message.has_capital, range(start, end))) or self._is_asked(message, start):
            return True
        words = message.words(start, end)
        evidence = sum(map(_rarity, words)) + NEXT_WORD * (len(words) - 1)
        return evidence + _determiner(message, start) >= FOR_A_NAME

    def is_part(self, message: Message, start: int, end: int, of_a_family: bool) -> bool:
        """Whether units that stand in names are meant to name an item.

        A word of the bot's texts counts only if several names end in it: "the jacket".
        """
        setting = max(_determiner(message, start), DETERMINER * self._is_asked(message, start))
        words = [word for word in message.words(start, end) if not is_number(word)]
        words = [word for word in words if not self.has(word) or (of_a_family and setting)]
        qualifies_the_next = (  # as in "cosmetic services"
            message.runs_on(end)
            and message.gap(end)
            and self.is_unexplained(message.unit(end))
            and not is_number(message.unit(end))
        )
        if qualifies_the_next and not setting and len(words) == 1 and zipf(words[0]) > RARE:
            return False
        return sum(map(_rarity, words)) + setting * (1 + of_a_family) >= FOR_A_PART

    def is_asked_after(self, message: Message, end: int) -> bool:
        """Whether what follows is how a template goes on, or "and the ...?" in Chinese."""
        following = f"{message.unit(end)} {message.unit(end + 1)}"
        return following in self.lead_outs or following in ("呢 ", "的 呢", "的 ")

    def _is_asked(self, message: Message, start: int) -> bool:
        return f"{message.unit(start - 2)} {message.unit(start - 1)}" in self.lead_ins

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(self.words)

    @cached_property
    def _question_words(self) -> frozenset[str]:
        return frozenset(self.question_words)


def _rarity(word: str) -> float:
    return max(0.0, EVERYDAY - zipf(word))


def _determiner(message: Message, start: int) -> float:
    return DETERMINER * (message.unit(start - 1) in DETERMINERS and message.runs_on(start))
