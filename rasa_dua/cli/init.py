"""`rasa-dua init`"""

import re
from pathlib import Path

import click

from rasa_dua.cli.console import PATH, json_option, show
from rasa_dua.errors import DUAError
from rasa_dua.progress import tell


@click.command()
@click.argument("faq", type=PATH, nargs=-1, required=True)
@click.option("--catalog", type=PATH, multiple=True, help="A table of products. May be repeated.")
@click.option("--language", help="A code such as en or zh. That of the sheets if left out.")
@json_option
def init(
    faq: tuple[Path, ...], catalog: tuple[Path, ...], language: str | None, as_json: bool
) -> None:
    """Start a Rasa project in this folder, around the FAQ sheets."""
    from rasa_dua.data.catalog import read_catalog
    from rasa_dua.data.faq import read_faq
    from rasa_dua.data.projects import new_project
    from rasa_dua.data.templates import check_braces
    from rasa_dua.language import language_of_texts
    from rasa_dua.persistence.files import write_text

    if language and not re.fullmatch(r"[a-z]{2,3}([-_]\w+)?", language):
        raise DUAError(f"--language is '{language}'. Give a code in lower case, such as en or zh.")
    entries = read_faq(faq, report=tell).values()
    sources = {text: source for entry in entries for text, source in entry.sources.items()}
    if catalog:
        items = read_catalog(catalog, (text for entry in entries for text in entry.questions))
        for text, source in sources.items():
            check_braces(text, items, source)
    elif templates := [source for text, source in sources.items() if "{name}" in text]:
        tell(f"{templates[0]} has {{name}}, which stays as it is unless you give --catalog.")
    language = language or language_of_texts([*sources])
    files = new_project(Path.cwd().name or "bot", language, faq, catalog)
    for path in (path for path in map(Path, files) if path.exists() or path.is_symlink()):
        raise DUAError(
            f"Nothing was written, as '{path}' exists. Run this in a folder with no project, or "
            "add the sheets to config.yml under `importers:`."
        )
    for name, text in files.items():
        write_text(Path(name), [text])
    show(
        {"files": [*files], "language": language, "answers": len(entries)},
        as_json,
        f"Wrote {' and '.join(files)}, with `language: {language}`.",
        "Now run `rasa train`, then `rasa shell -i 127.0.0.1`.",
    )
