"""Labelled conversations: the public banks', and the model-written ones of this folder."""

import csv
import json
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

import yaml

from rasa_dua.data.catalog import NAME, Catalog
from rasa_dua.data.chat_logs import read_chat_log
from rasa_dua.dialogue import Turn
from rasa_dua.items.labelling import LabelledTurn, distinctive_values, label_log
from rasa_dua.items.masking import ItemConversation
from rasa_dua.items.names import NameFinder
from rasa_dua.items.tracking import ItemTracker

HERE = Path(__file__).parent
LANGUAGES = ("en", "zh")
NAMES = {"[A]": "Marlow", "[B]": "Tessera", "[C]": "Quill"}  # the first is the one that is meant
_CHOICE, _PART = re.compile(r"\(([^()]*)\)"), re.compile(r"{(\w+) ?([^{}]*)}")
_NOTATION = re.compile(r"[(){}@&/]")

Grammar = dict[str, list[str]]  # the phrases of each part


@cache
def _tracker_of(names: tuple[str, ...]) -> ItemTracker:
    catalog = Catalog({NAME: list(names)}, [NAME], list(names))
    return ItemTracker(catalog, NameFinder.build(catalog))


def with_mentions(turns: Iterable[Sequence[str]], names: Iterable[str]) -> ItemConversation:
    """A conversation, from (speaker, text) pairs. An item's number is its name's place."""
    conversation = tuple(Turn(speaker, text) for speaker, text in turns)
    return [turn.for_resolver for turn in _tracker_of(tuple(names)).read(conversation)]


@dataclass
class Bank:
    folder: Path

    @property
    def language(self) -> str:
        return "zh" if self.folder.name.endswith("_zh") else "en"

    @cached_property
    def columns(self) -> dict[str, list[str]]:
        with (self.folder / "catalog.csv").open(encoding="utf-8", newline="") as file:
            return {name: cells for name, *cells in zip(*csv.reader(file), strict=True)}

    def cases(self, split: str = "dev") -> list[LabelledTurn]:
        """The cases that ask about one item."""
        names, found = self.columns["name"], []
        for line in (self.folder / f"{split}.jsonl").read_text(encoding="utf-8").splitlines():
            case = json.loads(line)
            if len(items := {item for _, item in case["expected"]}) == 1:
                turns = with_mentions([(t["speaker"], t["text"]) for t in case["turns"]], names)
                opening = "\n".join(turn.text for turn in turns[:3])
                found.append(LabelledTurn(turns, names.index(*items), opening))
        return found

    def logged(self, file: str = "chats.jsonl") -> list[LabelledTurn]:
        """The questions of a file of conversations that the catalog's values label."""
        path, values = self.folder / file, dict(self.columns)
        names, logs = values.pop("name"), read_chat_log(path) if path.exists() else []
        chats = (with_mentions([(t.speaker, t.text) for t in log], names) for log in logs)
        forms = distinctive_values(values)
        return [turn for chat in chats for turn in label_log(chat, forms)]


def banks(data: Path) -> list[Bank]:
    return [Bank(path.parent) for path in sorted(data.glob("banks/*/catalog.csv"))]


def written(split: str, language: str) -> list[LabelledTurn]:
    """The conversations of dev.yml or test.yml."""
    return [*map(_parsed, _phrases(split)[language])]


def grammar(language: str, public: Sequence[LabelledTurn] = ()) -> Grammar:
    """The parts of scenes.yml and of a language, with one more phrase for people's own words."""
    parts = _phrases("scenes") | _phrases(language)
    for part, phrase in dict.fromkeys(pair for turn in public for pair in _borrowed(turn)):
        if f"public_{part}" not in parts:
            parts |= {part: [*parts[part], f"{{public_{part}}}"], f"public_{part}": []}
        parts[f"public_{part}"].append(phrase)
    return parts


def _borrowed(labelled: LabelledTurn) -> Iterator[tuple[str, str]]:
    """The (part, phrase) pairs of a public conversation: its question, asides and offer."""
    turns = labelled.conversation
    if any(_NOTATION.search(turn.text) for turn in turns):
        return
    if not turns[-1].mentions:
        yield "ask_it", turns[-1].text
    for said, reply in pairwise(turns):
        if said.speaker != "user" or said.mentions:
            continue
        match reply.mentions:
            case []:
                yield "aside", f"user: {said.text} / bot: {reply.text}"
            case [(start, end, labelled.item)]:
                yield "suggest", f"{reply.text[:start]}@{reply.text[end:]}"


def composed(parts: Grammar, rng: random.Random) -> LabelledTurn:
    """A new conversation."""

    def phrase(match: re.Match[str]) -> str:
        first, _, second = match[2].partition(";")
        return expanded(rng.choice(parts[match[1]])).replace("@", first).replace("&", second)

    def expanded(text: str) -> str:
        while _CHOICE.search(text):
            text = _CHOICE.sub(lambda match: rng.choice(match[1].split("|")), text)
        return text

    text = "{conversation}"
    while _PART.search(text):
        text = _PART.sub(phrase, text)
    return _parsed(text)


@cache
def _phrases(name: str) -> Grammar:
    parts = yaml.safe_load((HERE / f"{name}.yml").read_text(encoding="utf-8"))
    return {part: lines.splitlines() for part, lines in parts.items()}


def _parsed(line: str) -> LabelledTurn:
    for mark, name in NAMES.items():
        line = line.replace(mark, name)
    turns = (turn.split(": ", 1) for turn in line.split(" / "))
    return LabelledTurn(with_mentions(turns, NAMES.values()), 0, line)
