"""Writes, trains and talks to real Rasa projects."""

import asyncio
import itertools
import logging
import os
import subprocess
import sys
from unittest import mock

import yaml
from rasa.core.agent import Agent
from rasa.model_training import train
from rasa.utils.log_utils import configure_structlog

from tests import shop

DUA = {"name": "rasa_dua.DUAResponseSelector", "dua": False}
RELEVANCE = {"name": "rasa_dua.RelevanceResponseSelector"}
FEATURES = [{"name": "WhitespaceTokenizer"}, {"name": "CountVectorsFeaturizer"}]
SORRY = "Sorry, I have no answer."
ACTIONS = {intent: f"utter_{intent}" for intent in ("faq", "chitchat", "greet")}

configure_structlog(logging.INFO)  # as the rasa command does
_senders = itertools.count()


def write_project(folder, pipeline, *, fallback="rule", stories=shop.STORIES, bank=shop.BANK):
    """`fallback` is "rule", "response" (utter_default and no rule), "out_of_scope" or None."""
    actions, responses = dict(ACTIONS), {"utter_greet": [{"text": "Hello!"}]}
    if fallback == "rule":
        actions["nlu_fallback"] = "utter_sorry"
    if fallback == "out_of_scope":
        actions["out_of_scope"] = "utter_sorry"
    if fallback:
        responses["utter_default" if fallback == "response" else "utter_sorry"] = [{"text": SORRY}]

    def steps(story):
        for text, key in story:
            yield {"intent": key, "user": text}
            yield {"action": actions[key.partition("/")[0]]}

    files = {
        "config.yml": {
            "recipe": "default.v1",
            "assistant_id": "test",
            "language": "en",
            "pipeline": pipeline,
            "policies": [{"name": "RulePolicy"}],
        },
        "domain.yml": {"intents": list(actions), "responses": responses},
        "data/nlu.yml": {
            "nlu": [
                {"intent": key, "examples": "".join(f"- {text}\n" for text in texts)}
                for key, (_, texts) in bank.items()
            ],
            "responses": {f"utter_{k}": [{"text": text}] for k, (text, _) in bank.items() if text},
        },
        "data/stories.yml": {
            "stories": [{"story": f"s{i}", "steps": [*steps(s)]} for i, s in enumerate(stories)],
            "rules": [
                {"rule": intent, "steps": [{"intent": intent}, {"action": action}]}
                for intent, action in actions.items()
            ],
        },
    }
    (folder / "data").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        versioned = content if name == "config.yml" else {"version": "3.1", **content}
        (folder / name).write_text(yaml.safe_dump(versioned))
    return folder


def edit(path, change):
    content = yaml.safe_load(path.read_text())
    change(content)
    path.write_text(yaml.safe_dump(content))


def train_project(folder, **arguments):
    with mock.patch.dict(os.environ, RASA_CACHE_DIRECTORY=str(folder / ".rasa")):
        paths = (str(folder / name) for name in ("domain.yml", "config.yml", "data", "models"))
        return train(*paths, **arguments)


def rasa(folder, *arguments, typed="", **environment):
    result = subprocess.run(
        [sys.executable, "-m", "rasa", *arguments],
        cwd=folder,
        input=typed,
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
        timeout=400,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout + result.stderr


class Bot:
    def __init__(self, model, **arguments):
        self.agent = Agent.load(model, **arguments)

    @classmethod
    def of(cls, folder, pipeline, **project):
        return cls(train_project(write_project(folder, pipeline, **project)).model)

    def component(self, name):
        nodes = self.agent.processor.graph_runner._instantiated_nodes
        return next(node._component for key, node in nodes.items() if name in key)

    def parse(self, text):
        return asyncio.run(self.agent.parse_message(text))

    def talk(self, *messages):
        """The replies to the last message, and the tracker."""

        async def talk():
            sender = str(next(_senders))
            for text in messages:
                replies = await self.agent.handle_text(text, sender_id=sender)
            return replies, await self.agent.tracker_store.retrieve(sender)

        return asyncio.run(talk())

    def chat(self, *messages):
        """The texts of the replies to the last message, and how that message was parsed."""
        replies, tracker = self.talk(*messages)
        parsed = [event.parse_data for event in tracker.events if event.type_name == "user"]
        return [reply.get("text", reply) for reply in replies], parsed[-1] if parsed else None

    def says(self, *messages):
        return " ".join(self.chat(*messages)[0])
