"""Bots made of public data: people's conversations against a bank, and their single questions."""

import csv
import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.matcher.cases import Bot, Case
from benchmarks.projects import Document, read_lines
from rasa_dua.dialogue import Answer, Example, Turn

QUESTION_SETS = "banking77", "clinc150", "hint3_curekart", "jddc_intent_zh"
MAX_HISTORY = 20


def language_of(folder: Path) -> str:
    return "zh" if folder.name.endswith("_zh") else "en"


def punctuated(question: str, chance: random.Random) -> str:
    """With a question mark or without at random, as some sets have none and others many."""
    return (
        question.rstrip("?？.。") + chance.choice(["?", ""]) if chance.random() < 0.6 else question
    )


def read_sheet(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def written_out(folder: Path) -> list[tuple[str, str | None, str, str]]:
    """The key, item, question and answer of each template, filled in for each item."""
    faq = read_sheet(folder / "faq.csv")
    if not (folder / "catalog.csv").exists():
        return [(row["key"], None, row["question"], row["answer"]) for row in faq]
    return [
        (row["key"], item["name"], row["question"].format(**item), row["answer"].format(**item))
        for item in read_sheet(folder / "catalog.csv")
        for row in faq
        if all(value or f"{{{column}}}" not in row["answer"] for column, value in item.items())
    ]


def bank_bot(folder: Path, chance: random.Random, size: int | None = None) -> Bot:
    """A bank written out, with its dev cases. For only `size` of those, it is cut down too."""
    rows, cases = written_out(folder), read_lines(folder / "dev.jsonl")
    if size:
        cases = chance.sample(cases, min(size, len(cases)))
        rows = _cut_down(rows, cases, chance)
    responses = {f"{key} {item}": answer for key, item, _, answer in rows}
    asked = {
        tuple(turn["text"] for turn in case["turns"]): "{} {}".format(*case["expected"][0])
        for case in read_lines(folder / "dev.jsonl")
        if case["expected"]
    } | {(question,): f"{key} {item}" for key, item, question, _ in rows}

    def history(turns: list[Document]) -> Iterator[Turn]:
        """Where there are only user turns, the bot has answered most of them."""
        is_played = all(turn["speaker"] == "user" for turn in turns)
        for end, turn in enumerate(turns, 1):
            key = asked.get(tuple(t["text"] for t in turns[:end])) or asked.get((turn["text"],))
            if is_played and key in responses and chance.random() > 0.1:
                yield from (Turn("user", turn["text"]), Turn("bot", responses[key], key))
            else:
                yield Turn(turn["speaker"], turn["text"], refused=is_played)

    return Bot(
        language_of(folder),
        [Answer(key, (text,)) for key, text in responses.items()],
        [Example(question, f"{key} {item}") for key, item, question, _ in rows],
        [
            Case(
                case["kind"],
                tuple(history(case["turns"][:-1]))[-MAX_HISTORY:],
                case["turns"][-1]["text"],
                tuple(k for key, item in case["expected"] if (k := f"{key} {item}") in responses),
                is_several=case["kind"] in ("two or more", "half answerable"),
            )
            for case in cases
        ],
        (*{item for _, item, _, _ in rows if item},),
    )


def _cut_down(rows: list, cases: list[Document], chance: random.Random) -> list:
    """Fewer items, wordings and topics, so that the matcher meets small banks too."""
    if rows[0][1] is None:
        needed = {key for case in cases for key, _ in case["expected"]}
        share = chance.random()
        return [row for row in rows if chance.random() < (0.92 if row[0] in needed else share)]
    said = " ".join(turn["text"] for case in cases for turn in case["turns"]).lower()
    keys, size = sorted({row[0] for row in rows}), chance.choice([1, 2, 3])
    lost = chance.choice(keys) if len(keys) > 2 and chance.random() < 0.4 else None
    wordings: dict[tuple[str, str], list] = {}
    for row in rows:
        if row[0] != lost and row[1].lower() in said:
            wordings.setdefault(row[:2], []).append(row)
    start = chance.randrange(3)
    return [row for group in wordings.values() for row in (group * 2)[start : start + size]]
