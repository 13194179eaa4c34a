"""Templates: texts and Rasa responses that have a catalog's column in braces.

In a plain text, such as a question or a sheet's cell, all other braces are text. In a Rasa
response, `{x}` is also a slot, and `{{x}}` is the text "{x}".
"""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any

import numpy as np
from rapidfuzz.distance import OSA

from rasa_dua.data.catalog import BRACES, Catalog, column_key
from rasa_dua.data.responses import as_response_text
from rasa_dua.errors import DUAError

Response = dict[str, Any]

_INTERPOLATED = "text", "image", "custom", "buttons", "attachment", "quick_replies"  # by Rasa
_FIELDS = re.compile(r'\{\{|\}\}|\{([^{}\n"]+)\}')
_LONE_FIELDS = re.compile(r'\{([^{}\n"]+)\}|[{}]')
_FULL_WIDTH = str.maketrans("{}[", "｛｝［")


def columns_in(template: str | Response, catalog: Catalog) -> list[str]:
    """The columns that a plain text or a Rasa response uses. With none it is no template."""
    keys = dict.fromkeys(map(column_key, _fields(template)))
    return [key for key in keys if key in catalog.columns]


def check_braces(
    template: str | Response, catalog: Catalog, source: str, slots: Collection[str] = ()
) -> list[str]:
    """The fields that are neither a column nor a slot. One that nearly is a column is an error."""
    strays = [
        f for f in _fields(template) if column_key(f) not in catalog.columns and f not in slots
    ]
    for field in strays:
        key = column_key(field)
        distance, column = min((OSA.distance(key, column), column) for column in catalog.columns)
        if distance < min(len(key), len(column)) and distance <= 1 + len(column) // 8:
            raise DUAError(
                f"{source}: the catalog has no column {{{field}}}. Did you mean {{{column}}}? "
                "Correct it, or add the column."
            )
    return strays


def can_fill(template: str | Response, catalog: Catalog, item: int) -> bool:
    """Whether the item has a value in each column of the template."""
    return all(catalog.columns[column][item] for column in columns_in(template, catalog))


def items_for(template: str | Response, catalog: Catalog) -> np.ndarray:
    """`can_fill` for every item, as booleans."""
    able = np.ones(len(catalog), bool)
    for column in columns_in(template, catalog):
        able &= np.fromiter(map(bool, catalog.columns[column]), bool)
    return able


def fill_text(text: str, catalog: Catalog, item: int) -> str:
    """Put an item's values into a plain text."""

    def value(field: re.Match[str]) -> str:
        column = catalog.columns.get(column_key(field[1]))
        return column[item] if column else field[0]

    return BRACES.sub(value, text)


def as_response_template(text: str, catalog: Catalog) -> str:
    """Turn a plain text into the text of a Rasa response, with only its columns as fields."""
    first, *rest = BRACES.split(text)
    template = as_response_text(first)
    for field, after in zip(rest[::2], rest[1::2], strict=True):
        key = column_key(field)
        template += f"{{{key}}}" if key in catalog.columns else as_response_text(f"{{{field}}}")
        template += as_response_text(after)
    return template


def fill_response(response: Response, catalog: Catalog, item: int) -> Response:
    """A copy of a response with an item's values in it, ready for Rasa to fill in the slots."""
    values = {key: column[item] for key, column in catalog.columns.items()}

    def fill(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: fill(value) for key, value in part.items()}
        if isinstance(part, list):
            return [fill(value) for value in part]
        return _fill_field_by_field(part, values) if isinstance(part, str) else part

    return {key: fill(part) if key in _INTERPOLATED else part for key, part in response.items()}


def _fill_field_by_field(text: str, values: dict[str, str]) -> str:
    """Fill one string of a response, and escape all in it that is not a slot."""
    pattern = _syntax(text)
    has_slot = any(field and column_key(field) not in values for field in pattern.findall(text))
    is_payload = re.match(r'/[\w/@.-]+\{+\s*"', text)

    def replace(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0][0] * 2
        value = values.get(column_key(match[1]))
        if value is None:
            return match[0]
        if is_payload:
            value = json.dumps(value, ensure_ascii=False)[1:-1]
        if has_slot and re.search(r"[{}]|0\[", value):
            return value.translate(_FULL_WIDTH)  # beside these, Rasa would fill no slot
        return as_response_text(value)

    return pattern.sub(replace, text)


def _syntax(text: str) -> re.Pattern[str]:
    """A text with a lone brace, such as `/buy{"item": "{name}"}`, has not doubled any."""
    return _LONE_FIELDS if re.search("[{}]", _FIELDS.sub("", text)) else _FIELDS


def _fields(template: str | Response) -> list[str]:
    if isinstance(template, str):
        return BRACES.findall(template)
    texts = _strings([template.get(key) for key in _INTERPOLATED])
    return [field for text in texts for field in _syntax(text).findall(text) if field]


def _strings(part: Any) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict | list):
        for value in part.values() if isinstance(part, dict) else part:
            yield from _strings(value)
