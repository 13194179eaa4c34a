"""`rasa-dua test` with no cases"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from rasa_dua.cli.console import printable, quoted, show
from rasa_dua.errors import DUAError
from rasa_dua.progress import tell

if TYPE_CHECKING:
    from rasa_dua.evaluation.findings import Finding


def report_on_bank(config: Path, data: Path, html: Path, as_json: bool) -> list["Finding"]:
    from rasa_dua.data.projects import ProjectFiles
    from rasa_dua.evaluation.findings import check_bank
    from rasa_dua.evaluation.pages import write_page

    if not config.exists():
        raise DUAError(
            f"There are no cases to run, and no '{config}' with a bank to check. "
            "Run this in the bot's folder, or give the cases or --config."
        )
    project = ProjectFiles.read(config, data)
    findings = check_bank(project)
    sizes = {
        "answers": len({question.key for question in project.questions}),
        "questions": len(project.questions),
        "items": len(project.item_sources),
    }
    summary = f"Findings: {len(findings)}, in " + ", ".join(f"{n:,} {k}" for k, n in sizes.items())
    listed = [{"problem": f.problem, "places": [p._asdict() for p in f.places]} for f in findings]
    show(sizes | {"findings": listed}, as_json, *_lines(findings), summary)
    write_page(html, "bank.html", findings=findings, summary=summary)
    tell(f"Report: {html}")
    return findings


def _lines(findings: list["Finding"]) -> Iterator[str]:
    for finding in findings:
        yield f"{finding.problem}:"
        yield from (printable(f"  {p.source}: {quoted(p.text)} ({p.key})") for p in finding.places)
        yield f"  {finding.remedy}\n"
