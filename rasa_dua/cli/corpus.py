"""`rasa-dua corpus build`, `train` and `evaluate`"""

from enum import Enum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rasa_dua.cli.console import AsJson, Logs, check_new, show
from rasa_dua.progress import tell


class Kind(str, Enum):
    DUA = "dua"
    DUAL_ENCODER = "dual-encoder"
    RELEVANCE = "relevance"
    TFIDF = "tfidf"
    FULL = "full"


class Preset(str, Enum):
    DEFAULT = "default"
    PAPER = "paper"


class Fusion(str, Enum):
    CONCAT = "concat"
    SUM = "sum"
    PRODUCT = "product"


class Sampling(str, Enum):
    RANDOM = "random"
    BM25 = "bm25"


Seed = Annotated[int, Option(min=0, max=2**32 - 1)]
Device = Annotated[str, Option(help="auto, cpu, cuda or cuda:N.")]


def build(
    logs: Logs,
    out: Annotated[Path, Option(help="A new file to write.")],
    negatives: Annotated[int, Option(min=1, help="Wrong responses for each right one.")] = 1,
    sampling: Annotated[
        Sampling, Option(help="bm25 finds them as the E-commerce corpus does.")
    ] = Sampling.RANDOM,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Turn chat logs into the DUA paper's tab-separated format."""
    from rasa_dua.data.corpora import read_logs, write_corpus
    from rasa_dua.tasks.corpus.negatives import with_negatives

    check_new(out)
    dataset = with_negatives(read_logs(logs), negatives, sampling is Sampling.BM25, seed)
    write_corpus(dataset, out)
    result = {"contexts": len(dataset), "pairs": dataset.candidates.size}
    show(result, as_json, f"Wrote {result['pairs']:,} pairs to {out}")


def train(
    model: Annotated[Kind, Option(help="full is the selector's engine.")],
    train: Annotated[Path, Option(help="Tab-separated pairs, or chat logs in JSON Lines.")],
    dev: Annotated[Path, Option(help="The same, for choosing the best epoch.")],
    out: Annotated[Path, Option(help="The model's folder. A stopped run goes on from it.")],
    preset: Annotated[Preset, Option(help="paper is each paper's own settings.")] = Preset.DEFAULT,
    vectors: Annotated[
        str | None, Option(help="word2vec, encoder, random, or a file in GloVe's format.")
    ] = None,
    encoder: Annotated[str, Option(help="auto, none, a hub name or a folder.")] = "auto",
    epochs: Annotated[int | None, Option(min=1, help="At most.")] = None,
    negatives: Annotated[int | None, Option(min=1, help="For each right response.")] = None,
    pairwise: Annotated[
        bool | None, Option("--pairwise/--listwise", help="The loss.", show_default=False)
    ] = None,
    embedding: Annotated[int | None, Option(min=1, max=2048)] = None,
    hidden: Annotated[int | None, Option(min=1, max=2048)] = None,
    max_words: Annotated[int | None, Option(min=5, max=500)] = None,
    max_turns: Annotated[int | None, Option(min=1, max=20)] = None,
    fusion: Annotated[Fusion | None, Option(help="How DUA joins a turn with the last.")] = None,
    context_fusion: Annotated[
        bool | None, Option(help="Off is the paper's -CF.", show_default=False)
    ] = None,
    attention_flow: Annotated[
        bool | None, Option(help="Off is the paper's -MAF.", show_default=False)
    ] = None,
    device: Device = "auto",
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Train a model, and keep the epoch that does best on the dev file."""
    from rasa_dua.tasks.corpus.plan import Plan
    from rasa_dua.tasks.corpus.saved import train_into

    plan = Plan.of(
        model.value,
        preset.value,
        vectors=vectors,
        encoder=encoder,
        epochs=epochs,
        negatives=negatives,
        pairwise=pairwise,
        embedding=embedding,
        hidden=hidden,
        max_words=max_words,
        max_turns=max_turns,
        fusion=fusion and fusion.value,
        context_fusion=context_fusion,
        attention_flow=attention_flow,
        device=device,
        seed=seed,
    )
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
        result = {"model": model.value, "out": str(out), "dev_accuracy_by_epoch": accuracies}
        show(result, as_json, *lines, f"Saved {model.value} in {out}")


def evaluate(
    folder: Annotated[Path, Argument(help="The --out of `corpus train`.")],
    test: Annotated[Path, Option(help="Tab-separated pairs, or chat logs in JSON Lines.")],
    bank: Annotated[
        bool, Option("--bank", help="Rank all the file's responses for each context.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Print a model's recall, MAP, MRR and P@1."""
    from rasa_dua.data.corpora import read_corpus
    from rasa_dua.evaluation import metrics
    from rasa_dua.tasks.corpus.saved import load_ranker

    result = metrics.evaluate(load_ranker(folder), read_corpus(test, not bank), bank)
    show(result, as_json, *(f"{name:<10}{value:.3f}" for name, value in result.items()))
