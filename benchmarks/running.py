"""Trains and loads bots with real Rasa."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml
from rasa.core.agent import Agent

ROOT = Path(__file__).parent.parent


def read_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def read_yaml(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def train(config: dict[str, Any], domain: dict[str, Any], *data: dict[str, Any]) -> Agent:
    """Write the documents out as a project, run `rasa train` on it, and load the model."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "data").mkdir()
        files = {f"data/{i}.yml": {"version": "3.1", **document} for i, document in enumerate(data)}
        files["domain.yml"] = {"version": "3.1", **domain}
        files["config.yml"] = {"recipe": "default.v1", "assistant_id": "benchmark", **config}
        for file, content in files.items():
            text = yaml.safe_dump(content, allow_unicode=True, sort_keys=False)
            (folder / file).write_text(text, encoding="utf-8")
        result = subprocess.run(
            [sys.executable, "-m", "rasa", "train", "--skip-validation"],
            cwd=folder,
            env={**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])},
            capture_output=True,
            text=True,
        )
        if result.returncode:
            raise RuntimeError(f"rasa train failed:\n{result.stdout}{result.stderr[-3000:]}")
        print(*re.findall(r"(?m)^  [A-Z].*", result.stdout), sep="\n")  # our training report
        return Agent.load(folder / "models")
