"""How often the item is right, by the latest-name rule and by the resolver."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from benchmarks.items.data import LANGUAGES, banks, written
from benchmarks.items.folds import resolver_without
from rasa_dua.items.labelling import LabelledTurn
from rasa_dua.items.masking import ItemConversation
from rasa_dua.items.resolver import ItemResolver, Resolution, latest_name
from rasa_dua.items.training import contested, fine_tune
from rasa_dua.ranking.options import Options


def accuracy(
    resolve: Callable[[ItemConversation], Resolution], turns: Sequence[LabelledTurn]
) -> float:
    """A tie for the first place counts as the chance of drawing the right item from it."""

    def credit(turn: LabelledTurn) -> float:
        shares = resolve(turn.conversation).probabilities
        best = [item for item in shares if shares[item] == max(shares.values())]
        return 1 / len(best) if turn.item in best else 0

    return float(np.mean([*map(credit, turns)]))


def report(title: str, resolver: ItemResolver, turns: Sequence[LabelledTurn]) -> None:
    """A bot answers only if it is sure of the item too, so each mean share is given as well."""
    figures = [
        f"{measure(resolve, turns):.3f}"
        for measure in (accuracy, mean_share)
        for resolve in (latest_name, resolver.resolve)
    ]
    print(f"| {title} | {len(turns)} | {len(contested(turns))} | {' | '.join(figures)} |")


def mean_share(
    resolve: Callable[[ItemConversation], Resolution], turns: Sequence[LabelledTurn]
) -> float:
    return float(np.mean([resolve(t.conversation).probabilities.get(t.item, 0) for t in turns]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--split", default="dev", choices=["dev", "test"])
    parser.add_argument("--logs", action="store_true", help="also fine-tune on a bank's chat logs")
    args = parser.parse_args()
    print("| Set | Cases | With a choice | Latest name | DUA | Share, latest name | Share, DUA |")
    print("|---" * 7 + "|")
    for language in LANGUAGES:
        if resolver := ItemResolver.shipped(language):
            report(f"model-written, {language}", resolver, written(args.split, language))
    for bank in banks(args.data):
        if resolver := ItemResolver.shipped(bank.language, resolver_without(bank.folder.name)):
            report(f"{bank.folder.name}, left out", resolver, cases := bank.cases(args.split))
            if args.logs and (logged := bank.logged()):
                tuned, summary = fine_tune(resolver, logged, Options())
                report(f"with its logs ({summary})", tuned, cases)


if __name__ == "__main__":
    main()
