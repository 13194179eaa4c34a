"""`rasa-dua review`: whether answers taken out of a bot lead its sheet, and how fast it reads.

Served conversations are kept under --work, so that grouping can be tuned without serving again.
"""

import argparse
import asyncio
import json
import random
import resource
import shutil
import sqlite3
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.matcher.folds import matcher_without
from benchmarks.projects import Document, faq_project, keys_of, read_lines
from benchmarks.results import keep, kept, publish
from benchmarks.running import ROOT, load, run
from rasa_dua.data.privacy import masked
from rasa_dua.evaluation.review.bot import ReviewedBot
from rasa_dua.evaluation.review.findings import Findings
from rasa_dua.evaluation.review.gaps import gaps_in
from rasa_dua.evaluation.review.traffic import Traffic

SETS = {"clinc150": "en", "jddc_intent_zh": "zh"}
DRAWS = {"clinc150": 2, "jddc_intent_zh": 1}  # of the answers to remove
CONVERSATIONS, DAYS = 100_000, 30
OPENINGS = "", "hi, ", "hello ", "excuse me, ", "hey ", "ok ", "quick question: ", "so "
ENDINGS = "", "?", " please", ", thanks", " today", " for me"
REMOVED, MESSAGES = 10, 3  # answers; messages in a conversation
ENDPOINTS = "tracker_store: {type: sql, dialect: sqlite, db: %s}"


def traffic(data: Path, split: str) -> list[Document]:
    """Dev has few messages that are out of scope, so it gets those of the training set too."""
    rows = read_lines(data / f"{split}.jsonl")
    more = read_lines(data / "train.jsonl") if split == "dev" else []
    return rows + [row for row in more if not row["label"]]


def removed_labels(data: Path, split: str, seed: int) -> list[str]:
    labels = sorted({row["label"] for row in traffic(data, split) if row["label"]})
    return random.Random(f"{split} {seed}").sample(labels, REMOVED)


