"""Plays a bank's cases, of every kind, against a bot made of the bank's own sheets."""

import logging
import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple
from unittest import mock

from rasa.core.agent import Agent
from rasa.model_training import train
from rasa.shared.core.events import BotUttered
from rasa.utils.log_utils import configure_structlog

from benchmarks.items.folds import resolver_without
from benchmarks.matcher.folds import matcher_without
from benchmarks.matcher.public import language_of
from benchmarks.projects import Document, Project
from benchmarks.running import load
from rasa_dua.components.replies import payload_of
from rasa_dua.dialogue import Choice
from rasa_dua.items.resolver import ItemResolver

ALL = "all"


class Outcome(NamedTuple):
    kind: str
    expected: set[Choice]
    given: set[Choice]
    payloads: set[str]  # of the buttons offered

    @classmethod
    def of(cls, case: Document, said: Sequence[BotUttered]) -> "Outcome":
        expected = {Choice(f"faq/{key}", i and " ".join(i.split())) for key, i in case["expected"]}
        named = ((e.metadata["utter_action"].removeprefix("utter_"), e.metadata) for e in said)
        given = {Choice(key, about.get("item")) for key, about in named if key.startswith("faq/")}
        payloads = {button["payload"] for e in said for button in e.data["buttons"] or ()}
        return cls(case["kind"], expected, given, payloads)

    @property
    def is_reached(self) -> bool:
        is_offered = len(self.expected) == 1 and payload_of(*self.expected) in self.payloads
        return is_offered or self.given == self.expected


def figures_by_kind(outcomes: Sequence[Outcome]) -> dict[str, dict[str, float]]:
    kinds = groupby(sorted(outcomes, key=lambda o: o.kind), lambda o: o.kind)
    return {ALL: _figures(outcomes), **{kind: _figures([*some]) for kind, some in kinds}}


def _figures(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """`item` is of the answerable cases in which the bot speaks of an item."""
    answerable = [outcome for outcome in outcomes if outcome.expected]
    items = [({c.item for c in o.given}, {c.item for c in o.expected}) for o in answerable]
    measures = {
        "right": [o.given == o.expected for o in answerable],
        "reached": [o.is_reached for o in answerable],
        "false": [bool(o.given - o.expected) for o in outcomes],
        "asked back": [bool(o.payloads) for o in outcomes],
        "item": [given <= expected for given, expected in items if any(given)],
    }
    return {"cases": len(outcomes), **{name: fmean(v) for name, v in measures.items() if v}}


def sheets_agent(folder: Path, leaves_out: bool) -> Agent:
    """It trains in this process, so that the resolver can start from other weights."""
    files = {path.stem: str(path.resolve()) for path in folder.iterdir()}
    selector = {"name": "rasa_dua.DUAResponseSelector"}
    selector |= {"conversations": files["chats"]} if "chats" in files else {}
    sheets = {name: files[name] for name in ("faq", "catalog") if name in files}
    config: Document = {
        "language": language_of(folder),
        "importers": [{"name": "rasa_dua.DUAImporter", **sheets}],
        "pipeline": [selector | (matcher_without(folder.name) if leaves_out else {})],
        "policies": [{"name": "RulePolicy"}],
    }
    shipped: Any = ItemResolver.shipped
    if leaves_out and "catalog" in sheets:
        shipped = partial(shipped, folder=resolver_without(folder.name))
    configure_structlog(logging.INFO)
    with (
        tempfile.TemporaryDirectory() as scratch,
        mock.patch.dict(os.environ, RASA_CACHE_DIRECTORY=f"{scratch}/cache"),
        mock.patch.object(ItemResolver, "shipped", shipped),
    ):
        project = Project(config, {}).write(Path(scratch))
        train(*(str(project / name) for name in ("domain.yml", "config.yml", "data", "models")))
        return load(project)


@contextmanager
def without_dua(agent: Agent) -> Iterator[None]:
    """Makes the bot what `dua: false` would have trained. It has no stories, so no reranker."""
    assert agent.processor
    nodes = agent.processor.graph_runner._instantiated_nodes
    [model] = [node._component.model for name, node in nodes.items() if "Selector" in name]
    with mock.patch.object(model.templates.tracker, "resolver", None):
        yield
