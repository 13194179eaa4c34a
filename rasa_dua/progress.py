"""Progress bars, shown only once a job has proved slow."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")

QUIET_SECONDS = 1.0


def tell(line: str) -> None:
    tqdm.write(line, sys.stderr)


def progress(items: Iterable[T], title: str, total: int | None = None) -> Iterable[T]:
    return tqdm(items, desc=title, total=total, delay=QUIET_SECONDS, leave=False)
