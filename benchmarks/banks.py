"""People's conversations: plays each bank's cases through `rasa train` and a real agent."""

import argparse
import asyncio
import csv
import tempfile
from collections.abc import Sequence
from contextlib import nullcontext
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from rasa.core.agent import Agent
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, UserUttered

from benchmarks import own_sheets
from benchmarks.matcher.folds import matcher_without
from benchmarks.matcher.public import language_of, written_out
from benchmarks.projects import Document, Project, read_lines
from benchmarks.results import keep, kept, publish
from benchmarks.running import ROOT, train

SINGLE = "follow-up", "named", "reworded"
UNANSWERABLE = "near miss", "no question"
OWN_SHEETS, VARIANTS = "banks, own sheets", ("default", "dua: false")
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


async def play_all(agent: Agent, cases: Sequence[Document], run: str) -> list[own_sheets.Outcome]:
    outcomes = []
    for number, case in enumerate(cases):
        await replies_to(agent, sender := f"{run} {number}", case["turns"])
        tracker = await agent.tracker_store.retrieve(sender)
        assert tracker
        last = takewhile(lambda event: not isinstance(event, UserUttered), reversed(tracker.events))
        outcomes.append(own_sheets.Outcome.of(case, [e for e in last if isinstance(e, BotUttered)]))
    return outcomes


def measure_written_out(folder: Path, encoder: str, split: str) -> None:
    agent = written_out_agent(folder, encoder)
    figures = figures_of(asyncio.run(play(agent, folder, split, SINGLE + UNANSWERABLE)))
    print(folder.name, encoder, {k: round(v, 3) for k, v in figures.items()}, flush=True)
    if split == "test":
        keep("banks, written out", folder.name, encoder, figures)


def measure_own_sheets(folder: Path, split: str, leaves_out: bool) -> None:
    agent = own_sheets.sheets_agent(folder, leaves_out)
    cases = read_lines(folder / f"{split}.jsonl")
    for variant in VARIANTS if (folder / "catalog.csv").exists() else VARIANTS[:1]:
        with nullcontext() if variant == VARIANTS[0] else own_sheets.without_dua(agent):
            outcomes = asyncio.run(play_all(agent, cases, variant))
        for kind, figures in own_sheets.figures_by_kind(outcomes).items():
            rounded = {name: round(value, 3) for name, value in figures.items()}
            print(folder.name, variant, kind, rounded, sep=" | ", flush=True)
            if split == "test":
                keep(OWN_SHEETS, folder.name, f"{variant}, {kind}", figures)


def publish_own_sheets() -> None:
    results, measures = sorted(kept(OWN_SHEETS).items()), ["right", "reached", "false", "item"]
    header = ["Cases", *map(str.capitalize, measures)]

    def cells(figures: dict[str, float]) -> list[float | None]:
        return [int(figures["cases"]) if figures else None, *map(figures.get, measures)]

    rows = []
    for bank, result in results:
        default, plain = (cells(result.get(f"{v}, {own_sheets.ALL}", {})) for v in VARIANTS)
        rows.append([bank, *default, *plain[1:]])
    publish("own sheets", ["Bank", *header, *(f"{name}, no DUA" for name in header[1:])], rows)
    rows = [
        [bank, name.partition(", ")[2], *cells(figures)]
        for bank, result in results
        for name, figures in result.items()
        if name.startswith(VARIANTS[0]) and not name.endswith(own_sheets.ALL)
    ]
    publish("own sheets by kind", ["Bank", "Kind", *header], rows)


def publish_written_out() -> None:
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
    parser.add_argument("--own-sheets", action="store_true", help="with the catalog, and all kinds")
    parser.add_argument("--shipped", action="store_true", help="try the weights that saw the bank")
    arguments = parser.parse_args()
    if arguments.shipped and (arguments.split == "test" or not arguments.own_sheets):
        parser.error("--shipped is only for --own-sheets --split dev")
    places = [arguments.data / "banks", *[ROOT / "benchmarks/shops"] * arguments.own_sheets]
    folders = [
        p.parent for place in places for p in sorted(place.glob(f"*/{arguments.split}.jsonl"))
    ]
    for folder in (f for f in folders if f.name in (arguments.banks or [f.name])):
        if arguments.own_sheets:
            measure_own_sheets(folder, arguments.split, leaves_out=not arguments.shipped)
        else:
            for encoder in arguments.encoders:
                measure_written_out(folder, encoder, arguments.split)
    if arguments.split == "test":
        (publish_own_sheets if arguments.own_sheets else publish_written_out)()


if __name__ == "__main__":
    main()
