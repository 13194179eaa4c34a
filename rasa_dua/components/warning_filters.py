"""Silences Rasa's warnings about things that are right. Each filter names what it is about."""

import re
import warnings
from collections.abc import Iterable

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import UserUttered
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_dua.components.action_set import asked_by_forms


def about_the_selector() -> None:
    """Rasa looks for its own selector's exact class."""
    _silence("You have defined training data with examples for training a response selector")


def about_full_intents() -> None:
    _silence(r"(?s).*is a full retrieval intent")


def about_retrieval_intents(data: TrainingData) -> None:
    """Rasa adds these to the domain, and then finds them there twice."""
    names = _any_of(data.retrieval_intents)
    _silence(
        "The following duplicated intents have been found across multiple domain files: "
        rf"{names}(, {names})*\s*$"
    )


def about_forms(domain: Domain) -> None:
    """A form asks its questions with no story."""
    _silence(f"The utterance 'utter_{_any_of(asked_by_forms(domain))}' is not used in any story")


def about_replies(graph: StoryGraph) -> None:
    """In the middle of a story, "yes" rightly has several intents."""
    later = []
    for step in graph.story_steps:
        later += [event.text for event in step.events if isinstance(event, UserUttered)][1:]
    _silence(f"The example '{_any_of(filter(None, later))}' was found labeled with multiple")


def _any_of(texts: Iterable[str]) -> str:
    return f"({'|'.join(map(re.escape, sorted(set(texts)))) or '(?!)'})"


def _silence(pattern: str) -> None:
    warnings.filterwarnings("ignore", pattern, UserWarning)
