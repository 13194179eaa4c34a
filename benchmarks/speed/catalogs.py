"""A catalog of 100,000 items and 20 templates, against the example shop."""

import csv
import random
import shutil
from itertools import islice, product
from pathlib import Path

from benchmarks.encoder.paraphrases import HERE
from benchmarks.running import ROOT, load, run
from benchmarks.speed import clock
from benchmarks.speed.bots import MESSAGES, Figures
from rasa_dua.language import frequencies

ITEMS, TEMPLATES = 100_000, 20


def catalog(data: Path, scratch: Path) -> Figures:
    """Both are asked the same wordings, each about its own items."""
    lines = (HERE / "en/facts_1.txt").read_text(encoding="utf-8").splitlines()
    facts = [[w.strip() for w in line.split("=>")[0].split("|") if "{}" in w] for line in lines]
    facts, chance = [*filter(None, facts)][:TEMPLATES], random.Random(0)
    words = [word.title() for word in islice(frequencies("en"), 9000, 9700) if word.isalpha()]
    names = [" ".join(name) for name in chance.sample([*product(words, words)], ITEMS)]

    large = scratch / "large"
    large.mkdir()
    columns = [f"fact{number}" for number in range(TEMPLATES)]
    items = ([name, *chance.sample(range(1000), TEMPLATES)] for name in names)
    _write(large / "catalog.csv", [["name", *columns], *items])
    rows = [
        [column, wording.replace("{}", "{name}"), f"It is {{{column}}}."]
        for column, wordings in zip(columns, facts, strict=True)
        for wording in wordings[:-1]
    ]
    _write(large / "faq.csv", [["key", "question", "answer"], *rows])
    run(large, "rasa_dua.cli", "init", "faq.csv", "--catalog", "catalog.csv")

    ignored = shutil.ignore_patterns("models", ".rasa", "zh")
    shop = shutil.copytree(ROOT / "example_bot", scratch / "shop", ignore=ignored)
    with (shop / "catalog.csv").open(encoding="utf-8") as file:
        snacks = [row["name"] for row in csv.DictReader(file)]
    for system, folder, own in [("example shop", shop, snacks), ("large", large, names)]:
        texts = [wordings[-1].format(name) for wordings, name in product(facts, own[:30])]
        texts = chance.sample(texts, MESSAGES)
        trained = clock.rasa_train(folder, rounds=1)
        yield system, {"train, s": trained.seconds, "train, GB": trained.gigabytes}
        yield system, clock.over_http(folder, texts)
        parse = {"message, ms": clock.parser_of(load(folder))}
        yield system, clock.in_turn(parse, [(text, None) for text in texts])


def _write(path: Path, rows: list[list]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
