"""Reads and writes a corpus: the DUA paper's tab-separated pairs, or chat logs."""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rasa_dua.corpus.data import Corpus, Entry
from rasa_dua.errors import DUAError
from rasa_dua.files import write_text
from rasa_dua.formats.chat_logs import conversations_in
from rasa_dua.formats.lines import error_at, numbered_lines
from rasa_dua.neural.contests import NO_TURN, Contests
from rasa_dua.progress import progress

WRITTEN_TURNS = 10  # as in the E-commerce corpus
_SHAPE = "Write each line as: 1 or 0, the turns, then the response, with tabs between them."
_LABELS = {"1": True, "1.0": True, "0": False, "0.0": False}
_LABEL_HEADERS = {"label", "labels", "flag", "target", "y", "标签"}
_HEADINGS = 2  # a title, and the columns' names


class _Pair(NamedTuple):
    line: int
    is_right: bool
    context: str  # its turns, with tabs between them
    response: str


def read_corpus(path: Path, is_exam: bool = False) -> Corpus:
    """Every context of an exam must have the same number of candidates."""
    lines = array("q")
    is_log = any(
        line.lstrip().startswith(("{", "[")) for _, line in islice(numbered_lines(path), 1)
    )
    entries = _bot_turns(path) if is_log else _lists(path, lines)
    corpus = Corpus.of(progress(entries, f"Reading {path.name}"))
    if not corpus.labels.any():
        raise DUAError(f"'{path}' has no right response that follows a context. {_SHAPE}")
    if is_exam and not is_log:
        sizes = np.diff(corpus.offsets)
        usual = Counter(sizes.tolist()).most_common(1)[0][0]
        for row in np.flatnonzero(sizes % usual)[:1]:
            raise error_at(
                path,
                lines[row],
                f"this context has {sizes[row]} candidates, and most have {usual}. Give each "
                "context the same number, on consecutive lines.",
            )
        return corpus.in_lists_of(usual)  # one context may come twice in a row
    return corpus


def read_logs(paths: Sequence[Path]) -> Corpus:
    corpus = Corpus.of(entry for path in paths for entry in _bot_turns(path))
    if not corpus.labels.any():
        raise DUAError(f"No bot turn in {', '.join(map(str, paths))} follows another. Add logs.")
    return corpus


def write_corpus(contests: Contests, path: Path) -> None:
    """The first candidate is the right one. Tabs and line breaks in a text become spaces."""
    texts = [" ".join(text.split()) for text in contests.utterances.texts]

    def lines() -> Iterator[str]:
        for turns, candidates in zip(contests.contexts, contests.candidates, strict=True):
            context = "\t".join(texts[t] for t in turns[:WRITTEN_TURNS][::-1] if t != NO_TURN)
            for place, candidate in enumerate(candidates):
                yield f"{place == 0:d}\t{context}\t{texts[candidate]}\n"

    write_text(path, lines())


def _bot_turns(path: Path) -> Iterator[Entry]:
    for turns in conversations_in(path):
        yield from Entry.of_bot_turns(turns)


def _lists(path: Path, first_lines: array) -> Iterator[Entry]:
    for context, group in groupby(_pairs(path), lambda pair: pair.context):
        pairs = list(group)
        first_lines.append(pairs[0].line)
        turns = [turn for turn in map(str.strip, context.split("\t")) if turn] or [" "]
        yield Entry(turns, [(pair.response, pair.is_right) for pair in pairs])


def _pairs(path: Path) -> Iterator[_Pair]:
    headings, has_begun = 0, False
    for number, line in numbered_lines(path):
        # A spreadsheet fills short rows with tabs, but one tab at the end is an empty response.
        label, _, rest = (line.rstrip("\t") if line.count("\t") > 2 else line).partition("\t")
        context, tab, response = rest.rpartition("\t")
        is_right = _LABELS.get(label := label.strip(' "'))
        is_heading = label.lower() in _LABEL_HEADERS or not (rest.strip() or label[:1].isdigit())
        if is_right is not None and tab:
            has_begun = True
            yield _Pair(number, is_right, context, response.strip())
        elif is_heading and not has_begun and headings < _HEADINGS:
            headings += 1
        elif not tab:
            raise error_at(path, number, f"there are fewer than three columns. {_SHAPE}")
        else:
            raise error_at(path, number, f"the label is {label[:20]!r}. {_SHAPE}")
