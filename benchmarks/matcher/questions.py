"""Bots of plain questions and answers, from public intent sets and model-written help pages."""

import random
import re
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from benchmarks.encoder.paraphrases import Customer, Intent, read_intents
from benchmarks.matcher.cases import Bot, Case
from benchmarks.matcher.public import language_of, punctuated
from benchmarks.projects import read_lines
from rasa_dua.dialogue import Answer, Conversation, Example, Turn
from rasa_dua.language import rarity
from rasa_dua.text import normalise, split

MAX_EXAMPLES, NEAR_MISSES = 1100, 0.1
_HOW_TO = re.compile(r"(?i)^(?:how (?:do|can) i|can i|i (?:want|need) to) (.+?)\??$")


def intent_bot(folder: Path, chance: random.Random, size: int, is_tiny: bool = False) -> Bot:
    """Some of a set's answers with a few questions each, and `size` of its other questions."""
    rows = read_lines(folder / "train.jsonl")
    chance.shuffle(rows)
    texts: dict[str, list[str]] = {}
    for row in rows:
        texts.setdefault(row["label"], []).append(row["text"])
    labels, each = (
        [label for label in texts if label],
        chance.choice([1, 1, 2, 3, 5, 10, 10, 10, 25]),
    )
    count = min(
        chance.choice([3, 8, 20, 40, 70, 110]), int(0.9 * len(labels)), MAX_EXAMPLES // each
    )
    taught = chance.sample(labels, chance.randint(1, 3) if is_tiny else count)
    said = [label.replace("_", " ") if chance.random() < 0.7 else "-" for label in taught]
    asker = Asker(
        [Intent("", texts[label], text) for label, text in zip(taught, said, strict=True)],
        [text for label in texts if label not in taught for text in texts[label][:30]],
        each,
        Customer.of(language_of(folder), chance),
    )
    return asker.bot(language_of(folder), size, unanswerable=0.4 if is_tiny else 0.08, noisy=0.06)


def help_page_bots(folder: Path, chance: random.Random, count: int, size: int) -> list[Bot]:
    """For each business, `count` bots that lack some of its answers."""
    bots, customer = [], Customer.of(folder.name, chance)
    for _, group in groupby(read_intents(folder.glob("*.txt")), lambda intent: intent.group):
        intents = [*group]
        for _ in range(count):
            share = chance.choice([0.3, 0.6, 0.8, 0.8])
            taught = [intent for intent in intents if chance.random() < share] or intents[:1]
            others = [
                text for intent in intents if intent not in taught for text in intent.wordings
            ]
            asker = Asker(taught, others, chance.choice([1, 1, 1, 2, 3, 4]), customer)
            bots.append(asker.bot(folder.name, size, unanswerable=0.2, noisy=0.5, near=NEAR_MISSES))
    return bots


@dataclass
class Asker:
    intents: list[Intent]  # an intent's place is its key, and its first wordings are its examples
    unanswerable: list[str]
    each: int
    customer: Customer

    def bot(
        self, language: str, size: int, unanswerable: float, noisy: float, near: float = 0
    ) -> Bot:
        """The shares are of questions that the bot lacks, with noise around them, and altered."""
        chance, cases = self.customer.chance, []
        for _ in range(size):
            history = sum((self._exchange() for _ in range(chance.choice([0, 0, 0, 1, 1, 3]))), ())
            (text, keys), kind = self._question(unanswerable), "single"
            if chance.random() < near:
                (text, keys), kind = (self._near_miss(language), ()), "other_word"
            elif chance.random() < 0.1:
                (other, more), kind = self._question(unanswerable), "joined"
                text, keys = self.customer.joined(text, other), (*{*keys, *more},)
            elif chance.random() < noisy:
                text, kind = self._with_noise(text, keys), "noisy"
            cases.append(
                Case(kind, history, punctuated(text, chance), keys, False, kind == "joined")
            )
        answers = [Answer(str(key), (intent.answer,)) for key, intent in enumerate(self.intents)]
        examples = [
            Example(text, str(key))
            for key, intent in enumerate(self.intents)
            for text in intent.wordings[: self.each]
        ]
        return Bot(language, answers, examples, cases)

    def _question(self, unanswerable: float) -> tuple[str, tuple[str, ...]]:
        chance = self.customer.chance
        if self.unanswerable and chance.random() < unanswerable:
            return chance.choice(self.unanswerable), ()
        key = chance.randrange(len(self.intents))
        wordings = self.intents[key].wordings
        return chance.choice(wordings[self.each :] or wordings), (str(key),)

    def _near_miss(self, language: str) -> str:
        """A question with another noun for its key word, or trivia on a word of an answer."""
        chance, phrases = self.customer.chance, self.customer.phrases
        intent, other = chance.choices(self.intents, k=2)
        question = normalise(intent.wordings[0])

        def rarest(text: str) -> str:
            return max(split(normalise(text)), key=lambda word: rarity(word, language))

        if chance.random() < 0.25:
            return chance.choice(phrases["trivia"]).format(rarest(intent.answer))
        word = rarest(other.wordings[0])
        if word in normalise(" ".join([*intent.wordings, intent.answer])) or chance.random() < 0.5:
            word = chance.choice(phrases["nouns"])
        return question.replace(rarest(question), word)

    def _exchange(self) -> Conversation:
        text, keys = self._question(0.2)
        replies = (Turn("bot", self.intents[int(key)].answer, key) for key in keys)
        return Turn("user", text, refused=not keys), *replies

    def _with_noise(self, text: str, keys: tuple[str, ...]) -> str:
        chance, phrases = self.customer.chance, self.customer.phrases
        key = int(keys[0]) if keys else 0
        other = self.intents[(key + chance.choice([-1, 1])) % len(self.intents)]
        if keys and chance.random() < 0.3:  # the FAQ's own words, so that those are no near miss
            text = self.intents[key].wordings[0]
        unwanted, wanted = _HOW_TO.match(other.wordings[0]), _HOW_TO.match(text)
        if unwanted and wanted and len(self.intents) > 1 and chance.random() < 0.6:
            return chance.choice(phrases["instead"]).format(other=unwanted[1], meant=wanted[1])
        if chance.random() < 0.25:
            story = chance.choice(phrases["anecdotes"])
            return story + text if chance.random() < 0.7 else f"{text.rstrip('?？')}? {story}"
        return self.customer.dressed(text, other)
