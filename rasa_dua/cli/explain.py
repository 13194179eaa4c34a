"""`rasa-dua explain`"""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rasa_dua.cli.console import (
    PATH,
    check_page,
    json_option,
    model_option,
    printable,
    quoted,
    show,
    threshold_option,
)
from rasa_dua.progress import tell

if TYPE_CHECKING:
    from rasa_dua.evaluation.explanation import Explanation


@click.command()
@click.argument("messages", nargs=-1, required=True)
@model_option
@threshold_option
@click.option("--html", type=PATH, help="Also write this page, with DUA's heat maps.")
@json_option
def explain(
    messages: tuple[str, ...],
    model: Path,
    threshold: float | None,
    html: Path | None,
    as_json: bool,
) -> None:
    """Show why the bot gives its answer to the last of the user's MESSAGES."""
    from rasa_dua.evaluation.bot import TrainedBot
    from rasa_dua.evaluation.explanation import Explanation
    from rasa_dua.evaluation.pages import write_page

    if html:
        check_page(html)
    exchange = TrainedBot.open(model, threshold).talk(messages)
    explanation = Explanation.of(exchange)
    show(asdict(explanation), as_json, *_lines(explanation))
    if html:
        maps = exchange.inspector.heat_maps(exchange.conversation)
        write_page(html, "explanation.html", it=explanation, maps=maps)
        tell(f"Page: {html}")


def _lines(explanation: "Explanation") -> Iterator[str]:
    from rasa_dua.evaluation.results import named

    yield printable(f"Answer: {explanation.summary} (threshold {explanation.threshold})")
    yield f"\nWhy it {explanation.decision}"
    yield from (printable(f"  {reason}") for reason in explanation.why)
    if explanation.parts:
        yield "\nHow the message was read"
    for part in explanation.parts:
        indent, use = "  " * (part.depth + 1), f", {part.use}" * bool(part.use)
        yield f"{indent}{quoted(part.text)} ({part.form}{use})"
        for choice in part.choices:
            yield printable(
                f"{indent}    {choice.confidence:.3f}  {named(choice.key, choice.item)}"
            )
    if explanation.items:
        yield "\nItems considered"
    for item in explanation.items:
        where = f"{item.named_by}: {quoted(item.named_as)}" if item.named_as else "not named"
        yield printable(f"  {item.confidence:.3f}  {item.label or '(not in the catalog)'}  {where}")
    yield "\nCandidates, with each scorer's share"
    for candidate in explanation.candidates:
        shares = ", ".join(f"{name} {share:.0%}" for name, share in candidate.shares.items())
        yield f"  {candidate.confidence:.3f}  {candidate.key}  {quoted(candidate.text)}"
        yield f"         {shares}"
    if explanation.nearest:
        yield "\nNearest training examples"
        yield from (f"  {e.likeness:.2f}  {quoted(e.text)}  {e.key}" for e in explanation.nearest)
    yield "\nWeight of each turn"
    yield from (
        f"  {round(t.weight, 2) + 0.0:+.2f}  {t.speaker}: {quoted(t.text)}"
        for t in explanation.turns
    )
