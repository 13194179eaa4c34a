"""The `rasa-dua` command. Each subcommand imports what it needs, so that `--help` is instant."""

from collections.abc import Callable

import typer

from rasa_dua.cli import corpus, explain, replies, test
from rasa_dua.cli.console import reporting_errors

app = typer.Typer(
    help="Tools for bots that use rasa_dua, and for corpora.",
    epilog="Exit codes: 0 done, 1 bad input, 2 bad usage, 3 below --min-accuracy.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
command: Callable[..., None]
for command in (test.test, explain.explain, replies.replies):
    app.command()(reporting_errors(command))

_corpus = typer.Typer(help="Train and compare models without Rasa.", no_args_is_help=True)
for command in (corpus.build, corpus.train, corpus.evaluate):
    _corpus.command()(reporting_errors(command))
app.add_typer(_corpus, name="corpus")
