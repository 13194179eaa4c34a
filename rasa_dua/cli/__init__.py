"""The `rasa-dua` command. Each subcommand imports what it needs, so that `--help` is instant."""

from typing import Any

import click

from rasa_dua.cli import corpus, explain, init, replies, review, test
from rasa_dua.cli.console import BAD_INPUT, INTERRUPTED
from rasa_dua.errors import DUAError
from rasa_dua.progress import tell


class _ReportingErrors(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DUAError as error:
            tell(f"Error: {error}")
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)


app = _ReportingErrors(
    "rasa-dua",
    [init.init, test.test, explain.explain, review.review, replies.replies, corpus.corpus],
    help="Tools for bots that use rasa_dua, and for corpora.",
    epilog="Exit codes: 0 done, 1 bad input, 2 bad usage, 3 a failed test.",
    context_settings={"show_default": True},
)
