"""Keeps work on small matrices, such as a reply, on one core.

More threads gain nothing there. They would spin between calls, on
the cores that the next library or the next Sanic worker needs.
"""

import sys
from contextlib import AbstractContextManager
from functools import cache

from threadpoolctl import ThreadpoolController


def one_thread() -> AbstractContextManager[object]:
    return _pools("torch" in sys.modules).limit(limits=1)


@cache
def _pools(has_torch: bool) -> ThreadpoolController:
    """Finding them is slow, and torch brings one more."""
    return ThreadpoolController()
