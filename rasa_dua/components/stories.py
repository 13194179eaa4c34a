"""Reads Rasa's stories as examples with context."""

from collections.abc import Iterator, Mapping

from rasa.shared.core.events import ActionExecuted, Event, Restarted, UserUttered
from rasa.shared.core.training_data.structures import STORY_START, RuleStep, StoryGraph

from rasa_dua.dialogue import Conversation, Example, Turn

FALLBACK_INTENT = "nlu_fallback"
MAX_PATHS = 4  # of the ways to reach a checkpoint; `or` steps multiply them without end
MAX_TURNS = 20


def story_examples(
    graph: StoryGraph, responses: Mapping[str, tuple[str, ...]]
) -> Iterator[Example]:
    """Each user turn that has a text and an intent, with the turns before it.

    `responses` has the texts of each response, by its name without `utter_`.
    """
    paths: dict[str, list[tuple[Conversation, str]]] = {STORY_START: [((), "")]}
    for step in graph.ordered_steps():
        if isinstance(step, RuleStep):
            continue
        starts = [path for point in step.start_checkpoints for path in paths.get(point.name, [])]
        for history, asked in starts[:MAX_PATHS]:
            for event in step.events:
                if isinstance(event, UserUttered):
                    asked = event.full_retrieval_intent_name or event.intent_name or ""
                    if event.text and asked:
                        yield Example(event.text, asked, history, from_story=True)
                if isinstance(event, Restarted):
                    history = ()
                elif turn := _turn(event, asked, responses):
                    history = (*history, turn)[-MAX_TURNS:]
            for point in step.end_checkpoints:
                paths.setdefault(point.name, []).append((history, asked))


def _turn(event: Event, asked: str, responses: Mapping[str, tuple[str, ...]]) -> Turn | None:
    if isinstance(event, UserUttered) and event.text:
        return Turn("user", event.text, refused=asked == FALLBACK_INTENT)
    if not isinstance(event, ActionExecuted):
        return None
    if event.action_text:
        return Turn("bot", event.action_text)
    key = (event.action_name or "").removeprefix("utter_")
    if asked.startswith(f"{key}/"):  # utter_faq says the response that faq/x asked for
        key = asked
    return Turn("bot", next(iter(responses[key]), ""), key) if key in responses else None
