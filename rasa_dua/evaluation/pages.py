"""Self-contained HTML pages. They hold no script, and every value in them is escaped."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from rasa_dua.persistence.files import write_text

_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["percent"] = "{:.1%}".format


def write_page(path: Path, template: str, **values: object) -> None:
    write_text(path, _TEMPLATES.get_template(template).generate(values))
