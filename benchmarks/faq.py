"""Single questions: accuracy, refusal and calibration, ours against the peers.

Peers' figures are kept once measured; name a peer with --systems to measure it again.
"""

import argparse
import asyncio
import importlib.util
import random
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from rasa.core.agent import Agent
from rasa.core.channels import UserMessage
from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from sklearn.metrics import roc_auc_score

from benchmarks.matcher.folds import matcher_without
from benchmarks.projects import faq_project, keys_of, rasas_selector, read_lines
from benchmarks.results import DOCS, keep, kept, publish
from benchmarks.running import train
from rasa_dua.encoders.source import default_encoder

SETS = {  # folder, training file, language
    "banking77, 10 an answer": ("banking77", "train10", "en"),
    "clinc150, 10 an answer": ("clinc150", "train10", "en"),
    "hint3_curekart": ("hint3_curekart", "train", "en"),
    "jddc_intent_zh, 10 an answer": ("jddc_intent_zh", "train10", "zh"),
    "banking77, all": ("banking77", "train", "en"),
}
OURS = ["DUAResponseSelector", "encoder: none", "RelevanceResponseSelector"]
PEERS = ["ResponseSelector", "encoder + regression", "SetFit"]
SLOW = [("banking77, all", "ResponseSelector"), ("banking77, all", "SetFit")]


def pipeline(system: str, language: str) -> list[dict[str, Any]]:
    regression = {
        "name": "benchmarks.peers.EncoderRegression",
        "encoder": default_encoder(language, tuned=False),
    }
    pipelines: dict[str, list[dict[str, Any]]] = {
        "DUAResponseSelector": [{"name": "rasa_dua.DUAResponseSelector"}],
        "encoder: none": [{"name": "rasa_dua.DUAResponseSelector", "encoder": "none"}],
        "RelevanceResponseSelector": [{"name": "rasa_dua.RelevanceResponseSelector"}],
        "encoder + regression": [regression],
        "SetFit": [{**regression, "setfit": True}],
        "ResponseSelector": rasas_selector(language),
    }
    return pipelines[system]


async def ask(agent: Agent, text: str, before: list[Any]) -> tuple[str, float, bool]:
    """The best guess, its confidence, and whether the bot refuses to give it."""
    assert agent.processor
    tracker = DialogueStateTracker.from_events("benchmark", before)
    parsed = await agent.processor.parse_message(UserMessage(text), tracker)
    response = parsed.get("response_selector", {}).get("default", {}).get("response", {})
    refused = parsed["intent"]["name"] == "nlu_fallback"
    return response.get("intent_response_key", ""), response.get("confidence", 0.0), refused


def calibration_error(confidences: np.ndarray, correct: np.ndarray) -> float:
    """Expected calibration error, over ten bins of equal width."""
    bins = np.minimum(confidences * 10, 9).astype(int)
    return np.abs(np.bincount(bins, confidences - correct)).sum() / len(bins)


async def measure(data: Path, data_set: str, system: str, split: str) -> dict[str, float]:
    folder, file, language = SETS[data_set]
    training = [row for row in read_lines(data / folder / f"{file}.jsonl") if row["label"]]
    keys = keys_of(training)
    components = pipeline(system, language)
    components[0] |= matcher_without(folder) if system in OURS else {}
    agent = train(faq_project(training, keys, language).configured(pipeline=components))
    rows = read_lines(data / folder / f"{split}.jsonl")
    truth = np.array([keys.get(row["label"], "none") for row in rows])
    answers = [await ask(agent, row["text"], []) for row in rows]
    guesses, confidences, refused = map(np.array, zip(*answers, strict=True))
    correct, in_scope = guesses == truth, truth != "none"
    figures = {
        "accuracy": correct[in_scope].mean(),
        "ECE": calibration_error(confidences, correct),
        "kept": 1 - refused[correct].mean(),
    }
    if not in_scope.all():
        figures["AUROC"] = roc_auc_score(in_scope, confidences)
        figures["refused"] = refused[~in_scope].mean()
    if system == OURS[0]:
        later = []
        for row, other in zip(rows, random.Random(0).choices(training, k=len(rows)), strict=True):
            action = {"utter_action": f"utter_{keys[other['label']]}"}
            said = BotUttered(other["label"].replace("_", " "), metadata=action)
            later.append((await ask(agent, row["text"], [UserUttered(other["text"]), said]))[0])
        figures["after history"] = (np.array(later) == truth)[in_scope].mean()
    return figures


def write_docs() -> None:
    results, systems = kept("faq"), PEERS + OURS[::-1]

    def figure(data_set: str, system: str, name: str) -> float | None:
        return results.get(data_set, {}).get(system, {}).get(name)

    for name, title in [("accuracy", "Accuracy"), ("AUROC", "AUROC")]:
        rows = [[s, *(figure(s, system, name) for system in systems)] for s in SETS]
        publish(name, [title, *systems], [row for row in rows if any(row[1:])])
    columns = ["kept", "refused", "ECE", "after history"]
    header = ["Set", "Right answers kept", "Out of scope refused", "ECE", "Accuracy after history"]
    publish("refusal", header, [[s, *(figure(s, OURS[0], c) for c in columns)] for s in SETS])

    chart = Figure(figsize=(8, 3.2), layout="tight")
    axes, sets = chart.subplots(), list(SETS)[:4]
    shown = [system for system in (*PEERS, OURS[0]) if figure(sets[0], system, "accuracy")]
    greys = iter(["#59636e", "#9aa4af", "#cfd5db"])
    for place, system in enumerate(shown):
        errors = [100 - 100 * (figure(s, system, "accuracy") or np.nan) for s in sets]
        colour = "#5a17ee" if system in OURS else next(greys)
        places = np.arange(len(sets)) + (place + 0.5) * 0.8 / len(shown) - 0.4
        bars = axes.bar(places, errors, 0.75 / len(shown), label=system, color=colour)
        axes.bar_label(bars, fmt="%.0f")
    axes.set_xticks(range(len(sets)), [name.replace(", ", "\n") for name in sets])
    axes.set_ylabel("Wrong answers, % (lower is better)")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="upper left")
    chart.savefig(DOCS / "errors.png", dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    parser.add_argument("--split", choices=["dev", "test"], default="test", help="dev is not kept")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--systems", nargs="+", choices=OURS + PEERS)
    arguments = parser.parse_args()
    runnable = [peer for peer in PEERS if peer != "SetFit" or importlib.util.find_spec("setfit")]
    for data_set in arguments.sets:
        done = kept("faq").get(data_set, {})
        missing = [peer for peer in runnable if peer not in done and (data_set, peer) not in SLOW]
        for system in arguments.systems or OURS + missing:
            figures = asyncio.run(measure(arguments.data, data_set, system, arguments.split))
            print(data_set, system, {k: round(v, 4) for k, v in figures.items()}, flush=True)
            if arguments.split == "test":
                keep("faq", data_set, system, figures)
    if arguments.split == "test":
        write_docs()


if __name__ == "__main__":
    main()
