"""Finds the replies that recur in chat logs, and those that are the project's own responses."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from rasa_dua.data.responses import Recurring
from rasa_dua.dialogue import Conversation
from rasa_dua.scorers.base import Texts
from rasa_dua.scorers.lexical import Tfidf
from rasa_dua.text import normalise, runs

SAME_REPLY = 0.7  # the cosine between their n-grams
MAX_GROUPS = 2000
_ROWS_AT_ONCE = 2048
_SLOT = re.compile(r"(?<!{){[^{}\n]+}(?!})")


def recurring_replies(logs: Sequence[Conversation], at_least: int) -> list[Recurring]:
    """Groups of like replies, the commonest first.

    Only a wording that `at_least` conversations share is given, which keeps one customer's
    details out.
    """
    used: dict[str, set[int]] = {}
    spelling: dict[str, Counter[str]] = {}
    for number, turns in enumerate(logs):
        for turn in turns:
            if turn.speaker == "bot" and (form := _form(turn.text)):
                used.setdefault(form, set()).add(number)
                spelling.setdefault(form, Counter())[turn.text.strip()] += 1
    forms = sorted((f for f in used if len(used[f]) >= at_least), key=lambda f: -len(used[f]))
    if not forms:
        return []
    _, vectors = Tfidf.fit(Texts(forms))
    by_term, free, groups = vectors.T.tocsr(), np.ones(len(forms), bool), list[Recurring]()
    for leader in range(len(forms)):
        if free[leader] and len(groups) < MAX_GROUPS:
            alike = free & ((vectors[leader] @ by_term).toarray()[0] >= SAME_REPLY)
            free &= ~alike
            members = [forms[i] for i in np.flatnonzero(alike)]
            conversations = len(set().union(*(used[form] for form in members)))
            groups.append(
                Recurring([spelling[f].most_common(1)[0][0] for f in members], conversations)
            )
    return sorted(groups, key=lambda group: -group.conversations)


def label_replies(
    logs: Sequence[Conversation], wordings: Mapping[str, Sequence[str]]
) -> list[Conversation]:
    """Give each logged bot turn the key of the response that it is, or no key.

    A turn's own label wins if it is one of the keys. Otherwise the closest wording does.
    """
    known = [
        (key, _form(_SLOT.sub(" ", text))) for key, texts in wordings.items() for text in texts
    ]
    said = list(
        dict.fromkeys(
            turn.text
            for turns in logs
            for turn in turns
            if turn.speaker == "bot" and turn.key not in wordings
        )
    )
    found: dict[str, str] = {}
    if known and said:
        _, vectors = Tfidf.fit(Texts([*(form for _, form in known), *map(_form, said)]))
        responses = vectors[: len(known)].T.tocsr()
        for start in range(0, len(said), _ROWS_AT_ONCE):
            cosines = (vectors[len(known) + start :][:_ROWS_AT_ONCE] @ responses).toarray()
            for row in np.flatnonzero(cosines.max(1) >= SAME_REPLY):
                found[said[start + row]] = known[cosines[row].argmax()][0]
    return [
        tuple(
            turn
            if turn.speaker == "user" or turn.key in wordings
            else replace(turn, key=found.get(turn.text))
            for turn in turns
        )
        for turns in logs
    ]


def _form(text: str) -> str:
    return " ".join(runs(normalise(text)))
