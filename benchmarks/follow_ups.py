"""Replays each bot's test conversations through Rasa, and scores the last reply."""

import argparse
import asyncio
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from rasa.core.agent import Agent
from rasa.shared.core.events import BotUttered

from benchmarks.projects import Project, read_yaml
from benchmarks.results import keep, kept, publish
from benchmarks.running import ROOT, train

BOTS = {
    name: ROOT / "benchmarks/bots" / name
    for name in ("snacks", "snacks_zh", "electronics", "courses_zh", "travel")
}
VARIANTS = ["default", "no stories"]
FOLLOW_UPS = [
    "follow-up",
    "new product",
    "latest product",
    "aside",
    "complete question",
    "named elsewhere",
]
ALL = "all six"
OTHERS = ["one of two", "reply", "single turn", "nothing to refer to", "not sold", "out of scope"]


async def is_right(agent: Agent, story: dict[str, Any]) -> bool:
    steps, sender = story["steps"], story["story"]
    for step in steps:
        if "user" in step:
            await agent.handle_text(step["user"].strip(), sender_id=sender)
    intent = [step["intent"] for step in steps if "intent" in step][-1]
    wanted = f"utter_{intent}" if "/" in intent else steps[-1]["action"]
    tracker = await agent.tracker_store.retrieve(sender)
    assert tracker
    said = [event for event in tracker.events if isinstance(event, BotUttered)]
    return said[-1].metadata["utter_action"] == wanted


async def measure(bot: Path, variant: str) -> dict[str, float]:
    config = read_yaml(bot / "config.yml")
    files = [
        p for p in sorted(bot.glob("data/*")) if variant != "no stories" or p.stem != "stories"
    ]
    agent = train(Project(config, read_yaml(bot / "domain.yml"), [*map(read_yaml, files)]))
    outcomes = defaultdict(list)
    for story in read_yaml(bot / "tests/test_stories.yml")["stories"]:
        outcomes[story["story"].partition(":")[0]].append(await is_right(agent, story))
    outcomes[ALL] = [outcome for kind in FOLLOW_UPS for outcome in outcomes[kind]]
    return {kind: float(np.mean(results)) for kind, results in outcomes.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=BOTS)
    for name in parser.parse_args().bots:
        for variant in VARIANTS:
            keep("follow-ups", name, variant, asyncio.run(measure(BOTS[name], variant)))

    results = kept("follow-ups")

    def row(title: str, variant: str, kind: str) -> list[Any]:
        return [title, *(results[name][variant].get(kind) for name in results)]

    rows = [row(kind, "default", kind) for kind in [*FOLLOW_UPS, ALL]]
    rows += [row(f"{ALL}, {variant}", variant, ALL) for variant in VARIANTS[1:]]
    rows += [row(kind, "default", kind) for kind in OTHERS]
    publish("follow-ups", ["Kind", *results], rows)


if __name__ == "__main__":
    main()
