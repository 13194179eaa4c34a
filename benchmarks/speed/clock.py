"""Times the ways in which a bot is trained and asked. Each figure is a median."""

import asyncio
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.running import ENVIRONMENT, Finished, run
from benchmarks.servers import free_port, serving

ROUNDS, WARM_UP = 3, 5
LONG = 25  # seconds; a longer run is not repeated


def rasa_train(folder: Path, *arguments: str, rounds: int = ROUNDS) -> Finished:
    """The whole command, validation included, from an empty cache."""
    runs: list[Finished] = []
    while len(runs) < rounds and not (runs and runs[0].seconds > LONG):
        for made in (".rasa", "models"):
            shutil.rmtree(folder / made, ignore_errors=True)
        runs.append(run(folder, "rasa", "train", *arguments))
    return sorted(runs, key=lambda finished: finished.seconds)[len(runs) // 2]


def with_100_epochs(short: Finished, epochs: int) -> float:
    """From a run of a few. The first, which builds TensorFlow's graph, counts once."""
    ticks = {
        int(epoch): sum(int(part) * 60**i for i, part in enumerate(elapsed.split(":")[::-1]))
        for epoch, elapsed in re.findall(rf"Epochs:.*?(\d+)/{epochs} \[([\d:]+)", short.output)[
            ::-1
        ]
    }
    return short.seconds + (100 - epochs) * (ticks[epochs] - ticks[1]) / (epochs - 1)


def command(folder: Path, *arguments: object) -> float:
    return run(folder, "rasa_dua.cli", *arguments).seconds


def in_turn(systems: Mapping[str, Callable[[Any], object]], inputs: Iterable) -> dict[str, float]:
    """Milliseconds a call. The systems take turns by blocks, and none sees an input twice."""
    times: dict[str, list[float]] = {name: [] for name in systems}
    items = list(inputs)
    for start in range(0, len(items), 25):
        for name, system in systems.items():
            for item in items[start : start + 25]:
                began = time.perf_counter()
                system(item)
                times[name].append(1000 * (time.perf_counter() - began))
    return {name: median(values[WARM_UP:]) for name, values in times.items()}


def parser_of(agent: Any) -> Callable[[tuple[str, Any]], object]:
    """Parses a text after a tracker, through the whole of Rasa's graph."""
    from rasa.core.channels import UserMessage

    loop = asyncio.new_event_loop()
    return lambda asked: loop.run_until_complete(
        agent.processor.parse_message(UserMessage(asked[0]), asked[1])
    )


def over_http(folder: Path, texts: Sequence[str]) -> dict[str, float]:
    """Half of the texts go to /model/parse, and half to the REST channel, ten a conversation."""
    import requests

    (folder / "credentials.yml").write_text("rest:\n")
    port, began = free_port(), time.perf_counter()
    rasa = [sys.executable, "-m", "rasa", "run", "--enable-api", "-i", "127.0.0.1", "-p", port]
    url = f"http://127.0.0.1:{port}"
    with serving(rasa, port, folder, **ENVIRONMENT), requests.Session() as session:

        def post(path: str, body: dict[str, str]) -> None:
            session.post(url + path, json=body, timeout=600).raise_for_status()

        post("/model/parse", {"text": "hello"})
        figures = {"start-up, s": time.perf_counter() - began}
        parses = ({"text": text} for text in texts[::2])
        turns = ({"sender": str(i // 10), "message": t} for i, t in enumerate(texts[1::2]))
        figures |= in_turn({"/model/parse, ms": partial(post, "/model/parse")}, parses)
        figures |= in_turn({"REST, ms": partial(post, "/webhooks/rest/webhook")}, turns)
        server = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()[-1]
        return figures | {"serving, GB": resident_bytes(server) / 1e9}


def resident_bytes(process: str = "self") -> int:
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
