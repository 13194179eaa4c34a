"""Runs commands, and trains and loads bots with real Rasa."""

import logging
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from benchmarks.projects import Project

if TYPE_CHECKING:
    from rasa.core.agent import Agent

ROOT = Path(__file__).parent.parent
ENVIRONMENT = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}


class Finished(NamedTuple):
    output: str
    seconds: float
    gigabytes: float  # at its peak


def run(folder: Path, module: str, *arguments: object) -> Finished:
    command = [sys.executable, "-m", module, *map(str, arguments)]
    with tempfile.TemporaryFile("w+", encoding="utf-8") as log:
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        log.seek(0)
        output = log.read()
    if status:
        raise RuntimeError(f"{command} failed:\n{output[-3000:]}")
    return Finished(output, seconds, usage.ru_maxrss / 1e6)


def load(folder: Path) -> "Agent":
    from rasa.core.agent import Agent
    from rasa.utils.log_utils import configure_structlog

    configure_structlog(logging.INFO)
    return Agent.load(folder / "models")


def train(project: Project) -> "Agent":
    with tempfile.TemporaryDirectory() as name:
        output = run(project.write(Path(name)), "rasa", "train", "--skip-validation").output
        print(*re.findall(r"(?m)^  [A-Z][a-zU].*", output), sep="\n")  # our training report
        return load(Path(name))
