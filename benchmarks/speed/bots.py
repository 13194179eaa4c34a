"""Training and replying, on bots of several sizes. Each part gives figures by system."""

import json
import random
import shutil
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path
from typing import Any

from benchmarks import projects
from benchmarks.projects import Document, Project, faq_project, keys_of, read_lines, read_yaml
from benchmarks.running import ROOT, load, run
from benchmarks.speed import clock

Figures = Iterator[tuple[str, dict[str, float]]]

OURS = [{"name": "rasa_dua.DUAResponseSelector"}]
RELEVANCE = [{"name": "rasa_dua.RelevanceResponseSelector"}]
SETS = {"en": "banking77", "zh": "jddc_intent_zh"}
MESSAGES, FEW_EPOCHS = 300, 3


def small(language: str, data: Path, scratch: Path) -> Figures:
    """1,000 questions. A peer that is only asked trains for one epoch, and replies as fast."""
    rows, texts = _questions(data / SETS[language], 1000)
    project = _faq(rows, language)
    pipelines = {
        "ours": OURS,
        "Rasa's pipeline": projects.rasas_pipeline(language, 100 if language == "en" else 1),
        "relevance": RELEVANCE,
        "ResponseSelector": projects.rasas_selector(language, 1),
    }
    if language != "en":
        del pipelines["relevance"], pipelines["ResponseSelector"]
    folders = {n: project.configured(pipeline=p).write(scratch / n) for n, p in pipelines.items()}
    for name, folder in folders.items():
        trained = clock.rasa_train(folder, rounds=clock.ROUNDS if name == "ours" else 1)
        if all(part.get("epochs") != 1 for part in pipelines[name]):
            yield name, {"train, s": trained.seconds} | clock.over_http(folder, texts)
    yield from _messages(folders, [(text, None) for text in texts])


def medium(data: Path, scratch: Path) -> Figures:
    project = _faq(_questions(data / SETS["en"], 9000)[0], "en")
    ours = project.configured(pipeline=OURS).write(scratch / "ours")
    yield "ours", {"train, s": clock.rasa_train(ours).seconds}
    peer = project.configured(pipeline=projects.rasas_selector("en", FEW_EPOCHS))
    short = clock.rasa_train(peer.write(scratch / "peer"), rounds=1)
    yield "ResponseSelector", {"train, s": clock.with_100_epochs(short, FEW_EPOCHS)}


def example(language: str, data: Path, scratch: Path) -> Figures:
    """Its test stories' messages, each after the turns of those before it."""
    source = ROOT / "benchmarks/bots" / ("snacks" if language == "en" else f"snacks_{language}")
    ours, peer = scratch / "ours", scratch / "peer"
    for folder in (ours, peer):
        shutil.copytree(source, folder, ignore=shutil.ignore_patterns("models", ".rasa", "zh"))
    config = read_yaml(peer / "config.yml") | {"pipeline": projects.rasas_pipeline(language, 1)}
    (peer / "config.yml").write_text(json.dumps(config))
    run(peer, "rasa", "train")
    trained = clock.rasa_train(ours)

    stories = read_yaml(source / "tests/test_stories.yml")["stories"]
    steps = [step for story in stories for step in story["steps"] if "user" in step]
    training = (source / "data/nlu.yml").read_text(encoding="utf-8")
    new = {s["user"]: i for i, s in enumerate(steps) if s["user"].rstrip("?？") not in training}
    said = read_yaml(source / "data/responses.yml")["responses"]
    yield "ours", {"train, s": trained.seconds} | clock.over_http(ours, list(new))
    yield from _messages({"ours": ours, "Rasa's pipeline": peer}, [(text, None) for text in new])
    for turns in (10, 1000):
        asked = [(text, _tracker(steps, end, turns, said)) for text, end in new.items()]
        folders = {"ours": ours} | ({"Rasa's pipeline": peer} if turns == 10 else {})
        yield from _messages(folders, asked, f"message after {turns} turns, ms")
    explain = "explain", *islice(new, 2), "--html", "why.html"
    commands = {"--help": ["--help"], "test": ["test"], "explain --html": explain}
    yield "rasa-dua", {name: clock.command(ours, *words) for name, words in commands.items()}


def large(data: Path, scratch: Path) -> Figures:
    """Each answer is a CLINC intent about one of banking77's, with ten questions."""
    asked, about = (_by_label(data / name / "train.jsonl") for name in ("clinc150", "banking77"))
    rng = random.Random(0)
    pairs = rng.sample([*product(asked, about)], 10_000)

    def question(first: str, second: str) -> str:
        return f"{rng.choice(asked[first])} {' '.join(rng.choice(about[second]).split()[-4:])}"

    for name, size in [("a tenth", 1000), ("whole", 10_000)]:
        rows = [
            {"text": question(*p), "label": " ".join(p)} for p in pairs[:size] for _ in range(10)
        ]
        folder = _faq(rows, "en").configured(pipeline=OURS).write(scratch / name)
        trained = clock.rasa_train(folder, rounds=1)
        texts = [question(*pair) for pair in pairs[:MESSAGES]]
        figures = {"train, s": trained.seconds, "train, GB": trained.gigabytes}
        yield name, figures | clock.over_http(folder, texts[:100])
        yield from _messages({name: folder}, [(text, None) for text in texts])


def _faq(rows: list[Document], language: str) -> Project:
    """DIET needs two intents to train at all."""
    return faq_project(rows, keys_of(rows, ["faq", "help"]), language)


def _questions(folder: Path, size: int) -> tuple[list[Document], list[str]]:
    """Training rows, and distinct messages that are not among them."""
    train, test = (read_lines(folder / f"{split}.jsonl") for split in ("train", "test"))
    rng = random.Random(0)
    return rng.sample(train, size), rng.sample(sorted({r["text"] for r in test}), MESSAGES)


def _by_label(path: Path) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {}
    for row in read_lines(path):
        if row["label"]:
            texts.setdefault(row["label"], []).append(row["text"])
    return texts


def _messages(folders: dict[str, Path], asked: list[Any], title: str = "message, ms") -> Figures:
    parsers = {name: clock.parser_of(load(folder)) for name, folder in folders.items()}
    return ((name, {title: time}) for name, time in clock.in_turn(parsers, asked).items())


def _tracker(steps: list[Document], end: int, turns: int, said: Document) -> Any:
    from rasa.shared.core.events import BotUttered, UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker

    events = []
    for step in (steps[place % len(steps)] for place in range(end - turns // 2, end)):
        action = f"utter_{step['intent']}"
        text = said.get(action, [{"text": "Sorry."}])[0]["text"]
        user = UserUttered(step["user"], {"name": step["intent"].partition("/")[0]})
        events += [user, BotUttered(text, metadata={"utter_action": action})]
    return DialogueStateTracker.from_events("benchmark", events)
