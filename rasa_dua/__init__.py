"""A response selector for Rasa that follows the conversation.

The Rasa components load on first use, so the rest of the package works without Rasa.
"""

import importlib
import importlib.util

__version__ = "0.1.0"

_MODULES = {
    "DUAImporter": "importer",
    "DUAPolicy": "policy",
    "DUAResponseSelector": "dua_selector",
    "RelevanceResponseSelector": "relevance_selector",
}
__all__ = ["DUAImporter", "DUAPolicy", "DUAResponseSelector", "RelevanceResponseSelector"]


def __getattr__(name: str) -> type:
    if name not in _MODULES:
        raise AttributeError(f"rasa_dua has no '{name}'. It has {', '.join(__all__)}.")
    if importlib.util.find_spec("rasa") is None:
        raise ImportError(f"{name} needs Rasa 3.6. Install rasa_dua on Python 3.10 to get it.")
    return getattr(importlib.import_module(f"rasa_dua.components.{_MODULES[name]}"), name)
