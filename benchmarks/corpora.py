"""The papers' experiments, as `rasa-dua corpus train` and `evaluate` run them. Needs no Rasa."""

import argparse
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatch
from itertools import islice, product
from pathlib import Path
from typing import Any

from benchmarks.results import keep, kept
from rasa_dua.data.chat_logs import conversations_in
from rasa_dua.data.corpora import Corpus, Entry, read_corpus
from rasa_dua.evaluation.metrics import evaluate
from rasa_dua.tasks.corpus.plan import Plan
from rasa_dua.tasks.corpus.training import train_ranker

MODELS = "tfidf", "relevance", "dual-encoder", "dua", "full"
DATA_SETS = "sgd", "jddc_chat_zh", "crosswoz_zh"
AMOUNTS = 100, 300, 1000  # conversations of sgd
SUBSET, SUBSET_DEV, SEEDS = 500, 100, 3
SMALL = {"embedding": 64, "hidden": 32, "max_words": 26, "max_turns": 4, "epochs": 3}
ABLATIONS: dict[str, dict[str, Any]] = {
    "DUA": {},
    "-CF": {"context_fusion": False},
    "-MAF": {"attention_flow": False},
    "-CF -MAF": {"context_fusion": False, "attention_flow": False},
    "sum": {"fusion": "sum"},
    "product": {"fusion": "product"},
}
NEGATIVES = {"50%": 1, "90%": 9}
CHECKPOINTS = Path(tempfile.gettempdir(), "rasa_dua-corpora")  # a stopped run goes on


@dataclass(frozen=True)
class Experiment:
    group: str
    name: str
    model: str
    data_set: str = "sgd"
    conversations: int | None = None
    changes: dict[str, Any] = field(default_factory=dict)

    def run(self, data: Path) -> dict[str, float]:
        folder = data / self.data_set
        train = _first(self.conversations, folder / "train.jsonl")
        dev = _first(self.conversations and SUBSET_DEV, folder / "dev.jsonl")
        name = "test.r10.tsv" if self.data_set == "sgd" else "test.jsonl"
        test = read_corpus(folder / name, is_test=True)
        ranker, _ = train_ranker(Plan.of(self.model, **self.changes), train, dev, CHECKPOINTS)
        in_bank = evaluate(ranker, test, whole_bank=True) if self.group == "negatives" else {}
        return evaluate(ranker, test) | {f"bank {name}": value for name, value in in_bank.items()}


def experiments() -> Iterator[Experiment]:
    for data_set, model in product(DATA_SETS, MODELS):
        changes = {"epochs": 5} if data_set == "sgd" else {}  # DUA's take ten minutes each
        yield Experiment(data_set, model, model, data_set, changes=changes)
    for amount, model in product(AMOUNTS, MODELS[1:]):
        yield Experiment("amounts", f"{model} {amount}", model, conversations=amount)
    for seed, (name, changes) in product(range(SEEDS), ABLATIONS.items()):
        changes = SMALL | changes | {"seed": seed}
        yield Experiment(
            "ablations", f"{name} {seed}", "dua", conversations=SUBSET, changes=changes
        )
    for share, negatives in NEGATIVES.items():
        changes = {"negatives": negatives, "pairwise": True}
        yield Experiment(
            "negatives", share, "dual-encoder", conversations=AMOUNTS[-1], changes=changes
        )


def _first(conversations: int | None, path: Path) -> Corpus:
    log = islice(conversations_in(path), conversations)
    return Corpus.of(entry for turns in log for entry in Entry.of_bot_turns(turns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    parser.add_argument("only", nargs="*", help="patterns such as 'sgd/*' or 'ablations/-CF 0'")
    parser.add_argument("--again", action="store_true", help="replace figures that are kept")
    arguments = parser.parse_args()
    CHECKPOINTS.mkdir(exist_ok=True)
    for experiment in experiments():
        title = f"{experiment.group}/{experiment.name}"
        is_wanted = any(fnmatch(title, pattern) for pattern in arguments.only or ["*"])
        if is_wanted and (
            arguments.again or experiment.name not in kept("corpora").get(experiment.group, {})
        ):
            figures = experiment.run(arguments.data)
            keep("corpora", experiment.group, experiment.name, figures)
            print(title, figures, flush=True)


if __name__ == "__main__":
    main()
