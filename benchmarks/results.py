"""Keeps measured figures, and writes them into the docs."""

import json
import re
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from filelock import FileLock

from rasa_dua.persistence.files import write_text

DOCS = Path(__file__).parent.parent / "docs"
_FILE = Path(__file__).with_name("results.json")


def kept(benchmark: str) -> dict[str, Any]:
    return _everything().get(benchmark, {})


def keep(benchmark: str, data_set: str, system: str, figures: dict[str, float]) -> None:
    rounded = {name: round(float(value), 4) for name, value in figures.items()}
    with FileLock(Path(tempfile.gettempdir(), "rasa_dua-results.lock")):  # runs may be side by side
        everything = _everything()
        everything.setdefault(benchmark, {}).setdefault(data_set, {})[system] = rounded
        write_text(_FILE, [json.dumps(everything, indent=1, ensure_ascii=False), "\n"])


def publish(name: str, header: Sequence[str], rows: Iterable[Sequence[str | float | None]]) -> None:
    """Print a table, and put it after its marker in the docs."""
    lines = [header, ["---"] * len(header), *([_cell(value) for value in row] for row in rows)]
    table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    print(table)
    marker = f"<!-- table: {name} -->\n"
    for page in DOCS.glob("*.md"):
        if marker in (text := page.read_text(encoding="utf-8")):
            write_text(page, [re.sub(rf"{marker}(\|.*\n)*", marker + table, text)])


def _cell(value: str | float | None) -> str:
    if isinstance(value, float):
        return f"{value:.3f}".removeprefix("0")
    return "–" if value is None else str(value)


def _everything() -> dict[str, Any]:
    return json.loads(_FILE.read_text(encoding="utf-8")) if _FILE.exists() else {}
