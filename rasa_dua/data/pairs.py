"""Reads the lines of the DUA paper's corpus format: a label, the turns, and a response."""

from collections.abc import Iterator
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

from rasa_dua.data.lines import error_at, numbered_lines

SHAPE = "Write each line as: 1 or 0, the turns, then the response, with tabs between them."
_LABELS = {"1": True, "1.0": True, "0": False, "0.0": False}
_LABEL_HEADERS = {"label", "labels", "flag", "target", "y", "标签"}
_HEADINGS = 2  # a title, and the columns' names


class Pair(NamedTuple):
    line: int
    is_right: bool
    context: str  # its turns, with tabs between them
    response: str


def read_pairs(path: Path) -> Iterator[Pair]:
    """A tab that ends a line is an empty response, unless a spreadsheet has padded the lines."""
    return _unpadded(_as_written(path)) if _is_padded(path) else _as_written(path)


def _as_written(path: Path) -> Iterator[Pair]:
    headings, has_begun = 0, False
    for number, line in numbered_lines(path):
        label, _, rest = line.partition("\t")
        context, tab, response = rest.rpartition("\t")
        is_right = _LABELS.get(label := label.strip(' "'))
        is_heading = label.lower() in _LABEL_HEADERS or not (rest.strip() or label[:1].isdigit())
        if is_right is not None and tab:
            has_begun = True
            yield Pair(number, is_right, context, response.strip())
        elif is_heading and not has_begun and headings < _HEADINGS:
            headings += 1
        elif not tab:
            raise error_at(path, number, f"there are fewer than three columns. {SHAPE}")
        else:
            raise error_at(path, number, f"the label is {label[:20]!r}. {SHAPE}")


def _is_padded(path: Path) -> bool:
    """Whether the lines all have one number of tabs, or all end in a tab."""
    widths = (pair.context.count("\t") for pair in _as_written(path))
    is_even = all(width == following for width, following in pairwise(widths))
    return is_even or not any(pair.response for pair in _as_written(path))


def _unpadded(pairs: Iterator[Pair]) -> Iterator[Pair]:
    """Drops the padding. A response is empty if its whole line is the context of a neighbour."""
    before = None
    for pair, after in pairwise(chain(map(_trimmed, pairs), [None])):
        assert pair is not None
        whole = f"{pair.context}\t{pair.response}"
        beside = [other for other in (before, after) if other]
        is_listed = any(o.context == pair.context and o.response != pair.response for o in beside)
        # Two right lines are the successive turns of one conversation.
        is_context = any(o.context == whole and not (o.is_right and pair.is_right) for o in beside)
        before = pair._replace(context=whole, response="") if is_context and not is_listed else pair
        yield before


def _trimmed(pair: Pair) -> Pair:
    """The pair with its last text as the response, if another text is left as the context."""
    if pair.response:
        return pair
    turns = pair.context.rstrip("\t")
    context, tab, response = turns.rpartition("\t")
    return Pair(pair.line, pair.is_right, *((context, response.strip()) if tab else (turns, "")))
