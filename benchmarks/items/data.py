"""Labelled conversations: the public banks', and the model-written ones of this folder."""

import json
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

import yaml

from rasa_dua.data.catalog import NAME, read_catalog
from rasa_dua.data.chat_logs import read_chat_log
from rasa_dua.data.faq import read_faq
from rasa_dua.dialogue import Turn
from rasa_dua.items.labelling import LabelledTurn, distinctive_values, label_log
from rasa_dua.items.masking import ItemMention, ItemTurn
from rasa_dua.items.names import NameFinder
from rasa_dua.items.tracking import ItemTracker, settled

HERE = Path(__file__).parent
LANGUAGES = ("en", "zh")
_NAME = re.compile(r"\[([ABC])]")  # [A] is the one that is meant
_CHOICE, _PART = re.compile(r"\(([^()]*)\)"), re.compile(r"{(\w+) ?([^{}]*)}")
_NOTATION = re.compile(r"[(){}@&/]")

Grammar = dict[str, list[str]]  # the phrases of each part


@dataclass
class Bank:
    folder: Path

    @property
    def language(self) -> str:
        return "zh" if self.folder.name.endswith("_zh") else "en"

    @cached_property
    def tracker(self) -> ItemTracker:
        """It finds names as a bot made of the bank's sheets does."""
        entries = read_faq([self.folder / "faq.csv"]).values()
        questions = [question for entry in entries for question in entry.questions]
        catalog = read_catalog([self.folder / "catalog.csv"], questions)
        texts = [*questions, *(answer for entry in entries for answer in entry.answers)]
        return ItemTracker(catalog, NameFinder.build(catalog, texts))

    def cases(self, split: str = "dev") -> list[LabelledTurn]:
        """The cases that ask about one item."""
        found = []
        for line in (self.folder / f"{split}.jsonl").read_text(encoding="utf-8").splitlines():
            case = json.loads(line)
            items = {self.tracker.catalog.item_of(item) for _, item in case["expected"]}
            if len(items) == 1 and (item := items.pop()) is not None:
                turns = tuple(Turn(turn["speaker"], turn["text"]) for turn in case["turns"])
                opening = "\n".join(turn.text for turn in turns[:3])
                found.append(LabelledTurn(settled(self.tracker.read(turns)), item, opening))
        return found

    def logged(self) -> list[LabelledTurn]:
        """The questions of the bank's chat logs that the catalog's values label."""
        path, columns = self.folder / "chats.jsonl", self.tracker.catalog.columns
        values = distinctive_values({key: columns[key] for key in columns if key != NAME})
        logs = map(self.tracker.read, read_chat_log(path) if path.exists() else [])
        return [t for log in logs for t in label_log([turn.for_resolver for turn in log], values)]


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
    turns = [
        ItemTurn(
            speaker, text, [ItemMention(*m.span(), "ABC".index(m[1])) for m in _NAME.finditer(text)]
        )
        for speaker, text in (turn.split(": ", 1) for turn in line.split(" / "))
    ]
    return LabelledTurn(turns, 0, line)
