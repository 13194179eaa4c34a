"""The review as one HTML page."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from itertools import count
from pathlib import Path

from rasa_dua.data.exchanges import Outcome
from rasa_dua.evaluation.pages import write_page
from rasa_dua.evaluation.review.bot import ReviewedBot
from rasa_dua.evaluation.review.findings import Findings
from rasa_dua.evaluation.review.phrases import phrases_in
from rasa_dua.evaluation.review.traffic import Traffic

TOP, MAX_BARS, MAX_LEVELS = 10, 62, 5  # rows of a table; bars and grid lines of the chart

Periods = Mapping[date, Counter[Outcome]]


def write_review_page(path: Path, traffic: Traffic, findings: Findings, bot: ReviewedBot) -> None:
    step, periods = _periods(traffic.days) if traffic.days else (1, {})
    levels = _levels(max((outcomes.total() for outcomes in periods.values()), default=1))
    chart = {"step": step, "periods": periods, "levels": levels, "outcomes": list(Outcome)}
    say = phrases_in(bot.language)
    write_page(
        path, "review.html", traffic=traffic, findings=findings, bot=bot, say=say, top=TOP, **chart
    )


def _periods(days: Periods) -> tuple[int, Periods]:
    """The days in a bar, which are 1 or whole weeks, and each bar's outcomes by its first day."""
    first = min(days)
    span = (max(days) - first).days + 1
    step = 1 if span <= MAX_BARS else 7 * -(-span // (7 * MAX_BARS))
    periods = {first + timedelta(day): Counter[Outcome]() for day in range(0, span, step)}
    for day, outcomes in days.items():
        periods[day - timedelta((day - first).days % step)].update(outcomes)
    return step, periods


def _levels(peak: int) -> range:
    """Round numbers from 0 to the peak or just above it."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * MAX_LEVELS >= peak)
    return range(0, peak + step, step)
