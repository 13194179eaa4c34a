"""Writes the figures of `corpora.py` into the docs, with the chart."""

from statistics import fmean, stdev

from matplotlib.figure import Figure

from benchmarks.corpora import ABLATIONS, AMOUNTS, DATA_SETS, MODELS, SEEDS
from benchmarks.results import DOCS, kept, publish

ALL_OF_SGD = 11_174
IN_THE_PAPER = {"DUA": 0.501, "-CF": 0.453, "-MAF": 0.432, "-CF -MAF": 0.413}  # its table 5
COLOURS = "#9aa4af", "#d9772b", "#2b9fd9", "#5a17ee"


def main() -> None:
    results = kept("corpora")
    measures = ["R10@1", "R10@2", "R10@5", "MRR"]
    rows = [[s, m, *(results[s][m][name] for name in measures)] for s in DATA_SETS for m in MODELS]
    publish("corpora", ["Set", "Model", *measures], rows)

    rows = []
    for name in ABLATIONS:
        runs = [results["ablations"][f"{name} {seed}"]["R10@1"] for seed in range(SEEDS)]
        rows.append([name, fmean(runs), stdev(runs), IN_THE_PAPER.get(name)])
    publish("ablations", ["R10@1", "Mean", "Deviation", "The paper, on its own corpus"], rows)

    rows = []
    for share, figures in results["negatives"].items():
        in_bank = [value for name, value in figures.items() if name.startswith("bank R")]
        rows.append([share, figures["R10@1"], in_bank[0], in_bank[-1]])
    publish("negatives", ["Negatives", "R10@1", "Whole bank, first", "In the first five"], rows)

    chart, amounts, rows = Figure(figsize=(7, 3.4), layout="tight"), [*AMOUNTS, ALL_OF_SGD], []
    axes = chart.subplots()
    for model, colour in zip(MODELS[1:], COLOURS, strict=True):
        runs = [*(results["amounts"][f"{model} {n}"] for n in AMOUNTS), results["sgd"][model]]
        axes.semilogx(amounts, [run["R10@1"] for run in runs], "o-", label=model, color=colour)
        rows.append([model, *(run["R10@1"] for run in runs[:-1])])
    publish("amounts", ["R10@1, by conversations", *(f"{n:,}" for n in AMOUNTS)], rows)
    axes.set_xticks(amounts, [f"{amount:,}" for amount in amounts])
    axes.set(xlabel="Training conversations", ylabel="R10@1")
    axes.minorticks_off()
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    chart.savefig(DOCS / "amounts.png", dpi=110)


if __name__ == "__main__":
    main()
