"""What the subcommands share: options, output and errors."""

import json
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from rasa_dua.errors import DUAError
from rasa_dua.progress import tell

BAD_INPUT, BELOW_ACCURACY = 1, 3

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Logs = Annotated[list[Path], typer.Argument(help="Chat logs, in JSON Lines.")]
Model = Annotated[
    Path, typer.Option("--model", "-m", help="A Rasa model, or a folder to take the latest from.")
]


def reporting_errors(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(**arguments: Any) -> None:
        try:
            command(**arguments)
        except DUAError as error:
            tell(f"Error: {error}")
            raise typer.Exit(BAD_INPUT) from error

    return run


def show(result: dict[str, Any], as_json: bool, *lines: str) -> None:
    text = json.dumps(result, ensure_ascii=False, indent=1) if as_json else "\n".join(lines)
    typer.echo(text.encode(errors="replace"))


def quoted(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return '"' + "".join(c if c.isprintable() else " " for c in text) + '"'


def check_new(path: Path) -> None:
    if path.exists():
        raise DUAError(f"'{path}' was not written: it exists. Give another --out, or delete it.")
