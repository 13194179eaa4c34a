"""Intent sets recast as FAQ sheets: one question an answer, and two questions in a message."""

import argparse
import asyncio
import csv
import random
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from benchmarks import own_sheets
from benchmarks.banks import play_all
from benchmarks.projects import Document, read_lines
from benchmarks.results import keep, kept, publish

SETS = "banking77", "clinc150", "jddc_intent_zh"
CASES = 600  # drawn at random, of each kind
JOINTS = " and ", "? ", ". Also, ", ", and "
ONE_QUESTION, JOINED = "one question an answer", "two questions"


def one_question(folder: Path, split: str) -> tuple[list[Document], list[Document]]:
    """The sheet's rows and the cases. A fifth of the answers are removed, and still asked for."""
    chance = random.Random(0)
    first = {
        row["label"]: row for row in read_lines(folder / "train10.jsonl")[::-1] if row["label"]
    }
    taught = chance.sample(sorted(first), round(0.8 * len(first)))
    asked = chance.sample(read_lines(folder / f"{split}.jsonl"), CASES)
    cases = [_case("single", r["text"], [r["label"]] * (r["label"] in taught)) for r in asked]
    return [first[label] for label in taught], cases


def joined(folder: Path, split: str) -> tuple[list[Document], list[Document]]:
    """The same with ten questions an answer, and with pairs of questions among the cases."""
    chance, asked = random.Random(0), read_lines(folder / f"{split}.jsonl")
    inside, outside = [r for r in asked if r["label"]], [r for r in asked if not r["label"]]
    cases = [_case("single", r["text"], [r["label"]]) for r in chance.sample(inside, CASES)]
    cases += [_case("out of scope", r["text"], []) for r in outside]
    for first, second in (chance.sample(inside, 2) for _ in range(CASES)):
        text = first["text"] + chance.choice(JOINTS) + second["text"]
        cases.append(_case("joined", text, [first["label"], second["label"]]))
    return [row for row in read_lines(folder / "train10.jsonl") if row["label"]], cases


def _case(kind: str, text: str, labels: Sequence[str]) -> Document:
    turns = [{"speaker": "user", "text": text}]
    return {"kind": kind, "turns": turns, "expected": [[_key(label), None] for label in labels]}


def _key(label: str) -> str:
    """A label may have signs that a response's name cannot."""
    return label.encode().hex()


def write_sheet(rows: Sequence[Document], path: Path) -> None:
    lines = [(_key(r["label"]), r["text"], r["label"].replace("_", " ")) for r in rows]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("key", "question", "answer"), *lines])


def play(name: str, rows: list[Document], cases: list[Document]) -> list[own_sheets.Outcome]:
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, name)).mkdir()
        write_sheet(rows, folder / "faq.csv")
        return asyncio.run(play_all(own_sheets.sheets_agent(folder, True), cases, name))


def figures_of_joined(outcomes: Sequence[own_sheets.Outcome]) -> dict[str, float]:
    single, outside, pairs = (
        [o for o in outcomes if o.kind == kind] for kind in ("single", "out of scope", "joined")
    )
    return {
        "Two questions: both answered": fmean(o.given == o.expected for o in pairs),
        "One question: answered rightly": fmean(o.given == o.expected for o in single),
        "One question: split": fmean(len(o.given) > 1 for o in single),
        "Out of scope: answered": fmean(bool(o.given) for o in outside),
        "Out of scope: asked back": fmean(bool(o.payloads) for o in outside),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    data = parser.parse_args().data
    for name in SETS:
        outcomes = play(name, *one_question(data / name, "test"))
        keep(ONE_QUESTION, name, "default", own_sheets.figures_by_kind(outcomes)[own_sheets.ALL])
    measures = "right", "reached", "false"
    rows = [[name, *(r["default"][m] for m in measures)] for name, r in kept(ONE_QUESTION).items()]
    publish(ONE_QUESTION, ["Set", *map(str.capitalize, measures)], rows)

    figures = figures_of_joined(play("clinc150", *joined(data / "clinc150", "test")))
    keep(JOINED, "clinc150", "default", figures)
    publish(JOINED, ["clinc150, 10 an answer", "Share"], figures.items())


if __name__ == "__main__":
    main()
