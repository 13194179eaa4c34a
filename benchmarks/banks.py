"""People's conversations: plays each bank's cases through `rasa train` and a real agent."""

import argparse
import asyncio
import csv
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rasa.core.agent import Agent
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, UserUttered

from benchmarks.matcher.folds import matcher_without
from benchmarks.matcher.public import language_of, written_out
from benchmarks.projects import Document, Project, read_lines
from benchmarks.results import keep, kept, publish
from benchmarks.running import train

SINGLE = "follow-up", "named", "reworded"
UNANSWERABLE = "near miss", "no question"
ENCODERS = {
    "default": "auto",
    "e5-small-v2": "intfloat/e5-small-v2",
    "mpnet": "sentence-transformers/all-mpnet-base-v2",
    "none": "none",
}


class Outcome(NamedTuple):
    kind: str
    expected: set[str]
    given: set[str]  # the texts of the bank's answers that the bot said


async def replies_to(agent: Agent, sender: str, turns: Sequence[Document]) -> list[str]:
    """Earlier turns go into the tracker as they stand or, if none is the bot's, are played."""
    assert agent.processor
    *earlier, last = turns
    if any(turn["speaker"] == "bot" for turn in earlier):
        tracker = await agent.processor.fetch_tracker_with_initial_session(sender)
        for turn in earlier:
            events: list[Event] = [UserUttered(turn["text"])]
            if turn["speaker"] == "bot":
                events = [BotUttered(turn["text"]), ActionExecuted("action_listen")]
            tracker.update_with_events(events, agent.domain)
        await agent.tracker_store.save(tracker)
    else:
        for turn in earlier:
            await agent.handle_text(turn["text"], sender_id=sender)
    return [
        reply["text"] for reply in await agent.handle_text(last["text"], sender_id=sender) or []
    ]


def written_out_agent(folder: Path, encoder: str) -> Agent:
    rows = written_out(folder)
    numbers = {pair: number for number, pair in enumerate(dict.fromkeys(row[:2] for row in rows))}
    with tempfile.TemporaryDirectory() as scratch:
        sheet = Path(scratch, "faq.csv")
        with sheet.open("w", encoding="utf-8", newline="") as file:
            lines = [(numbers[row[:2]], *row[2:]) for row in rows]
            csv.writer(file).writerows([("key", "question", "answer"), *lines])
        selector = {"name": "rasa_dua.DUAResponseSelector", "encoder": ENCODERS[encoder]}
        config = {
            "language": language_of(folder),
            "importers": [{"name": "rasa_dua.DUAImporter", "faq": [str(sheet)]}],
            "pipeline": [selector | matcher_without(folder.name)],
            "policies": [{"name": "RulePolicy"}],
        }
        return train(Project(config, {}))


async def play(agent: Agent, folder: Path, split: str, kinds: Sequence[str]) -> list[Outcome]:
    texts = {(key, item): " ".join(answer.split()) for key, item, _, answer in written_out(folder)}
    outcomes = []
    for number, case in enumerate(read_lines(folder / f"{split}.jsonl")):
        if case["kind"] in kinds:
            said = {
                " ".join(t.split()) for t in await replies_to(agent, str(number), case["turns"])
            }
            expected = {texts[key, item] for key, item in case["expected"]}
            outcomes.append(Outcome(case["kind"], expected, said & {*texts.values()}))
    return outcomes


def figures_of(outcomes: Sequence[Outcome]) -> dict[str, float]:
    answerable = [outcome for outcome in outcomes if outcome.expected]
    return {
        "cases": len(outcomes),
        "right": sum(o.given == o.expected for o in answerable) / len(answerable),
        "false": sum(bool(o.given - o.expected) for o in outcomes) / len(outcomes),
    }


def write_docs() -> None:
    results = kept("banks, written out")

    def cells(bank: str, encoder: str) -> list[float | None]:
        return [results[bank].get(encoder, {}).get(name) for name in ("right", "false")]

    rows = [
        [b, int(r["default"]["cases"]), *cells(b, "default")] for b, r in sorted(results.items())
    ]
    publish("banks", ["Bank", "Cases", "Right", "False"], rows)
    banks = [bank for bank in sorted(results) if len(results[bank]) > 1]
    header = ["Encoder", *(f"{bank}: {name}" for bank in banks for name in ("right", "false"))]
    publish("encoders", header, [[e, *(c for b in banks for c in cells(b, e))] for e in ENCODERS])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    parser.add_argument("--split", choices=["dev", "test"], default="test", help="dev is not kept")
    parser.add_argument("--banks", nargs="+", help="all, if left out")
    parser.add_argument("--encoders", nargs="+", choices=ENCODERS, default=["default"])
    arguments = parser.parse_args()
    for folder in sorted(path.parent for path in arguments.data.glob("banks/*/faq.csv")):
        for encoder in (
            arguments.encoders if folder.name in (arguments.banks or [folder.name]) else ()
        ):
            agent = written_out_agent(folder, encoder)
            figures = figures_of(
                asyncio.run(play(agent, folder, arguments.split, SINGLE + UNANSWERABLE))
            )
            print(folder.name, encoder, {k: round(v, 3) for k, v in figures.items()}, flush=True)
            if arguments.split == "test":
                keep("banks, written out", folder.name, encoder, figures)
    if arguments.split == "test":
        write_docs()


if __name__ == "__main__":
    main()
