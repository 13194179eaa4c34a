"""`rasa-dua corpus build`, `train` and `evaluate`"""

from pathlib import Path
from typing import Any

from click import Choice, IntRange, argument, group, option

from rasa_dua.cli.console import COUNT, PATH, check_new, json_option, logs_argument, show
from rasa_dua.progress import tell

_CORPUS = "Tab-separated pairs, or chat logs in JSON Lines."
seed_option = option("--seed", type=IntRange(0, 2**32 - 1), default=0)


@group()
def corpus() -> None:
    """Train and compare models without Rasa."""


@corpus.command()
@logs_argument
@option("--out", type=PATH, required=True, help="A new file to write.")
@option("--negatives", type=COUNT, default=1, help="Wrong responses for each right one.")
@option(
    "--sampling",
    type=Choice(["random", "bm25"]),
    default="random",
    help="bm25 finds them as the E-commerce corpus does.",
)
@seed_option
@json_option
def build(
    logs: tuple[Path, ...], out: Path, negatives: int, sampling: str, seed: int, as_json: bool
) -> None:
    """Turn chat LOGS into the DUA paper's tab-separated format."""
    from rasa_dua.data.corpora import read_logs, write_corpus
    from rasa_dua.tasks.corpus.negatives import with_negatives

    check_new(out)
    dataset = with_negatives(read_logs(logs), negatives, sampling == "bm25", seed)
    write_corpus(dataset, out)
    result = {"contexts": len(dataset), "pairs": dataset.candidates.size}
    show(result, as_json, f"Wrote {result['pairs']:,} pairs to {out}")


@corpus.command()
@option(
    "--model",
    type=Choice(["dua", "dual-encoder", "relevance", "tfidf", "full"]),
    required=True,
    help="full is the selector's engine.",
)
@option("--train", type=PATH, required=True, help=_CORPUS)
@option("--dev", type=PATH, required=True, help="The same, for choosing the best epoch.")
@option(
    "--out", type=PATH, required=True, help="The model's folder. A stopped run goes on from it."
)
@option(
    "--preset",
    type=Choice(["default", "paper"]),
    default="default",
    help="paper is each paper's own settings.",
)
@option("--vectors", help="word2vec, encoder, random, or a file in GloVe's format.")
@option("--encoder", default="auto", help="auto, none, a hub name or a folder.")
@option("--epochs", type=COUNT, help="At most.")
@option("--negatives", type=COUNT, help="For each right response.")
@option("--pairwise/--listwise", default=None, help="The loss.")
@option("--embedding", type=IntRange(1, 2048))
@option("--hidden", type=IntRange(1, 2048))
@option("--max-words", type=IntRange(5, 500))
@option("--max-turns", type=IntRange(1, 20))
@option(
    "--fusion",
    type=Choice(["concat", "sum", "product"]),
    help="How DUA joins a turn with the last.",
)
@option("--context-fusion/--no-context-fusion", default=None, help="Off is the paper's -CF.")
@option("--attention-flow/--no-attention-flow", default=None, help="Off is the paper's -MAF.")
@option("--device", default="auto", help="auto, cpu, cuda or cuda:N.")
@seed_option
@json_option
def train(
    model: str, train: Path, dev: Path, out: Path, preset: str, as_json: bool, **changes: Any
) -> None:
    """Train a model, and keep the epoch that does best on the dev file."""
    from rasa_dua.tasks.corpus.plan import Plan
    from rasa_dua.tasks.corpus.saved import train_into

    plan = Plan.of(model, preset, **changes)
    try:
        errors = train_into(out, plan, train, dev)
    except KeyboardInterrupt:
        tell("Stopped. The same command goes on from the last checkpoint.")
        raise
    if errors is not None:
        accuracies = [1 - error for error in errors]
        lines = [
            f"Epoch {n}: the network gets {value:.1%} of dev right"
            for n, value in enumerate(accuracies, 1)
        ]
        result = {"model": model, "out": str(out), "dev_accuracy_by_epoch": accuracies}
        show(result, as_json, *lines, f"Saved {model} in {out}")


@corpus.command()
@argument("folder", type=PATH)
@option("--test", type=PATH, required=True, help=_CORPUS)
@option("--bank", is_flag=True, help="Rank all the file's responses for each context.")
@json_option
def evaluate(folder: Path, test: Path, bank: bool, as_json: bool) -> None:
    """Print the recall, MAP, MRR and P@1 of the model that `corpus train` saved in FOLDER."""
    from rasa_dua.data.corpora import read_corpus
    from rasa_dua.evaluation import metrics
    from rasa_dua.tasks.corpus.saved import load_ranker

    result = metrics.evaluate(load_ranker(folder), read_corpus(test, not bank), bank)
    show(result, as_json, *(f"{name:<10}{value:.3f}" for name, value in result.items()))
