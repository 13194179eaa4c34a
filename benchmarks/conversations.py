"""Whole conversations: `DUAPolicy` on STAR through Rasa, and its engine on SGD's fixed lists."""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from rasa.shared.core.events import ActionExecuted, BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from benchmarks.projects import read_lines, star_project
from benchmarks.results import keep, kept, publish
from benchmarks.running import train
from rasa_dua.data.chat_logs import read_chat_log
from rasa_dua.dialogue import Answer, Turn
from rasa_dua.ranking.options import Options
from rasa_dua.tasks.next_action.ranker import NextActionRanker
from rasa_dua.tasks.next_action.similarity import TextSimilarity
from rasa_dua.tasks.next_action.training import train_next_action

STAR = {"STAR, first 100": 100, "STAR, first 500": 500, "STAR, all 4,656": None}
SGD = "SGD, 1 of 10"
VARIANTS = ["dua: false", "default"]


def star(folder: Path, size: int | None, split: str) -> list[float]:
    """Accuracy over all replies, on labelled bot turns that directly follow a user turn."""
    with tempfile.TemporaryDirectory() as scratch:
        agent = train(star_project(folder, Path(scratch, "chats.jsonl"), size))
    processor: Any = agent.processor
    nodes = processor.graph_runner._instantiated_nodes
    policy = next(node._component for name, node in nodes.items() if "DUAPolicy" in name)
    engines, domain = variants(policy._model.engine), processor.domain

    right = []
    for conversation in read_lines(folder / f"{split}.jsonl"):
        tracker = DialogueStateTracker("benchmark", [])
        for turn in conversation["turns"]:
            action = turn["label"] and f"utter_{turn['label']}"
            if action and tracker.events and isinstance(tracker.events[-1], UserUttered):
                picks = []
                for policy._model.engine in engines:
                    prediction = policy.predict_action_probabilities(tracker, domain)
                    picks.append(prediction.max_confidence_index)
                right.append(np.equal(picks, domain.index_for_action(action)))
            if turn["speaker"] == "user":
                events = [ActionExecuted("action_listen"), UserUttered(turn["text"])]
            else:
                events = [ActionExecuted(action or "action_agent"), BotUttered(turn["text"])]
            tracker.update_with_events(events, domain)
    return np.mean(right, 0).tolist()


def sgd(folder: Path) -> list[float]:
    """Recall at 1 of 10. Each list is a bank of replies unseen in training."""
    logs = read_chat_log(folder / "train.jsonl")
    engine, report = train_next_action([Answer("unused")], [], logs, Options())
    print(*report, sep="\n")
    lines = (folder / "test.r10.tsv").read_text(encoding="utf-8").splitlines()
    rows, right = [line.split("\t") for line in lines], []
    for start in range(0, len(rows), 10):
        labels, replies = zip(*((row[0], row[-1]) for row in rows[start : start + 10]), strict=True)
        texts = rows[start][1:-1]
        speakers = ["user" if (len(texts) - i) % 2 else "bot" for i in range(len(texts))]
        engine.keys, engine.seen = list(replies), np.zeros(10, bool)
        engine.similarity = TextSimilarity.of(replies, engine.encoder)
        engine.centroids, engine.boundaries = engine.similarity.meaning, np.zeros(10)
        rankings = [e.rank(tuple(map(Turn, speakers, texts))) for e in variants(engine)]
        right.append([np.sum(r >= r[labels.index("1")]) == 1 for r in rankings])
    return np.mean(right, 0).tolist()


def variants(engine: NextActionRanker) -> list[NextActionRanker]:
    """Taking DUA out leaves the first stage, as `dua: false` does."""
    return [replace(engine, reranker=None), engine]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    parser.add_argument("--split", choices=["dev", "test"], default="test", help="dev is STAR's")
    parser.add_argument("--sets", nargs="+", choices=[*STAR, SGD], default=[*STAR, SGD])
    arguments = parser.parse_args()
    for name in arguments.sets:
        if name == SGD:
            figures = sgd(arguments.data / "sgd")
        else:
            figures = star(arguments.data / "star", STAR[name], arguments.split)
        print(name, np.round(figures, 4), flush=True)
        for variant, accuracy in zip(VARIANTS, figures, strict=True):
            if arguments.split == "test":
                keep("conversations", name, variant, {"accuracy": accuracy})
    results = kept("conversations")
    rows = [
        [n, *(results[n][v]["accuracy"] for v in VARIANTS)] for n in [*STAR, SGD] if n in results
    ]
    publish("conversations", ["Set", *VARIANTS], rows)


if __name__ == "__main__":
    main()
