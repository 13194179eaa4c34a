"""Sorts the messages that got no answer into gaps, which the owner closes one by one."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from wordfreq import zipf_frequency

from rasa_dua.data.exchanges import Outcome
from rasa_dua.data.privacy import without_masks
from rasa_dua.dialogue import Turn
from rasa_dua.evaluation.review.bot import ReviewedBot
from rasa_dua.evaluation.review.grouping import groups_of
from rasa_dua.evaluation.review.things import ThingFinder
from rasa_dua.evaluation.review.traffic import Miss
from rasa_dua.items.spelling import singular
from rasa_dua.items.tracking import NamedTurn
from rasa_dua.language import frequencies, frequency, standardise
from rasa_dua.progress import progress
from rasa_dua.ranking.speech_acts import is_only_a_name, refers_back
from rasa_dua.text import is_chinese, runs, says_nothing, split

A_WORD = 2.0  # Zipf frequency; "kayaks" has 2.6 and "asdf" 1.7
SHORT = 2  # words: such a message rarely stands alone

Wording = list[Miss]  # those with one text, but for case, script and punctuation


class Kind(str, Enum):
    UNANSWERED = "unanswered"
    CHOSEN = "chosen"
    NOT_IN_CATALOG = "not in catalog"
    ONE_OFF = "one-off"
    GIBBERISH = "gibberish"


@dataclass(frozen=True)
class Gap:
    kind: Kind
    wordings: list[Wording]  # the commonest first, and then the most typical
    subject: str = ""  # the key that was chosen, or the thing that the catalog lacks

    @cached_property
    def misses(self) -> list[Miss]:
        return [miss for wording in self.wordings for miss in wording]

    @cached_property
    def times(self) -> int:
        """In how many conversations, so that one insistent customer counts once."""
        return _conversations(self.misses)

    @property
    def outcome(self) -> Outcome:
        return Counter(miss.outcome for miss in self.misses).most_common(1)[0][0]

    def questions(self, count: int) -> list[str]:
        """Each wording as it was most often typed."""
        typed = (Counter(miss.text for miss in wording) for wording in self.wordings[:count])
        return [texts.most_common(1)[0][0] for texts in typed]

    def turn_before(self) -> str:
        """The commonest, if most of the messages lean on one."""
        befores = [miss.before for miss in self.misses if miss.before and _leans_back(miss.text)]
        return Counter(befores).most_common(1)[0][0] if 2 * len(befores) > len(self.misses) else ""


def gaps_in(misses: Sequence[Miss], bot: ReviewedBot) -> list[Gap]:
    """The largest first. Those that need an answer lead, and one-offs and gibberish are last."""
    gaps = [_gap(*found) for found in _sorted_out(misses, bot)]
    last = {Kind.CHOSEN: 1, Kind.ONE_OFF: 2, Kind.GIBBERISH: 3}
    return sorted(gaps, key=lambda gap: (last.get(gap.kind, 0), -gap.times))


def _sorted_out(
    misses: Sequence[Miss], bot: ReviewedBot
) -> Iterator[tuple[Kind, str, list[Wording]]]:
    listed: dict[tuple[Kind, str], list[Wording]] = defaultdict(list)
    by_meaning: dict[str, list[Wording]] = defaultdict(list)
    things, names = ThingFinder(bot), dict[str, str]()
    for wording in progress(_wordings(misses), "Sorting"):
        text, chosen = wording[0].text, wording[0].chosen
        mentions = bot.mentions(text)
        nameless = standardise(without_masks(NamedTurn(Turn("user", text), mentions).masked.text))
        if chosen:
            if not is_only_a_name(nameless):  # which is no wording of any one answer
                listed[Kind.CHOSEN, chosen].append(wording)
        elif not mentions and _is_gibberish(text, bot.language):
            listed[Kind.GIBBERISH, ""].append(wording)
        elif thing := things.thing_in(text, mentions):
            listed[Kind.NOT_IN_CATALOG, names.setdefault(singular(thing), thing)].append(wording)
        else:  # "are walnuts vegan?" and "are cashews vegan?" ask for one template
            by_meaning[nameless].append(wording)
    texts, known = list(by_meaning), list(bot.model.titles.values())
    for group in groups_of(texts, bot.model.engine.encoder, known, bot.language):
        yield Kind.UNANSWERED, "", [each for place in group for each in by_meaning[texts[place]]]
    yield from ((kind, subject, wordings) for (kind, subject), wordings in listed.items())


def _wordings(misses: Sequence[Miss]) -> list[Wording]:
    """The commonest first."""
    wordings: dict[tuple[str, str | None], Wording] = defaultdict(list)
    for miss in misses:
        wordings[" ".join(runs(standardise(miss.text))) or miss.text, miss.chosen].append(miss)
    return sorted(wordings.values(), key=_conversations, reverse=True)


def _gap(kind: Kind, subject: str, wordings: list[Wording]) -> Gap:
    wordings = sorted((w for w in wordings if w[0].text), key=_conversations, reverse=True)
    gap = Gap(kind, wordings, subject)
    return Gap(Kind.ONE_OFF, wordings) if kind == Kind.UNANSWERED and gap.times == 1 else gap


def _conversations(misses: list[Miss]) -> int:
    return len({miss.conversation for miss in misses})


def _is_gibberish(text: str, language: str) -> bool:
    """Whether a text has no word of the language or of English, or is one key held down."""
    text = standardise(without_masks(text))
    words = [word for word in runs(text) if not word.isdigit()]
    letters = "".join(words)
    if says_nothing(letters) or _is_garbled(text) or (len(letters) > 2 and len(set(letters)) == 1):
        return True
    return bool(frequencies(language)) and not any(_is_word(word, language) for word in words)


def _is_garbled(text: str) -> bool:
    """Whether most of a text is Chinese characters that are hardly ever used."""
    return sum(is_chinese(c) and not frequency(c) for c in text) > max(len(text) / 2, 2)


def _is_word(word: str, language: str) -> bool:
    if is_chinese(word) or frequency(word, language):
        return True
    language = "en" if language == "zh" else language
    return max(zipf_frequency(form, language) for form in (word, singular(word))) >= A_WORD


def _leans_back(text: str) -> bool:
    text = standardise(text)
    return refers_back(text) or len(split(text)) <= SHORT
