"""The `rasa-dua` command. Each subcommand imports what it needs, so that `--help` is instant."""

from pathlib import Path
from typing import Annotated

import typer

from rasa_dua.errors import DUAError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Tools for bots that use rasa_dua."""


@app.command()
def replies(
    logs: Annotated[list[Path], typer.Argument(help="Chat logs, in JSON Lines.")],
    out: Annotated[
        Path | None, typer.Option(help="A new file to write. Standard output if left out.")
    ] = None,
    min_conversations: Annotated[
        int, typer.Option(min=1, help="How many conversations must share a wording.")
    ] = 3,
) -> None:
    """Write the replies that recur in chat logs as a Rasa responses file, for you to edit."""
    from rasa_dua.continuation.recurring import recurring_replies
    from rasa_dua.formats.chat_logs import read_chat_log
    from rasa_dua.formats.responses import responses_file

    try:
        conversations = [turns for path in logs for turns in read_chat_log(path)]
        found = recurring_replies(conversations, min_conversations)
        if not found:
            raise DUAError(
                f"No reply recurs in {min_conversations} conversations of "
                f"{', '.join(map(str, logs))}. Add logs, or lower --min-conversations."
            )
        _write(responses_file(found), out)
    except DUAError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from error
    typer.echo(f"{len(found)} replies recur in {len(conversations)} conversations.", err=True)


def _write(text: str, path: Path | None) -> None:
    if path is None:
        typer.echo(text.encode(), nl=False)
        return
    try:
        with path.open("x", encoding="utf-8") as file:  # an existing one may hold edits
            file.write(text)
    except OSError as error:
        raise DUAError(
            f"'{path}' was not written: {error.strerror}. Give another --out."
        ) from error
