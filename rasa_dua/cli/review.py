"""`rasa-dua review`"""

import logging
import os
import re
import sys
import time
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rasa_dua.cli.console import (
    COUNT,
    PATH,
    check_new,
    check_page,
    json_option,
    model_option,
    quoted,
    show,
)
from rasa_dua.errors import DUAError
from rasa_dua.progress import progress, tell

if TYPE_CHECKING:
    from rasa_dua.data.exchanges import Exchange
    from rasa_dua.evaluation.review.findings import Findings
    from rasa_dua.evaluation.review.traffic import Traffic

SHOWN = 10  # rows, in the terminal
_SECONDS = {"h": 3600, "d": 24 * 3600, "w": 7 * 24 * 3600}


def _moment(text: str) -> float:
    from rasa_dua.data.chat_logs import seconds_of

    if ago := re.fullmatch(r"(\d{1,6}) ?([hdw])", text.strip().lower()):
        return time.time() - int(ago[1]) * _SECONDS[ago[2]]
    try:
        return seconds_of(text)
    except ValueError:
        raise click.BadParameter(
            "write it as 2027-03-01, 2027-03-01T09:30, 12h, 7d or 2w"
        ) from None


@click.command()
@click.option("--out", type=PATH, help="A new sheet to write: .csv or .xlsx.")
@click.option("--html", type=PATH, help="A page to write.")
@click.option("--endpoints", type=PATH, default="endpoints.yml", help="Names the tracker store.")
@click.option("--log", "logs", type=PATH, multiple=True, help="A chat log to read instead.")
@click.option("--since", type=_moment, metavar="TIME", help="Such as 2027-03-01, 12h, 7d or 2w.")
@click.option("--limit", type=COUNT, default=100, help="The most rows of each kind.")
@model_option
@json_option
def review(
    out: Path | None,
    html: Path | None,
    endpoints: Path,
    logs: tuple[Path, ...],
    since: float | None,
    limit: int,
    model: Path,
    as_json: bool,
) -> None:
    """List what customers asked and the bot could not answer, as an FAQ sheet to fill in."""
    from rasa_dua.data.review_sheets import check_format, write_review
    from rasa_dua.evaluation.review.bot import ReviewedBot
    from rasa_dua.evaluation.review.findings import Findings
    from rasa_dua.evaluation.review.gaps import gaps_in
    from rasa_dua.evaluation.review.logs import LogReader
    from rasa_dua.evaluation.review.page import write_review_page
    from rasa_dua.evaluation.review.traffic import Traffic

    if out:
        check_format(out)
        check_new(out)  # it may hold edits
    if html:
        check_page(html)
        if out and html.resolve() == out.resolve():
            raise DUAError(f"--out and --html are both '{out}'. Give the page another name.")
    bot = ReviewedBot.open(model)
    reader = LogReader(bot, since)
    logged = (exchanges for log in logs for exchanges in reader.conversations(log))
    traffic = Traffic.of(progress(logged if logs else _stored(endpoints, since), "Reading"), since)
    if not traffic.outcomes:
        source = ", ".join(f"'{log}'" for log in logs) or f"the tracker store of '{endpoints}'"
        remedy = "Check that it is the one in use." if since is None else "Give an earlier --since."
        raise DUAError(f"No customer's message was found in {source}. {remedy}")
    findings = Findings.of(gaps_in(traffic.misses, bot), bot, limit)
    show(_as_dict(traffic, findings), as_json, *_lines(traffic, findings))
    if out and findings.listed:
        check_new(out)  # it may have been made meanwhile
        write_review(out, findings.rows())
        tell(f"Sheet: {out}. Fill in `answer` or `key`, add it to `faq:`, and run `rasa train`.")
    elif out:
        tell(f"There is nothing to review, so '{out}' was not written.")
    if html:
        write_review_page(html, traffic, findings, bot)
        tell(f"Page: {html}")


def _stored(endpoints: Path, since: float | None) -> Iterator[list["Exchange"]]:
    if not endpoints.is_file():
        raise DUAError(
            f"'{endpoints}' does not exist. Give the file that names your tracker store with "
            "--endpoints, or a chat log with --log."
        )
    if find_spec("rasa") is None:
        raise DUAError(
            "A tracker store needs Rasa 3.6, on Python 3.10. A chat log (--log) does not."
        )
    sys.path.insert(1, str(Path.cwd()))  # as `rasa` does, for a store of the project's own
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    logging.captureWarnings(True)  # Rasa's imports give several
    from rasa_dua.components.tracker_stores import stored_conversations

    return stored_conversations(endpoints, since)


def _as_dict(traffic: "Traffic", findings: "Findings") -> dict[str, object]:
    from rasa_dua.data.exchanges import Outcome

    rows = [
        {"kind": gap.kind.value, **row._asdict(), "question": row.question.split("\n")}
        for gap, row in findings.listed
    ]
    return {
        "conversations": traffic.conversations,
        **{outcome.value: traffic.outcomes[outcome] for outcome in Outcome},
        "answers": dict(traffic.answers.most_common()),
        "rows": rows,
        "settled": findings.settled,
        "unlisted": findings.unlisted,
    }


def _lines(traffic: "Traffic", findings: "Findings") -> Iterator[str]:
    from rasa_dua.data.exchanges import Outcome

    total, rows = traffic.outcomes.total(), findings.rows()
    shares = ", ".join(f"{traffic.outcomes[each] / total:.1%} {each.value}" for each in Outcome)
    yield f"Messages: {total:,}. Conversations: {traffic.conversations:,}. {shares}."
    for row in rows[:SHOWN]:
        question = row.question.partition("\n")[0][:80]
        yield f"{row.times:>6}  {quoted(question)}  ({row.why})"
    if len(rows) > SHOWN:
        yield f"Further rows: {len(rows) - SHOWN:,}"
    if findings.settled:
        yield f"Left out, as the model now answers them or knows to refuse: {findings.settled:,}"
    if findings.unlisted:
        yield f"Left out, as they are past --limit: {findings.unlisted:,}"
