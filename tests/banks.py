"""Trains engines on small model-written banks, and talks to them without Rasa."""

from pathlib import Path

import yaml

from rasa_dua.data.bank import FALLBACK_INTENT, Bank, Fallback
from rasa_dua.dialogue import Answer, Example, Turn
from rasa_dua.ranking.options import Options
from rasa_dua.tasks.faq.training import train_model

BOTS = Path(__file__).parent.parent / "benchmarks/bots"


def bank_of(bot):
    """A benchmark bot's responses and examples, as `{key: (response, questions)}`."""
    nlu, responses = (
        yaml.safe_load((BOTS / bot / f"data/{part}.yml").read_text(encoding="utf-8"))[part]
        for part in ("nlu", "responses")
    )
    return {
        entry["intent"].partition("/")[2]: (
            responses[f"utter_{entry['intent']}"][0]["text"],
            [line.removeprefix("- ") for line in entry["examples"].splitlines()],
        )
        for entry in nlu
        if "/" in entry["intent"]
    }


def grid(names, topics):
    """Each topic's response and questions, written out for each name."""
    return {
        f"{topic} {name}": (response.format(name), [q.format(name) for q in questions])
        for topic, (response, questions) in topics.items()
        for name in names
    }


class Talker:
    def __init__(self, bank, language="en", **options):
        self.bank = bank
        answers = [Answer(key, (response,)) for key, (response, _) in bank.items()]
        examples = [Example(text, key) for key, (_, texts) in bank.items() for text in texts]
        keys = Bank([*bank], {}, Fallback(FALLBACK_INTENT), [])
        self.model, self.report = train_model(answers, examples, keys, Options(**options), language)
        self.engine = self.model.engine

    def __call__(self, *messages, history=()):
        """The key of the last reply, or None if there is no answer."""
        for text in messages:
            reply = self.model.reply(text, history, Options.threshold, converses=False)
            key = reply.answers[0].key if reply.answers else None
            history += (Turn("user", text, refused=not key),)
            history += (Turn("bot", self.bank[key][0], key),) if key else ()
        return key
