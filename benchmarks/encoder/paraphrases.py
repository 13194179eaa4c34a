"""Reads the model-written paraphrases, and dresses them as customers would."""

import random
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from benchmarks.projects import read_yaml
from rasa_dua.text import normalise

HERE = Path(__file__).parent
# How often a wording is the answer, and how often it gets each kind of noise.
ANSWER, OPENER, CLOSER, TYPO, SET_ASIDE = 0.08, 0.15, 0.05, 0.05, 0.08


class Intent(NamedTuple):
    group: str  # a business, or a kind of item; its intents all need different answers
    wordings: list[str]  # the first is an FAQ's
    answer: str


def read_intents(files: Iterable[Path]) -> list[Intent]:
    """A line is `wording | wording => answer`, and one that starts with # begins a group."""
    intents, group = [], ""
    for file in sorted(files):
        for line in file.read_text(encoding="utf-8").splitlines():
            if line.startswith("#"):
                group = f"{file.stem} {line}"
            elif line.strip():
                wordings, _, answer = line.replace("{}", "").partition("=>")
                each = [wording.strip() for wording in wordings.split("|")]
                intents.append(Intent(group, each, answer.strip()))
    return intents


@dataclass
class Customer:
    phrases: dict[str, list[str]]
    chance: random.Random

    @classmethod
    def of(cls, language: str, chance: random.Random) -> "Customer":
        return cls(read_yaml(HERE.parent / "matcher" / "phrases.yml")[language], chance)

    def messages(self, intent: Intent, neighbour: Intent, count: int) -> list[str]:
        """Different ways to ask for an intent. Some say that they do not mean its neighbour."""
        messages = [self.dressed(t, neighbour) for t in self.chance.sample(intent.wordings, count)]
        if intent.answer and self.chance.random() < ANSWER * count:
            messages[0] = normalise(intent.answer)
        return messages

    def joined(self, first: str, second: str) -> str:
        return first.rstrip("?？.。") + self.chance.choice(self.phrases["joints"]) + second

    def dressed(self, text: str, neighbour: Intent) -> str:
        chance, pick = self.chance.random, self.chance.choice
        if chance() < 0.5:
            text = text.rstrip("?？.。") + pick(["?", ""])
        if chance() < TYPO and (letters := [*re.finditer(r"(?<=[a-z]{2})[a-z]{2}", text)]):
            pair = pick(letters)
            text = text[: pair.start()] + pick([pair[0][::-1], pair[0][0]]) + text[pair.end() :]
        if chance() < SET_ASIDE and neighbour.answer and neighbour.wordings[0] != text:
            other = min(self.chance.sample(neighbour.wordings, 3), key=len).rstrip("?？.。")
            text = pick(self.phrases["set_aside"]).format(other=other, meant=text)
        elif chance() < OPENER:
            text = pick(self.phrases["openers"]) + text
        return normalise(text + pick(self.phrases["closers"]) * (chance() < CLOSER))
