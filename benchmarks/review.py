"""`rasa-dua review`: whether answers taken out of a bot lead its sheet, and how fast it reads.

Served conversations are kept under --work, so that grouping can be tuned without serving again.
"""

import random
from pathlib import Path

from benchmarks.projects import Document, faq_project, keys_of, read_lines
from benchmarks.running import load, run

SETS = {"clinc150": "en", "jddc_intent_zh": "zh"}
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
    selector = {"name": "rasa_dua.DUAResponseSelector"}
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
