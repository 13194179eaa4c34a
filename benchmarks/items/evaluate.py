"""How often the item is right, by the latest-name rule and by the resolver."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from benchmarks.items.data import LANGUAGES, banks, written
from rasa_dua.items.labelling import LabelledTurn
from rasa_dua.items.masking import ItemConversation
from rasa_dua.items.resolver import WEIGHTS, ItemResolver, Resolution, latest_name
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
    rule, dua = (accuracy(resolve, turns) for resolve in (latest_name, resolver.resolve))
    print(f"| {title} | {len(turns)} | {len(contested(turns))} | {rule:.3f} | {dua:.3f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    parser.add_argument("--split", default="dev", choices=["dev", "test"])
    args = parser.parse_args()
    print("| Set | Cases | With a choice | Latest name | DUA |\n|---|---|---|---|---|")
    for language in LANGUAGES:
        if not (resolver := ItemResolver.shipped(language, args.weights)):
            continue
        phrasings = written(args.split, language)
        report(f"model-written, {language}", resolver, phrasings)
        for bank in (bank for bank in banks(args.data) if bank.language == language):
            report(bank.folder.name, resolver, cases := bank.cases(args.split))
            if logged := bank.logged():
                tuned, summary = fine_tune(resolver, logged, Options())
                report(f"with its logs ({summary})", tuned, cases)
                report("model-written, after those logs", tuned, phrasings)


if __name__ == "__main__":
    main()
