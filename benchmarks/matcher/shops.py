"""Builds a random bot from a model-written business, as one developer or another might write it."""

import random
import re
from dataclasses import dataclass, field
from itertools import pairwise

from benchmarks.projects import Document
from rasa_dua.dialogue import Answer, Example

SMALL_TALK = "greet", "thanks", "agree", "decline"
EDITIONS = 0.2


@dataclass
class Shop:
    business: Document
    phrases: dict[str, list[str]]
    chance: random.Random
    names: dict[str, list[str]] = field(default_factory=dict)  # each item's, the full one first
    responses: dict[str, str] = field(default_factory=dict)
    questions: dict[str, list[str]] = field(default_factory=dict)
    named_by: dict[str, list[str]] = field(
        default_factory=dict
    )  # the items in each piece of advice
    offers: dict[str, str] = field(default_factory=dict)  # what a response offers

    def __post_init__(self) -> None:
        chance, items = self.chance, self.business["items"]
        if chance.random() < 0.3:  # names such as "Elm Court Apartments"
            items = [[self._with_kind(names[0]), *names[1:]] for names in items]
        elif chance.random() < EDITIONS:  # names that hold each other
            editions = chance.choice(self.phrases["editions"])
            items = [
                [names[0] + end]
                for names in chance.sample(items, chance.randint(1, 3))
                for end in editions
            ]
        self.each = chance.choice([1, 1, 2, 3, 4, 4, 5, 5, 5])
        listed = (
            items[: chance.randint(3, 8)]
            if chance.random() < 0.3
            else chance.sample(items, chance.randint(3, len(items)))
        )
        self.names = {names[0]: names for names in listed}
        others = [names[0] for names in items if names not in listed]
        self.absent = [
            n for n in self.business["absent"] + others if not any(n in own for own in self.names)
        ]
        self.topics = chance.sample(
            list(self.business["topics"]), chance.choice([2, 3, 4, 5, 6, 6, 7])
        )
        self._add_items()
        self._add_policies()
        self._add_advice()
        self.pages = [*enumerate(self.business["pages"])] if chance.random() < 0.6 else []
        for place, page in self.pages:
            if chance.random() < 0.93:
                self.questions[f"page {place}"] = [page["question"]]
                self.responses[f"page {place}"] = page["answer"]
        for name in SMALL_TALK:
            if chance.random() < 0.6:
                self._add(name, self.phrases[name][:12], chance.choice(self.phrases["chatter"]), 6)

    @property
    def answers(self) -> list[Answer]:
        return [Answer(key, (text,)) for key, text in self.responses.items()]

    @property
    def examples(self) -> list[Example]:
        return [Example(text, key) for key, texts in self.questions.items() for text in texts]

    def with_pronoun(self, wording: str) -> str:
        """A named wording with a pronoun, a general noun or nothing in place of the name."""
        pronouns, articles = ["it", "it", "them", "that", "this one"], ["the ", "this ", "that "]
        if self.business["language"] == "zh":
            pronouns, articles = ["它", "这个", "那个", "", ""], ["这个", "这", "那个"]
        nouns = [*[self.business["kind"]] * 2, self.chance.choice(self.phrases["general"])]
        pronouns += [self.chance.choice(articles) + noun for noun in nouns]
        return re.sub(r"(?i)(\b(the|an?|your|some|any) )?{}", self.chance.choice(pronouns), wording)

    def _with_kind(self, name: str) -> str:
        kind, space = self.business["kind"], " " * (self.business["language"] != "zh")
        return (
            name + space + kind if kind not in name.lower() and self.chance.random() < 0.7 else name
        )

    def _add_items(self) -> None:
        chance, gaps = self.chance, self.chance.choice([0, 0, 0, 0, 0.1, 0.4])
        variety = chance.choice([0, 1, 3, 5, 5])  # at 0 all items have the same wordings
        for name in self.topics:
            topic = self.business["topics"][name]
            pool = sorted(
                topic["named"], key=lambda w: topic["named"].index(w) + 6 * chance.random()
            )
            lists_follow_ups = chance.random() < 0.08
            for item, names in self.names.items():
                if chance.random() >= gaps:
                    wordings = chance.sample(pool[: self.each + variety], self.each)
                    said = [
                        names[-1] if variety and i and chance.random() < 0.3 else item
                        for i in range(self.each)
                    ]
                    key = f"{name}: {item}"
                    self.questions[key] = [
                        *map(str.format, wordings, said),
                        *topic["unnamed"][:lists_follow_ups],
                    ]
                    self.responses[key] = chance.choice(topic["responses"]).replace("{}", item)

    def _add_policies(self) -> None:
        chance, policies = self.chance, self.business["policies"]
        kept = self.policies = chance.sample(list(policies), chance.randint(0, len(policies)))
        for name in kept:
            is_brief = chance.random() < 0.15
            for place, entry in enumerate(policies[name]["entries"]):
                if not place or chance.random() < (0.2 if is_brief else 0.95):
                    self._add(
                        f"{name} {place}", entry["named"][:-1], entry["response"], self.each + 1
                    )
        for name, offered in pairwise(kept[:4]):
            if chance.random() < 0.5:
                self.offers[f"{name} 0"] = f"{offered} 0"
                self.responses[f"{name} 0"] += " " + chance.choice(self.phrases["offers"]).format(
                    policies[offered]["name"]
                )

    def _add_advice(self) -> None:
        for place, advice in enumerate(self.business["advice"]):
            is_pair = self.chance.random() < 0.3
            items = self.named_by[f"advice {place}"] = self.chance.sample(
                list(self.names), 1 + is_pair
            )
            text = self.chance.choice(self.phrases["pairs"]) if is_pair else advice["response"]
            self._add(f"advice {place}", advice["named"][:-1], text.format(*items * 2), self.each)

    def _add(self, key: str, wordings: list[str], response: str, size: int) -> None:
        size = 1 if self.each == 1 and key not in SMALL_TALK else min(size, len(wordings))
        self.questions[key] = self.chance.sample(wordings[: size + 2], size)
        self.responses[key] = response
