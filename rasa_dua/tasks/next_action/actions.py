"""Cuts conversations into situations, each with the action that the bot made."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rasa_dua.dialogue import Conversation
from rasa_dua.tasks.next_action.ranker import LISTEN, OTHER

USUALLY = 0.3


@dataclass(frozen=True)
class Action:
    """A history, and what the bot did next."""

    history: Conversation
    label: int  # a reply's index, LISTEN or OTHER
    text: str  # what was said, if anything
    conversation: int
    from_story: bool


def replies_that_go_on(
    stories: Sequence[Conversation], logs: Sequence[Conversation], index: Mapping[str, int]
) -> list[str]:
    """The replies that another follows at once: in any story, or usually in the logs."""

    def followed(conversations: Sequence[Conversation]) -> Counter[str]:
        pairs = (pair for turns in conversations for pair in pairwise(turns))
        return Counter(a.key for a, b in pairs if a.key and a.key in index and b.key in index)

    uses = Counter(turn.key for turns in logs for turn in turns)
    often = {key for key, times in followed(logs).items() if times >= USUALLY * uses[key]}
    return sorted(often | followed(stories).keys())


def actions_of(
    stories: Sequence[Conversation],
    logs: Sequence[Conversation],
    index: Mapping[str, int],
    goes_on: Sequence[str],
    max_history: int,
) -> list[Action]:
    actions = []
    for number, turns in enumerate([*stories, *logs]):
        for end, last in enumerate(turns, 1):
            reply = turns[end] if end < len(turns) and turns[end].speaker == "bot" else None
            if last.speaker == "user" and last.text and reply:
                otherwise = OTHER
            elif last.key in goes_on:
                otherwise = LISTEN
            else:
                continue
            action = index.get(reply.key, otherwise) if reply and reply.key else otherwise
            history = turns[max(end - max_history, 0) : end]
            text = reply.text if reply else ""
            actions.append(Action(history, action, text, number, number < len(stories)))
    return actions
