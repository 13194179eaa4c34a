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
from rasa_dua.tasks.next_action.wordings import contradict, may_be_personal, names_given
from rasa_dua.text import normalise, runs

SAME_REPLY = 0.7  # the cosine between their n-grams
MAX_GROUPS = 2000
IF_PERSONAL = 10  # times as many conversations: more than one customer is likely to have
_ROWS_AT_ONCE = 2048
_SLOT = re.compile(r"(?<!{){[^{}\n]+}(?!})")


def recurring_replies(logs: Sequence[Conversation], at_least: int) -> list[Recurring]:
    """Groups of like replies, the commonest first.

    Only a wording that `at_least` conversations share is given. One customer may have that many,
    so a wording that looks personal needs several times more.
    """
    used: dict[str, set[int]] = {}
    spelling: dict[str, Counter[str]] = {}
    names: dict[str, set[str]] = {}
    for number, turns in enumerate(logs):
        given = [name for t in turns if t.speaker == "user" for name in names_given(t.text)]
        for turn in turns:
            if turn.speaker == "bot" and (form := _form(turn.text)):
                used.setdefault(form, set()).add(number)
                spelling.setdefault(form, Counter())[turn.text.strip()] += 1
                names.setdefault(form, set()).update(given)

    def recurs(form: str) -> bool:
        uses = len(used[form])
        if at_least <= uses < at_least * IF_PERSONAL:
            return not any(may_be_personal(text, names[form]) for text in spelling[form])
        return uses >= at_least

    forms = sorted(filter(recurs, used), key=lambda form: -len(used[form]))
    if not forms:
        return []
    _, vectors = Tfidf.fit(Texts(forms))
    by_term, free, groups = vectors.T.tocsr(), np.ones(len(forms), bool), list[Recurring]()
    for leader in range(len(forms)):
        if free[leader] and len(groups) < MAX_GROUPS:
            alike = free & ((vectors[leader] @ by_term).toarray()[0] >= SAME_REPLY)
            members: list[str] = []
            for row in np.flatnonzero(alike):
                if not any(contradict(forms[row], member) for member in members):
                    members.append(forms[row])
                    free[row] = False
            conversations = len(set().union(*(used[form] for form in members)))
            groups.append(
                Recurring([spelling[f].most_common(1)[0][0] for f in members], conversations)
            )
    return sorted(groups, key=lambda group: -group.conversations)


def label_replies(
    logs: Sequence[Conversation], wordings: Mapping[str, Sequence[str]]
) -> list[Conversation]:
    """Give each logged bot turn the key of the response that it is, or no key.

    A turn's own label wins if it is one of the keys. Otherwise the closest wording does, of
    those that it does not contradict.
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
    found: dict[str, str | None] = {}
    if known and said:
        _, vectors = Tfidf.fit(Texts([*(form for _, form in known), *map(_form, said)]))
        responses = vectors[: len(known)].T.tocsr()
        for start in range(0, len(said), _ROWS_AT_ONCE):
            cosines = (vectors[len(known) + start :][:_ROWS_AT_ONCE] @ responses).toarray()
            for row in np.flatnonzero(cosines.max(1) >= SAME_REPLY):
                text, alike = said[start + row], np.flatnonzero(cosines[row] >= SAME_REPLY)
                closest = (known[i] for i in alike[np.argsort(-cosines[row, alike], kind="stable")])
                found[text] = next(
                    (k for k, form in closest if not contradict(_form(text), form)), None
                )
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
