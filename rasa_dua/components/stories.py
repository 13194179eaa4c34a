"""Reads Rasa's stories as conversations."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, Event, Restarted, UserUttered
from rasa.shared.core.training_data.structures import STORY_START, RuleStep, StoryGraph

from rasa_dua.components.entities import ITEM, item_in
from rasa_dua.data.bank import FALLBACK_INTENT
from rasa_dua.data.catalog import Catalog
from rasa_dua.data.templates import fill_text
from rasa_dua.dialogue import Conversation, Example, Turn, texts_of
from rasa_dua.errors import DUAError, did_you_mean

FOR_THE_POLICY = ""  # the key of a message that opens an end-to-end story
MAX_PATHS = 4  # of the ways to reach a checkpoint; `or` steps multiply them without end
MAX_TURNS = 20

Said = Mapping[str, tuple[str, ...]]  # the texts of each response, by its name without `utter_`


def story_examples(
    graph: StoryGraph, said: Said, catalog: Catalog | None = None
) -> Iterator[Example]:
    """Each user turn with a text and an intent, and each opening of an end-to-end story."""
    for name, events in paths(graph):
        history: Conversation = ()
        asked, item = "", None
        for event in events:
            if isinstance(event, UserUttered):
                asked, item = asked_in(event), item_asked_in(event, name, catalog)
                if event.text and asked:
                    context = history[-MAX_TURNS:]
                    yield Example(event.text, asked, context, True, name, item)
                elif event.text and not history:
                    yield Example(event.text, FOR_THE_POLICY, from_story=True, story=name)
                if event.text:
                    history += (Turn("user", event.text, refused=asked == FALLBACK_INTENT),)
            elif isinstance(event, ActionExecuted):
                turn = about(item, reply_in(event, asked, said), catalog)
                history += (turn,) if turn.key else ()


def end_to_end_stories(graph: StoryGraph, said: Said) -> Iterator[Conversation]:
    """The stories with a user turn that has no intent. Turns that have one lose their text."""
    for _, events in paths(graph):
        turns = []
        for event in events:
            if isinstance(event, UserUttered):
                turns.append(Turn("user", "" if event.intent_name else event.text or ""))
            elif isinstance(event, ActionExecuted) and event.action_name != "action_listen":
                turns.append(reply_in(event, "", said))
        if any(turn.speaker == "user" and turn.text for turn in turns):
            yield tuple(turns)


def key_of(action: ActionExecuted) -> str:
    """A response's name without `utter_`. The key of a `bot:` text is that text."""
    return action.action_text or (action.action_name or "").removeprefix("utter_")


def said_in(domain: Domain) -> Said:
    return {name.removeprefix("utter_"): texts_of(v) for name, v in domain.responses.items()}


def asked_in(message: UserUttered) -> str:
    return message.full_retrieval_intent_name or message.intent_name or ""


def item_asked_in(message: UserUttered, story: str, catalog: Catalog | None) -> str | None:
    """The label of the item that a step gives as an entity."""
    given = message.metadata.get(ITEM) or item_in(message.entities)
    if not (given and catalog):
        return None
    if (item := catalog.item_of(given)) is None:
        raise DUAError(
            f"The story '{story}' gives the item '{given}', which is not one item of the catalog. "
            f"Correct it, or add it there.{did_you_mean(given, catalog.labels, 0.7)}"
        )
    return catalog.labels[item]


def about(label: str | None, reply: Turn, catalog: Catalog | None) -> Turn:
    """A bot's turn with an item's values in it, if it is a template."""
    item = catalog.item_of(label) if catalog and label else None
    text = reply.text if not catalog or item is None else fill_text(reply.text, catalog, item)
    return reply if text == reply.text else replace(reply, text=text, item=label)


def reply_in(action: ActionExecuted, asked: str, said: Said) -> Turn:
    """An action that is not an utterance gives a turn with no text and no key."""
    key = key_of(action)
    if asked.startswith(f"{key}/"):  # utter_faq says the response that faq/x asked for
        key = asked
    if key in said:
        return Turn("bot", next(iter(said[key]), ""), key)
    return Turn("bot", action.action_text or "", action.action_text)


def paths(graph: StoryGraph) -> Iterator[tuple[str, list[Event]]]:
    """The name and the events of each way through the stories. A restart begins a new one."""
    reaching: dict[str, list[list[Event]]] = {STORY_START: [[]]}
    steps = [step for step in graph.ordered_steps() if not isinstance(step, RuleStep)]
    continued = {point.name for step in steps for point in step.start_checkpoints}
    for step in steps:
        starts = [path for point in step.start_checkpoints for path in reaching.get(point.name, [])]
        for start in starts[:MAX_PATHS]:
            path = list(start)
            for event in step.events:
                if isinstance(event, Restarted):
                    yield step.block_name, path
                    path = []
                elif isinstance(event, Event):
                    path.append(event)
            ends = [point.name for point in step.end_checkpoints if point.name in continued]
            for name in ends:
                reaching.setdefault(name, []).append(path)
            if not ends or any(len(reaching[name]) > MAX_PATHS for name in ends):
                yield step.block_name, path
