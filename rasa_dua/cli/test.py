"""`rasa-dua test`"""

import logging
import os
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rasa_dua.cli.bank import report_on_bank
from rasa_dua.cli.console import (
    FAILED,
    PATH,
    check_page,
    json_option,
    model_option,
    printable,
    quoted,
    show,
    threshold_option,
)
from rasa_dua.errors import DUAError
from rasa_dua.progress import tell

if TYPE_CHECKING:
    from rasa_dua.evaluation.bot import TrainedBot
    from rasa_dua.evaluation.comparison import Comparison
    from rasa_dua.evaluation.results import Outcome, Results
    from rasa_dua.evaluation.suites import Suite

USUAL_PLACE = Path("tests")


@click.command()
@click.argument("cases", type=PATH, nargs=-1)
@click.option("--stories", "-s", type=PATH, multiple=True, help="The same as giving it as CASES.")
@model_option
@threshold_option
@click.option("--against", type=PATH, help="An older model: list what was fixed and what broke.")
@click.option("--min-accuracy", type=click.FloatRange(0, 1), help="Exit with code 3 below this.")
@click.option("--max-broken", type=click.IntRange(0), help="Exit with code 3 if more have broken.")
@click.option("--bank", is_flag=True, help="Only check the bank, and exit with code 3 on a fault.")
@click.option("--config", "-c", type=PATH, default="config.yml", help="For the bank's check.")
@click.option("--data", type=PATH, default="data", help="NLU examples, for the bank's check.")
@click.option("--html", type=PATH, default="results/dua.html", help="The report to write.")
@json_option
def test(
    cases: tuple[Path, ...],
    stories: tuple[Path, ...],
    model: Path,
    threshold: float | None,
    against: Path | None,
    min_accuracy: float | None,
    max_broken: int | None,
    bank: bool,
    config: Path,
    data: Path,
    html: Path,
    as_json: bool,
) -> None:
    """Test a model on CASES: sheets, test stories, or folders of them (default: tests).

    With no cases at all, check the bank for questions, answers and names that clash.
    """
    from rasa_dua.evaluation.bot import TrainedBot
    from rasa_dua.evaluation.comparison import Comparison
    from rasa_dua.evaluation.pages import write_page
    from rasa_dua.evaluation.suites import Suite, files_with_tests

    check_page(html)
    places = [*cases, *stories]
    needs_cases = any(value is not None for value in (threshold, against, min_accuracy))
    if max_broken is not None and not against:
        raise click.UsageError("--max-broken needs --against.")
    if bank and (places or needs_cases):
        raise click.UsageError("--bank runs no cases. Leave out the cases and their options.")
    if bank or not (places or needs_cases or files_with_tests(USUAL_PLACE)):
        if report_on_bank(config, data, html, as_json) and bank:
            raise SystemExit(FAILED)
        return

    suite = Suite.read(places or [USUAL_PLACE])
    bots = [TrainedBot.open(model, threshold), *([TrainedBot.open(against)] if against else [])]
    results, *old = _run(suite, bots)
    comparison = Comparison(bots[1].path.name, old[0], results) if old else None
    compared = {"against": comparison.as_dict()} if comparison else {}
    show(results.as_dict() | compared, as_json, *_lines(results, comparison))
    write_page(html, "report.html", results=results, bot=bots[0], comparison=comparison)
    tell(f"Report: {html}")
    if min_accuracy and results.accuracy < min_accuracy:
        tell(f"The accuracy is below {min_accuracy:.1%}.")
        raise SystemExit(FAILED)
    if comparison and max_broken is not None and len(comparison.changes["broken"]) > max_broken:
        tell(f"More turns have broken than the {max_broken} allowed.")
        raise SystemExit(FAILED)


def _run(suite: "Suite", bots: Sequence["TrainedBot"]) -> list["Results"]:
    """Each bot's results. The first says what the keys and the items in the cases stand for."""
    from rasa_dua.evaluation.results import Results

    cases = suite.expectations(bots[0])
    if find_spec("rasa") is None:
        raise DUAError("This command needs Rasa 3.6. Install rasa_dua on Python 3.10 to get it.")
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    logging.captureWarnings(True)  # Rasa's imports give several
    from rasa_dua.components.replay import run_tests

    return [Results(outcomes) for outcomes in run_tests(bots, cases, suite.stories)]


def _lines(results: "Results", comparison: "Comparison | None") -> Iterator[str]:
    changes = comparison.changes if comparison else {}
    broken = {id(change.after) for change in changes.get("broken", ())}
    for outcome in (failure for failure in results.failures if id(failure) not in broken):
        yield from _turn(outcome.verdict, outcome)
    for name, some in changes.items():
        for before, after in some:
            yield from _turn(name, after, f"; before, {before.comparison[1]}")
    yield _counts(results)
    turns = len(results.outcomes)
    yield f"Accuracy: {results.accuracy:.1%} ({results.counts['right']} of {turns} turns)"
    yield f"Answer rate: {results.answer_rate:.1%}"
    if comparison:
        yield f"\nAgainst {printable(comparison.name)}\n{_counts(comparison.old)}"
        yield ", ".join(f"{len(some)} {name}" for name, some in changes.items())


def _turn(title: str, outcome: "Outcome", more: str = "") -> Iterator[str]:
    yield f"{title.capitalize()}: {printable(outcome.story)}"
    yield from (f"  {turn.speaker}: {quoted(turn.text)}" for turn in outcome.conversation)
    yield printable("  expected {}, got {}".format(*outcome.comparison) + more) + "\n"


def _counts(results: "Results") -> str:
    return ", ".join(f"{count} {verdict}" for verdict, count in results.counts.items())
