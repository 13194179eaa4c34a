"""Loads a Rasa model to be tested, and plays a sheet's cases to it as a user would."""

import asyncio
import logging
import uuid
from collections.abc import Sequence
from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels import CollectingOutputChannel, UserMessage
from rasa.core.processor import MessageProcessor
from rasa.shared.core.events import ActionExecutionRejected, UserUttered
from rasa.shared.exceptions import RasaException
from rasa.utils.log_utils import configure_structlog

from rasa_dua.components.entities import item_in
from rasa_dua.components.history import history_of
from rasa_dua.components.replies import choices_in, just_offered
from rasa_dua.data.bank import REFUSALS
from rasa_dua.data.cases import Case
from rasa_dua.dialogue import Choice, Turn
from rasa_dua.errors import DUAError
from rasa_dua.evaluation.bot import TrainedBot
from rasa_dua.evaluation.results import Outcome
from rasa_dua.progress import progress

SHOWN_TURNS = 40


def load_processor(bot: TrainedBot) -> MessageProcessor:
    """It has no endpoints, so it keeps conversations in memory and can run no custom action."""
    configure_structlog(logging.ERROR)
    try:
        processor = Agent.load(bot.path).processor
    except RasaException as error:
        raise DUAError(f"Rasa cannot load '{bot.path}'. {error}") from error
    for node in processor.graph_runner._instantiated_nodes.values():
        is_selector = hasattr(node._component, "reads_project")
        is_tried = bot.threshold is not None and is_selector == bool(bot.selector)
        if is_tried and hasattr(node._component, "set_threshold"):
            node._component.set_threshold(bot.threshold)
    return processor


def play(
    rasa: MessageProcessor, bot: TrainedBot, cases: Sequence[tuple[Case, list[Choice]]]
) -> list[Outcome]:
    """Each case, with the answers that it expects, is a conversation of its own."""

    async def play_all() -> list[Outcome]:
        return [await _play(rasa, bot, *case) for case in progress(cases, "Asking")]

    logger = logging.getLogger("rasa.core.processor")
    logger.disabled = True  # it logs each custom action as an error
    try:
        return asyncio.run(play_all())
    finally:
        logger.disabled = False


def answers_in(parsed: dict[str, Any]) -> list[Choice]:
    """What a parsed message gets, whichever component decided it."""
    key, listed = _key_in(parsed), choices_in(parsed, "answers")
    if listed and listed[0].key == key:
        return listed
    return [Choice(key, item_in(parsed["entities"]))] if key else []


async def _play(
    rasa: MessageProcessor, bot: TrainedBot, case: Case, expected: list[Choice]
) -> Outcome:
    sender = uuid.uuid4().hex
    for text in (*case.earlier, case.message):
        before = await rasa.get_tracker(sender)
        await rasa.handle_message(UserMessage(text, CollectingOutputChannel(), sender))
    after = await rasa.get_tracker(sender)
    events = list(after.events)[len(before.events) :]
    [parsed, *_] = (event.parse_data for event in events if isinstance(event, UserUttered))
    in_form = before.active_loop_name in rasa.domain.form_names
    fills_slot = in_form and not any(isinstance(e, ActionExecutionRejected) for e in events)
    answers = [] if fills_slot else answers_in(parsed)
    conversation = (*history_of(before, SHOWN_TURNS), Turn("user", case.message))
    options = just_offered(after)
    return Outcome.of(case.source, conversation, expected, answers, options, bot.selector)


def _key_in(parsed: dict[str, Any]) -> str | None:
    intent, selections = parsed["intent"]["name"], parsed.get("response_selector", {})
    if intent in selections.get("all_retrieval_intents", ()):
        response = (selections.get(intent) or selections.get("default") or {}).get("response", {})
        key = response.get("intent_response_key")
        return key if response.get("utter_action") == f"utter_{key}" else None
    return None if intent in REFUSALS else intent
