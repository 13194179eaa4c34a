"""What the subcommands share: options, output and errors."""

import json
from pathlib import Path
from typing import Any

import click

from rasa_dua.errors import DUAError

BAD_INPUT, FAILED, INTERRUPTED = 1, 3, 130
PATH, COUNT = click.Path(path_type=Path, readable=False), click.IntRange(min=1)

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
logs_argument = click.argument("logs", type=PATH, nargs=-1, required=True)
model_option = click.option(
    "--model",
    "-m",
    type=PATH,
    default="models",
    help="A Rasa model, or a folder to take the latest from.",
)
threshold_option = click.option(
    "--threshold", type=click.FloatRange(0, 1), help="Try this in place of the model's own."
)


def show(result: dict[str, Any], as_json: bool, *lines: str) -> None:
    text = json.dumps(result, ensure_ascii=False, indent=1) if as_json else "\n".join(lines)
    click.echo(text.encode(errors="replace"))


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return "".join(c if c.isprintable() else " " for c in text)


def quoted(text: str) -> str:
    return f'"{printable(text)}"'


def check_new(path: Path) -> None:
    if path.exists():
        raise DUAError(f"'{path}' was not written: it exists. Give another --out, or delete it.")


def check_page(path: Path) -> None:
    """A page may take the place of another page, and of nothing else."""
    if path.is_file() and path.stat().st_size and path.suffix.lower() not in (".html", ".htm"):
        raise DUAError(f"'{path}' was not written: it exists. Give --html a name ending in .html.")
