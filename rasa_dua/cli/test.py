"""`rasa-dua test`"""

import logging
import os
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rasa_dua.cli.console import (
    BELOW_ACCURACY,
    PATH,
    check_page,
    json_option,
    model_option,
    quoted,
    show,
)
from rasa_dua.errors import DUAError
from rasa_dua.progress import tell

if TYPE_CHECKING:
    from rasa_dua.evaluation.results import Results


@click.command()
@click.option(
    "--stories",
    "-s",
    type=PATH,
    default="tests",
    help="A file of test stories, or a folder of them.",
)
@model_option
@click.option("--html", type=PATH, default="results/dua.html", help="The report to write.")
@click.option(
    "--min-accuracy", type=click.FloatRange(0, 1), default=0.0, help="Exit with code 3 below this."
)
@json_option
def test(stories: Path, model: Path, html: Path, min_accuracy: float, as_json: bool) -> None:
    """Replay test stories with their history, and write a report."""
    from rasa_dua.evaluation.bot import TrainedBot
    from rasa_dua.evaluation.pages import write_page
    from rasa_dua.evaluation.results import Results

    check_page(html)
    if not stories.exists():
        raise DUAError(f"'{stories}' does not exist. Give your test stories with --stories.")
    if find_spec("rasa") is None:
        raise DUAError("This command needs Rasa 3.6. Install rasa_dua on Python 3.10 to get it.")
    bot = TrainedBot.open(model)
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    logging.captureWarnings(True)  # Rasa's imports give several
    from rasa_dua.components.replay import replay

    results = Results(replay(bot, stories))
    show(results.as_dict(), as_json, *_lines(results))
    write_page(html, "report.html", results=results, bot=bot)
    tell(f"Report: {html}")
    if results.accuracy < min_accuracy:
        tell(f"The accuracy is below {min_accuracy:.1%}.")
        raise SystemExit(BELOW_ACCURACY)


def _lines(results: "Results") -> Iterator[str]:
    for outcome in results.failures:
        yield f"Failed: {quoted(outcome.story)}"
        yield from (f"  {turn.speaker}: {quoted(turn.text)}" for turn in outcome.conversation)
        yield "  expected {}, got {}\n".format(*outcome.comparison)
    turns = len(results.outcomes)
    yield f"Accuracy: {results.accuracy:.1%} ({turns - len(results.failures)} of {turns} turns)"
    yield f"Answer rate: {results.answer_rate:.1%}"
