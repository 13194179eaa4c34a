"""Writes the speed figures into the docs."""

from benchmarks.results import kept, publish

PIPELINE, TRAIN, MESSAGE = "Rasa's pipeline", "train, s", "message, ms"
AFTER_10, AFTER_1000 = (f"message after {turns} turns, ms" for turns in (10, 1000))
RACES = [  # work, part, our system, peer, figure
    ("Train, 1,000 questions", "small-en", "ours", PIPELINE, TRAIN),
    ("Train, 9,000 questions", "medium", "ours", "ResponseSelector", TRAIN),
    ("A message", "small-en", "ours", PIPELINE, MESSAGE),
    ("The same in Chinese", "small-zh", "ours", PIPELINE, MESSAGE),
    ("A message after ten turns", "example-en", "ours", PIPELINE, AFTER_10),
    ("The same in Chinese", "example-zh", "ours", PIPELINE, AFTER_10),
    ("A message, relevance selector", "small-en", "relevance", "ResponseSelector", MESSAGE),
    ("Train the policy, 100 conversations", "policy", "ours", "TED", TRAIN),
    ("A prediction of the policy", "policy", "ours", "TED", "prediction, ms"),
]
BOTS = {
    "The example shop": ("catalog", "example shop"),
    "100,000 items, 20 templates": ("catalog", "large"),
    "Snack bot, written out": ("example-en", "ours"),
    "Chinese snack bot": ("example-zh", "ours"),
    "1,000 questions": ("small-en", "ours"),
    "1,000 questions, Rasa's pipeline": ("small-en", PIPELINE),
    "1,000 questions, relevance selector": ("small-en", "relevance"),
    "1,000 Chinese questions": ("small-zh", "ours"),
    "1,000 answers, 10,000 questions": ("large", "a tenth"),
    "10,000 answers, 100,000 questions": ("large", "whole"),
}
INTERFACES = (
    TRAIN,
    "train, GB",
    "start-up, s",
    MESSAGE,
    "/model/parse, ms",
    "REST, ms",
    "serving, GB",
)


def write_docs() -> None:
    results = kept("speed")

    def figures(part: str, system: str) -> dict[str, float]:
        return results.get(part, {}).get(system, {})

    def shown(part: str, system: str, name: str) -> str | None:
        value = figures(part, system).get(name)
        return None if value is None else f"{value:,.{0 if value >= 100 else 1}f}"

    rows: list[list[str | None]] = []
    for work, part, ours, peer, name in RACES:
        if name in figures(part, ours) and name in figures(part, peer):
            unit, ratio = (
                name.rpartition(" ")[2],
                figures(part, peer)[name] / figures(part, ours)[name],
            )
            times = [f"{shown(part, system, name)} {unit}" for system in (ours, peer)]
            rows.append([work, times[0], peer, times[1], f"{ratio:.1f}x"])
    publish("speed", ["Work", "Ours", "Peer", "Its time", "Ratio"], rows)

    rows = [[bot, *(shown(*place, name) for name in INTERFACES)] for bot, place in BOTS.items()]
    publish("interfaces", ["Bot", *INTERFACES], [row for row in rows if any(row[1:])])

    shares = (f"own share after {turns} turns, ms" for turns in (10, 1000))
    rows = [
        ["Selector", *(shown("example-en", "ours", name) for name in (AFTER_10, AFTER_1000))],
        ["Policy", *(shown("policy", "ours", name) for name in shares)],
    ]
    publish("long conversations", ["Milliseconds", "After 10 turns", "After 1,000"], rows)

    pairs = [
        [(part, "rasa-dua") for part in ("example-en", "example-zh")],
        [("corpus-commands", name) for name in ("sgd", "jddc_chat_zh")],
    ]
    rows = [[n, *(shown(*place, n) for place in pair)] for pair in pairs for n in figures(*pair[0])]
    publish("commands", ["Seconds", "English", "Chinese"], rows)

    turns = ("many-turns", "ours")
    rows = [[f"Serving, {name} turns", shown(*turns, name)] for name in figures(*turns)]
    rows.append(["Training on a million pairs, GB", shown("million-pairs", "ours", "train, GB")])
    publish("memory", ["Resident memory", ""], rows)
