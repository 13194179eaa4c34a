"""Labels the questions of raw chat logs by the catalog values that the agents' replies give."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rasa_dua.items.masking import ItemConversation
from rasa_dua.items.spelling import units

MAX_SHARE = 0.2  # a value that more of the items have, such as "yes", is said by chance too


class LabelledTurn(NamedTuple):
    conversation: ItemConversation  # up to and with the user's message
    item: int
    story: str  # the same for all turns of one conversation, which is held out whole
    column: str | None = None


def label_log(
    log: ItemConversation, values: Mapping[str, Mapping[int, str]]
) -> Iterator[LabelledTurn]:
    """The questions whose reply has a column's value for just one of the items named so far.

    `values` are the catalog's `distinctive_values`. Logs with the same texts are one story.
    """
    story, named = "\n".join(turn.text for turn in log), set[int]()
    for end, (question, reply) in enumerate(pairwise(log), 1):
        named.update(mention.item for mention in question.mentions)
        if (question.speaker, reply.speaker) != ("user", "bot"):
            continue
        said = _form(reply.text)
        for column, forms in values.items():
            given = [item for item in named if item in forms and forms[item] in said]
            if len(given) == 1:
                yield LabelledTurn(log[:end], given[0], story, column)


def distinctive_values(columns: Mapping[str, Sequence[str]]) -> dict[str, dict[int, str]]:
    return {column: _distinctive(cells) for column, cells in columns.items()}


def _distinctive(cells: Sequence[str]) -> dict[int, str]:
    """The forms of a column's values, by item, without the blank and the common ones."""
    forms = [*map(_form, cells)]
    uses, most = Counter(forms), max(MAX_SHARE * len(forms), 1)
    return {item: form for item, form in enumerate(forms) if form.strip() and uses[form] <= most}


def _form(text: str) -> str:
    """A text's units, each between spaces, so that "40" is not found in "140"."""
    return f" {' '.join(units(text))} "
