"""Replays test stories through a Rasa model. Each turn comes after the story's own history."""

import asyncio
import logging
import sys
import warnings
from collections.abc import AsyncIterator, Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels import UserMessage
from rasa.core.processor import MessageProcessor
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.loading import load_data_from_resource
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.exceptions import RasaException
from rasa.utils.log_utils import configure_structlog

import rasa_dua.components.patches  # noqa: F401 (it reads a step's item)
from rasa_dua.components.entities import ITEM, item_in
from rasa_dua.components.history import history_of, recent_events, story_of
from rasa_dua.components.stories import (
    Said,
    about,
    asked_in,
    item_asked_in,
    key_of,
    paths,
    reply_in,
    said_in,
)
from rasa_dua.data.bank import REFUSALS
from rasa_dua.dialogue import Turn
from rasa_dua.errors import DUAError, did_you_mean
from rasa_dua.evaluation.bot import TrainedBot
from rasa_dua.evaluation.results import Outcome
from rasa_dua.progress import progress

SHOWN_TURNS = 40
_SILENCES = {"action_listen", "action_default_fallback", "action_two_stage_fallback", "default"}


def replay(bot: TrainedBot, stories: Path) -> list[Outcome]:
    configure_structlog(logging.ERROR)
    try:
        with redirect_stdout(sys.stderr), warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about training on the stories
            graph = StoryGraph(load_data_from_resource(str(stories), None))
            outcomes = asyncio.run(_replay_all(Agent.load(bot.path).processor, bot, graph))
    except RasaException as error:
        raise DUAError(f"The stories in '{stories}' cannot be replayed. {error}") from error
    if not outcomes:
        raise DUAError(
            f"'{stories}' has no story with a user's text. Give each user step `user: <text>`, "
            "and `intent:` unless it is for DUAPolicy."
        )
    return outcomes


async def _replay_all(rasa: MessageProcessor, bot: TrainedBot, graph: StoryGraph) -> list[Outcome]:
    said = said_in(rasa.domain)
    return [
        outcome
        for name, events in progress([*paths(graph)], "Replaying")
        async for outcome in _replay(rasa, bot, name, events, said)
    ]


async def _replay(
    rasa: MessageProcessor, bot: TrainedBot, name: str, events: Sequence[Event], said: Said
) -> AsyncIterator[Outcome]:
    """A turn with an intent tests the pipeline. The replies to one without test the policies."""
    tracker = DialogueStateTracker.from_events(name, [], rasa.domain.slots)
    asked, item, tests_policy = "", None, False
    catalog = bot.selector.model.catalog if bot.selector else None
    for event in events:
        if isinstance(event, UserUttered):
            tracker.update(ActionExecuted("action_listen"))
            asked, text, item = asked_in(event), event.text, item_asked_in(event, name, catalog)
            parsed = await rasa.parse_message(UserMessage(text), tracker) if text else {}
            tests_policy = bool(text and not asked and rasa.model_metadata.core_target)
            if tests_policy:
                event = UserUttered(text, parsed["intent"], parsed["entities"], parsed)
            elif text and asked:
                _check_known(asked, name, bot)
                conversation = (*history_of(tracker, SHOWN_TURNS), Turn("user", text))
                given = _key_in(parsed)
                if given and given.partition("/")[0] == asked:  # the story accepts any response
                    asked = given
                expected = None if asked in REFUSALS else asked
                outcome = Outcome.of(name, conversation, expected, given, bot.selector)
                yield replace(outcome, expected_item=item, given_item=item_in(parsed["entities"]))
                if not item and given == expected:  # the story leaves the item to the bot
                    item = item_in(parsed["entities"])
        elif isinstance(event, ActionExecuted) and tests_policy:
            yield _next_action(rasa, bot, tracker, event)
        tracker.update(event, rasa.domain)
        if isinstance(event, ActionExecuted) and (turn := reply_in(event, asked, said)).key:
            turn = about(item, turn, catalog)
            metadata = {"utter_action": f"utter_{turn.key}", ITEM: turn.item}
            tracker.update(BotUttered(turn.text, metadata=metadata))


def _check_known(asked: str, story: str, bot: TrainedBot) -> None:
    if "/" in asked and bot.selector and asked not in bot.selector.keys:
        raise DUAError(
            f"The test story '{story}' expects '{asked}', which the model does not have. Correct "
            f"it, or train again.{did_you_mean(asked, bot.selector.keys, 0.8)}"
        )


def _key_in(parsed: dict[str, Any]) -> str | None:
    intent, selections = parsed["intent"]["name"], parsed.get("response_selector", {})
    if intent in selections.get("all_retrieval_intents", ()):
        response = (selections.get(intent) or selections.get("default") or {}).get("response", {})
        key = response.get("intent_response_key")
        return key if response.get("utter_action") == f"utter_{key}" else None
    return None if intent in REFUSALS else intent


def _next_action(
    rasa: MessageProcessor, bot: TrainedBot, tracker: DialogueStateTracker, wanted: ActionExecuted
) -> Outcome:
    scores = (rasa.predict_next_with_tracker(tracker) or {})["scores"]
    keys = key_of(wanted), max(scores, key=lambda s: s["score"])["action"].removeprefix("utter_")
    nodes = rasa.model_metadata.predict_schema.nodes.values()
    fallbacks = (node.config.get("core_fallback_action_name") for node in nodes)
    silences = _SILENCES | {name.removeprefix("utter_") for name in fallbacks if name}
    expected, given = (None if key in silences else key for key in keys)
    said = bot.policy.said if bot.policy else {}
    conversation = story_of(recent_events(tracker, SHOWN_TURNS), SHOWN_TURNS, said)
    return Outcome.of(tracker.sender_id, conversation, expected, given, bot.policy)
