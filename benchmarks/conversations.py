"""Whole conversations: `DUAPolicy` on STAR through Rasa, and its engine on SGD's fixed lists."""

import argparse
import json
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from benchmarks.results import keep, kept, publish
from benchmarks.running import read_lines, train
from rasa_dua.continuation.matching import Matcher
from rasa_dua.continuation.training import train_continuer
from rasa_dua.dialogue import Answer, Turn
from rasa_dua.formats.chat_logs import read_chat_log
from rasa_dua.selection.options import Options

STAR = {"STAR, first 100": 100, "STAR, first 500": 500, "STAR, all 4,656": None}
SGD = "SGD, 1 of 10"
VARIANTS: dict[str, bool | str] = {"dua: false": False, "default": "auto"}


def star(folder: Path, size: int | None, dua: bool | str, split: str) -> float:
    """Accuracy over all replies, on labelled bot turns that directly follow a user turn."""
    templates = json.loads((folder / "responses.json").read_text(encoding="utf-8"))
    policy = {"name": "rasa_dua.DUAPolicy", "threshold": 0, "dua": dua}
    config: dict[str, Any] = {"importers": [{"name": "rasa_dua.DUAImporter"}], "language": "en"}
    config["pipeline"] = []
    responses = {f"utter_{label}": [{"text": text}] for label, text in templates.items()}
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "chats.jsonl")
        log.write_bytes(b"\n".join((folder / "train.jsonl").read_bytes().splitlines()[:size]))
        config["policies"] = [{**policy, "conversations": [str(log)]}]
        agent = train(config, {"responses": responses})
    assert agent.processor and agent.domain

    right = []
    for conversation in read_lines(folder / f"{split}.jsonl"):
        events: list[Event] = []
        for turn in conversation["turns"]:
            action = turn["label"] and f"utter_{turn['label']}"
            if action and events and isinstance(events[-1], UserUttered):
                tracker = DialogueStateTracker.from_events("benchmark", events)
                chosen, _ = agent.processor.predict_next_with_tracker_if_should(tracker)
                right.append(chosen.name() == action)
            if turn["speaker"] == "user":
                events += [ActionExecuted("action_listen"), UserUttered(turn["text"])]
            else:
                events += [ActionExecuted(action or "action_agent"), BotUttered(turn["text"])]
    return float(np.mean(right))


def sgd(folder: Path, dua: bool | str) -> float:
    """Recall at 1 of 10. Each list is a bank of replies that the engine was never taught."""
    logs = read_chat_log(folder / "train.jsonl")
    engine, report = train_continuer([Answer("unused")], [], logs, Options(dua=dua))
    print(*report, sep="\n")
    lines = (folder / "test.r10.tsv").read_text(encoding="utf-8").splitlines()
    rows, right = [line.split("\t") for line in lines], []
    for start in range(0, len(rows), 10):
        labels, replies = zip(*((row[0], row[-1]) for row in rows[start : start + 10]), strict=True)
        texts = rows[start][1:-1]
        speakers = ["user" if (len(texts) - i) % 2 else "bot" for i in range(len(texts))]
        matcher = Matcher.of(replies, engine.encoder)
        bank = replace(engine, keys=list(replies), matcher=matcher, taught=np.zeros(10, bool))
        chances = bank.rank(tuple(map(Turn, speakers, texts)))
        right.append(np.sum(chances >= chances[labels.index("1")]) == 1)
    return float(np.mean(right))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    parser.add_argument("--split", choices=["dev", "test"], default="test", help="dev is STAR's")
    parser.add_argument("--sets", nargs="+", choices=[*STAR, SGD], default=[*STAR, SGD])
    arguments = parser.parse_args()
    for name in arguments.sets:
        for variant, dua in VARIANTS.items():
            if name == SGD:
                accuracy = sgd(arguments.data / "sgd", dua)
            else:
                accuracy = star(arguments.data / "star", STAR[name], dua, arguments.split)
            print(name, variant, round(accuracy, 4), flush=True)
            if arguments.split == "test":
                keep("conversations", name, variant, {"accuracy": accuracy})
    results = kept("conversations")
    rows = [[name, *(found[v]["accuracy"] for v in VARIANTS)] for name, found in results.items()]
    publish("conversations", ["Set", *VARIANTS], rows)


if __name__ == "__main__":
    main()
