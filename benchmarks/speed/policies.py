"""`DUAPolicy` against end-to-end TED, on 100 STAR conversations."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, cycle, islice
from pathlib import Path
from typing import Any

from benchmarks.projects import Document, Project, featurizers, read_lines, star_project
from benchmarks.running import load
from benchmarks.speed import clock
from benchmarks.speed.bots import FEW_EPOCHS, Figures


def policy(data: Path, scratch: Path) -> Figures:
    log = scratch / "chats.jsonl"
    ours = star_project(data / "star", log, 100)
    folders = {"ours": ours.write(scratch / "ours")}
    folders["TED"] = _for_ted(ours, read_lines(log)).write(scratch / "ted")
    yield "ours", {"train, s": clock.rasa_train(folders["ours"]).seconds}
    # Both flags spare TED work.
    short = clock.rasa_train(folders["TED"], "--augmentation", "0", "--skip-validation", rounds=1)
    yield "TED", {"train, s": clock.with_100_epochs(short, FEW_EPOCHS)}

    talks = [talk["turns"] for talk in read_lines(data / "star/dev.jsonl")[:30]]
    predict = {name: load(f).processor._predict_next_with_tracker for name, f in folders.items()}
    trackers = [tracker for turns in talks for tracker in _trackers(turns)]
    for name, time in clock.in_turn(predict, trackers).items():
        yield name, {"prediction, ms": time}

    for turns in (10, 1000):
        processor = load(folders["ours"]).processor
        nodes = processor.graph_runner._instantiated_nodes.items()
        alone = next(node._component for name, node in nodes if "DUAPolicy" in name)
        ends = list(islice(_trackers([*islice(cycle(chain(*talks)), 1200)], turns), 80))
        call = partial(alone.predict_action_probabilities, domain=processor.domain)
        yield "ours", clock.in_turn({f"own share after {turns} turns, ms": call}, ends)


def _for_ted(ours: Project, talks: list[Document]) -> Project:
    def step(turn: Document) -> Document:
        if turn["speaker"] == "user":
            return {"user": re.sub(r"[^\w ',.?]", " ", turn["text"]).strip() or "..."}
        return {"action": _action(turn)}

    stories = [{"story": f"s{i}", "steps": [*map(step, t["turns"])]} for i, t in enumerate(talks)]
    ted = {
        "name": "TEDPolicy",
        "epochs": FEW_EPOCHS,
        "max_history": 5,
        "constrain_similarities": True,
    }
    config = {"language": "en", "pipeline": featurizers("en"), "policies": [ted]}
    domain = ours.domain | {"actions": ["action_agent"], "intents": ["greet"]}
    nlu = [
        {"intent": "greet", "examples": "- hello\n- hi\n"}
    ]  # its featurizer fails with no intent
    return Project(config, domain, [{"stories": stories}, {"nlu": nlu}])


def _action(turn: Document) -> str:
    return f"utter_{turn['label']}" if turn["label"] else "action_agent"


def _trackers(turns: list[Document], length: int | None = None) -> Iterator[Any]:
    """One after each user turn. With a length, each has that many turns."""
    from rasa.shared.core.events import ActionExecuted, BotUttered, UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker

    def events(turn: Document) -> list[Any]:
        if turn["speaker"] == "user":
            return [ActionExecuted("action_listen"), UserUttered(turn["text"])]
        return [ActionExecuted(_action(turn)), BotUttered(turn["text"])]

    for end in range(1000 if length else 1, len(turns) + 1):
        if turns[end - 1]["speaker"] == "user":
            recent = turns[end - (length or end) : end]
            yield DialogueStateTracker.from_events("benchmark", [*chain(*map(events, recent))])
