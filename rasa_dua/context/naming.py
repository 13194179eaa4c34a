"""Proposes subjects from the examples alone, with no word lists.

A subject's name is a phrase that most examples of some answers use and other answers' examples
do not. "Organic" can pass that test as well as "walnuts" does, so the names that cross weaker
rivals are taken first.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, pairwise
from statistics import fmean

from rasa_dua.context.names import Name, Names
from rasa_dua.text import is_chinese, tokens, units

MAX_WORDS = 3
MAX_EXAMPLES = 20  # of one answer: more add time and no evidence
MIN_COVERAGE = 0.5  # the share of an answer's examples that use a name, to count as using it
MIN_IN_NAME = 0.9  # the share of a word's uses that must name the subject, for it to do so alone
MIN_STRENGTH = 0.6


@dataclass(frozen=True)
class _Word:
    name: Name
    start: int
    end: int


@dataclass(frozen=True)
class _Candidate:
    name: Name
    answers: frozenset[int]
    strength: float  # its mean coverage, times the share of its uses that are in those answers


def propose(examples: Sequence[Sequence[str]]) -> Names:
    """Names for the subjects that the normalised examples of each answer seem to be about."""
    texts = {key: group[:MAX_EXAMPLES] for key, group in enumerate(examples)}
    split = {text: _words(text) for text in chain(*texts.values())}
    closed = _open_compounds(split)
    uses = {
        key: Counter(phrase for text in group for phrase in _phrases(split[text]))
        for key, group in texts.items()
    }
    total: Counter[Name] = Counter()
    for used in uses.values():
        total.update(used)
    cores = _choose(_candidates(uses, total, {key: len(group) for key, group in texts.items()}))

    own = {core: [text for key in keys for text in texts[key]] for core, keys in cores.items()}
    spread = Counter(name for group in own.values() for name in _names_in(group, split))
    subjects: dict[Name, str] = {}
    for core, keys in cores.items():
        used = sum((uses[key] for key in keys), Counter())
        # The other words of a name recur in its answers, and in those of few other subjects.
        parts = {
            word.name
            for text in own[core]
            for word in split[text]
            if spread[word.name] <= max(1, len(cores) // 4)
            and sum(word.name in uses[key] for key in keys) >= max(2, len(keys) / 2)
            and used[word.name] >= len(own[core]) / 4
        }
        # Another name ("SUP") stands in for the core in several answers.
        coreless = [[t for t in texts[key] if core not in _phrases(split[t])] for key in keys]
        stand_ins = Counter(name for group in coreless for name in _names_in(group, split))
        alone = Counter(name for text in chain(*coreless) for name in _names_in([text], split))
        forms = _forms(core, parts, {text: split[text] for text in own[core]})
        short = {
            word
            for word in parts | {name for name, answers in stand_ins.items() if answers > 1}
            if alone[word] + sum(n for (name, _), n in forms.items() if _contains(name, word))
            >= MIN_IN_NAME * total[word]
        }
        usual = forms.most_common(1)[0][0][1]
        for name in [core, *(name for name, _ in forms), *sorted(filter(_can_name, short))]:
            subjects.setdefault(name, usual)
            subjects.setdefault(closed.get(name, name), usual)
    return Names(subjects)


def _names_in(texts: Iterable[str], split: dict[str, list[_Word]]) -> set[Name]:
    return {word.name for text in texts for word in split[text]}


def _words(text: str) -> list[_Word]:
    return [
        _Word(tuple(unit.stem for unit in units(text[start:end])), start, end)
        for _, start, end in tokens(text)
    ]


def _open_compounds(split: dict[str, list[_Word]]) -> dict[Name, Name]:
    """Where both are used, respell "paddleboard" as "paddle board". Returns the reverse."""
    known = {word.name for words in split.values() for word in words}
    closed: dict[Name, Name] = {}
    for text, words in split.items():
        for first, second in pairwise(words):
            joined = units(text[first.start : first.end] + text[second.start : second.end])
            if len(joined) == 1 and (joined[0].stem,) in known:
                closed[first.name + second.name] = (joined[0].stem,)
    opened = {one: two for two, one in closed.items()}
    for words in split.values():
        words[:] = [replace(word, name=opened.get(word.name, word.name)) for word in words]
    return closed


def _phrases(words: list[_Word]) -> set[Name]:
    """Runs of words, and short runs of Chinese characters however jieba cut them."""
    found = {
        sum((word.name for word in words[i : i + size]), ())
        for size in range(1, MAX_WORDS + 1)
        for i in range(len(words) - size + 1)
    }
    flat = sum((word.name for word in words), ())
    pieces = (flat[i : i + size] for size in (2, 3) for i in range(len(flat) - size + 1))
    return found | {piece for piece in pieces if all(map(is_chinese, piece))}


def _can_name(name: Name) -> bool:
    """One letter or Chinese character is part of too many other things."""
    return len("".join(name)) > 1 or name[0].isdigit()


def _contains(whole: Name, part: Name) -> bool:
    return any(whole[i : i + len(part)] == part for i in range(len(whole)))


def _candidates(
    uses: dict[int, Counter[Name]], total: Counter[Name], sizes: dict[int, int]
) -> list[_Candidate]:
    users: dict[Name, list[int]] = defaultdict(list)
    for key, used in uses.items():
        for name, times in used.items():
            if times >= MIN_COVERAGE * sizes[key] and _can_name(name):
                users[name].append(key)
    found = []
    for name, keys in sorted(users.items()):
        coverage = fmean(uses[key][name] / sizes[key] for key in keys)
        purity = sum(uses[key][name] for key in keys) / total[name]
        if coverage * purity >= MIN_STRENGTH:
            found.append(_Candidate(name, frozenset(keys), coverage * purity))
    return found


def _choose(candidates: list[_Candidate]) -> dict[Name, list[int]]:
    """Give each answer at most one name."""
    of_answer: dict[int, list[_Candidate]] = defaultdict(list)
    for candidate in candidates:
        for key in candidate.answers:
            of_answer[key].append(candidate)

    def priority(one: _Candidate) -> tuple[bool, bool, float, int]:
        rivals, is_family = [], False
        for key in one.answers:
            others = [other for other in of_answer[key] if len(other.answers) > 1]
            crossing = (o for o in others if len(o.answers & one.answers) == 1)
            rivals.append(max((other.strength for other in crossing), default=0.0))
            is_family |= any(
                other.answers < one.answers and not set(other.name) & set(one.name)
                for other in others
            )
        # A family name ("English") waits for its members' own ("business", "spoken").
        margin = round(one.strength - fmean(rivals) / 2, 6)
        size = len(one.name) if is_chinese(one.name[0]) else -len(one.name)
        return len(one.answers) > 1, not is_family, margin, size

    chosen: dict[Name, list[int]] = {}
    owner: dict[int, _Candidate] = {}
    for candidate in sorted(candidates, key=priority, reverse=True):
        free = sorted(candidate.answers - owner.keys())
        taken = [owner[key] for key in candidate.answers if key in owner]
        if free and all(other.answers < candidate.answers for other in taken):
            chosen[candidate.name] = free
            owner.update(dict.fromkeys(free, candidate))
    return chosen


def _forms(
    core: Name, parts: set[Name], split: dict[str, list[_Word]]
) -> Counter[tuple[Name, str]]:
    """How often the core stands in each longer name ("dried mango"), with its spelling."""
    forms: Counter[tuple[Name, str]] = Counter()
    for text, words in split.items():
        in_name = [word.name in parts or _contains(core, word.name) for word in words]
        for is_name, run in groupby(zip(words, in_name, strict=True), key=lambda pair: pair[1]):
            members = [word for word, _ in run]
            name = sum((word.name for word in members), ())
            if is_name and _contains(name, core):
                forms[name, text[members[0].start : members[-1].end]] += 1
    return forms or Counter({(core, "".join(core)): 1})
