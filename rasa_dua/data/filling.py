"""Fills the variations of a Rasa response for one item."""

from collections.abc import Collection, Mapping
from typing import Any

from rasa_dua.data.catalog import Catalog
from rasa_dua.data.templates import Response, can_fill, columns_in, fill_response


def is_template(variations: list[Response], catalog: Catalog | None) -> bool:
    return any(columns_in(variation, catalog) for variation in variations) if catalog else False


def row_of(
    catalog: Catalog,
    label: str | None,
    changes: Mapping[str, Any] | None = None,
    without: Collection[str] = (),
) -> Catalog:
    """A catalog of that item alone. One that it lacks has a blank in every column."""
    item = catalog.item_of(label) if label else None
    cells = {key: "" if item is None else column[item] for key, column in catalog.columns.items()}
    cells |= {
        k: str(value) for k, value in (changes or {}).items() if k in cells and value is not None
    }
    columns = {key: [cell] for key, cell in cells.items() if key not in without}
    return Catalog(columns, [], ["" if item is None else catalog.labels[item]])


def filled(variations: list[Response], row: Catalog) -> list[Response]:
    """The variations that need none of the row's blank cells, with its values in them."""
    return [fill_response(each, row, 0) for each in variations if can_fill(each, row, 0)]