async def serve(data: Path, split: str, seed: int, folder: Path) -> None:
    """Trains a bot without ten answers. Its users press the right button if they are offered it."""
    from rasa.core.tracker_store import SQLTrackerStore

    removed = [None, *removed_labels(data, split, seed)]
    training = [row for row in read_lines(data / "train10.jsonl") if row["label"] not in removed]
    keys = keys_of(training)
    selector = {"name": "rasa_dua.DUAResponseSelector", **matcher_without(data.name)}
    project = faq_project(training, keys, SETS[data.name])
    project.configured(pipeline=[selector], importers=[{"name": "rasa_dua.DUAImporter"}]).write(
        folder
    )
    run(folder, "rasa", "train", "--skip-validation")
    agent = load(folder)
    assert agent.processor
    agent.processor.tracker_store = SQLTrackerStore(agent.domain, db=str(folder / "rasa.db"))
    rows = traffic(data, split)
    random.Random(seed).shuffle(rows)
    for number, row in enumerate(rows):
        sender, right = str(number // MESSAGES), f"/{keys.get(row['label'])}"
        replies = await agent.handle_text(row["text"], sender_id=sender) or []
        if any(button["payload"] == right for r in replies for button in r.get("buttons", [])):
            await agent.handle_text(right, sender_id=sender)
    (folder / "endpoints.yml").write_text(ENDPOINTS % (folder / "rasa.db"))


def leading(data: Path, split: str, seed: int, folder: Path) -> dict[str, float]:
    """Of the sheet's first ten rows. A row is about the commonest label among its messages."""
    from rasa_dua.components.tracker_stores import stored_conversations

    labels = {masked(" ".join(row["text"].split())): row["label"] for row in traffic(data, split)}
    removed, bot = removed_labels(data, split, seed), ReviewedBot.open(folder / "models")
    misses = Traffic.of(stored_conversations(folder / "endpoints.yml", None), None).misses
    gaps = [gap for gap, _ in Findings.of(gaps_in(misses, bot), bot, 2 * REMOVED).listed]
    rows = [Counter(labels.get(miss.text) for miss in gap.misses) for gap in gaps[: 2 * REMOVED]]
    topics = [row.most_common(1)[0] for row in rows]
    labelled = [place for place in range(REMOVED) if topics[place][0]]
    missed = Counter(labels.get(miss.text) for miss in misses)
    print(*(f"{label} {n}/{row.total()}" for (label, n), row in zip(topics, rows, strict=True)))
    print("Removed, and how often missed:", {label: missed[label] for label in removed})
    return {
        "found": len({label for label, _ in topics[:REMOVED]} & {*removed}),
        "found in 20": len({label for label, _ in topics} & {*removed}),
        "purity": sum(topics[p][1] for p in labelled) / sum(rows[p].total() for p in labelled),
        "out of scope": REMOVED - len(labelled),
    }


def many_events(data: Path, served: Path) -> Iterator[tuple[str, str, float, str]]:
    """Served conversations over and over, with other texts, so that few messages repeat."""
    moulds, chance = defaultdict(list), random.Random(0)
    with closing(sqlite3.connect(served)) as database:
        for sender, event in database.execute("SELECT sender_id, data FROM events ORDER BY id"):
            moulds[sender].append(json.loads(event))
    texts = [row["text"] for split in ("train", "test") for row in traffic(data, split)]
    for number in range(CONVERSATIONS):
        for event in moulds[str(number % len(moulds))]:
            time = event["timestamp"] - DAYS * 86400 * (1 - number / CONVERSATIONS)
            event = event | {"timestamp": time}
            if event["event"] == "user" and event["text"][0] not in "/／":
                event["text"] = "".join(map(chance.choice, (OPENINGS, texts, ENDINGS)))
            yield str(number), event["event"], time, json.dumps(event)


def speed(data: Path, folder: Path) -> dict[str, float]:
    """The whole command, from its start to the sheet and the page."""
    from rasa.core.tracker_store import SQLTrackerStore

    with tempfile.TemporaryDirectory() as name:
        scratch, path = Path(name), Path(name, "rasa.db")
        SQLTrackerStore(db=str(path))
        with closing(sqlite3.connect(path)) as database, database:
            database.executemany(
                "INSERT INTO events (sender_id, type_name, timestamp, data) VALUES (?, ?, ?, ?)",
                many_events(data, folder / "rasa.db"),
            )
        (scratch / "endpoints.yml").write_text(ENDPOINTS % path)
        options = "--model", folder / "models", "--out", "review.xlsx", "--html", "review.html"
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        finished = run(scratch, "rasa_dua.cli", "review", *options)
        print(*(line for line in finished.output.splitlines() if line.startswith("Messages")))
        return {
            "store": path.stat().st_size / 1e9,
            "seconds": finished.seconds,
            "CPU seconds": sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before,
            "gigabytes": finished.gigabytes,
        }


def write_docs() -> None:
    results = kept("review")
    counts = "found", "found in 20", "out of scope"
    header = ["Set", "Found in the first 10 rows", "In 20", "Out-of-scope rows in the 10", "Purity"]
    rows = [
        [f"{name}, {draw}", *(f"{f[count]:.0f}" for count in counts), f["purity"]]
        for name in SETS
        for draw, f in results.get(name, {}).items()
    ]
    publish("review", header, rows)
    if f := results.get("speed", {}).get("SQLite"):
        row = f"{f['store']:.1f} GB", f"{f['seconds']:.0f} s", f"{f['CPU seconds']:.0f} s"
        header = ["Conversations", "Store", "Time", "CPU time", "Peak memory"]
        publish("review speed", header, [[f"{CONVERSATIONS:,}", *row, f"{f['gigabytes']:.2f} GB"]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    parser.add_argument("--split", choices=["dev", "test"], default="test", help="dev is not kept")
    parser.add_argument("--parts", nargs="+", choices=[*SETS, "speed"], default=[*SETS, "speed"])
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "review")
    arguments = parser.parse_args()
    split = arguments.split
    for part in arguments.parts:
        data = arguments.data / (part if part in SETS else "clinc150")
        for seed in range(DRAWS.get(part, 1)):
            folder = arguments.work.resolve() / f"{data.name}-{split}-{seed}"
            if not (folder / "endpoints.yml").exists():
                shutil.rmtree(folder, ignore_errors=True)
                asyncio.run(serve(data, split, seed, folder))
            figures = leading(data, split, seed, folder) if part in SETS else speed(data, folder)
            print(part, seed, {name: round(value, 3) for name, value in figures.items()})
            if split == "test":
                keep("review", part, f"draw {seed + 1}" if part in SETS else "SQLite", figures)
    if split == "test":
        write_docs()


if __name__ == "__main__":
    main()
