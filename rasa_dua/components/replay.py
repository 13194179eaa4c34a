"""Replays test stories through a Rasa model. Each turn comes after the story's own history."""

import asyncio
import sys
import warnings
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from rasa.core.channels import UserMessage
from rasa.core.processor import MessageProcessor
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.loading import load_data_from_files
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.exceptions import RasaException

import rasa_dua.components.patches  # noqa: F401 (it reads a step's item)
from rasa_dua.components.agents import SHOWN_TURNS, answers_in, load_processor, play
from rasa_dua.components.entities import ITEM
from rasa_dua.components.history import history_of, recent_events, story_of
from rasa_dua.components.replies import choices_in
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
from rasa_dua.data.cases import Case
from rasa_dua.dialogue import Choice, Turn
from rasa_dua.errors import DUAError, did_you_mean
from rasa_dua.evaluation.bot import TrainedBot
from rasa_dua.evaluation.results import Outcome, fits
from rasa_dua.progress import progress

_SILENCES = {"action_listen", "action_default_fallback", "action_two_stage_fallback", "default"}


def run_tests(
    bots: Sequence[TrainedBot], cases: Sequence[tuple[Case, list[Choice]]], stories: Sequence[Path]
) -> list[list[Outcome]]:
    """Each bot's outcomes, on the same turns. The first bot must know their keys and items."""
    outcomes = []
    with redirect_stdout(sys.stderr), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # they are about training on the stories
        talks = _read_stories(stories)
        for bot in bots:
            rasa = load_processor(bot)
            outcomes.append(play(rasa, bot, cases))
            with _naming(stories):
                outcomes[-1] += asyncio.run(_replay_all(rasa, bot, bots[0], talks))
            if not outcomes[-1]:
                raise DUAError(
                    f"In {_names(stories)} there is no story with a user's text. Give each user "
                    "step `user: <text>`, and `intent:` unless it is for DUAPolicy."
                )
            if len(outcomes[-1]) != len(outcomes[0]):
                raise DUAError(
                    f"Only one of '{bots[0].path}' and '{bot.path}' has policies, which some of "
                    "the stories test. Compare two models of `rasa train`."
                )
    return outcomes


def _read_stories(files: Sequence[Path]) -> list[tuple[str, list[Event]]]:
    """Read them once for all bots, as Rasa's order depends on how many it has read before."""
    with _naming(files):
        return [*paths(StoryGraph(load_data_from_files([*map(str, files)], None)))]


async def _replay_all(
    rasa: MessageProcessor,
    bot: TrainedBot,
    newest: TrainedBot,
    talks: list[tuple[str, list[Event]]],
) -> list[Outcome]:
    said = said_in(rasa.domain)
    return [
        outcome
        for name, events in progress(talks, "Replaying")
        async for outcome in _replay(rasa, bot, newest, name, events, said)
    ]


@contextmanager
def _naming(files: Sequence[Path]) -> Iterator[None]:
    try:
        yield
    except RasaException as error:
        raise DUAError(f"The stories in {_names(files)} cannot be replayed. {error}") from error


async def _replay(
    rasa: MessageProcessor,
    bot: TrainedBot,
    newest: TrainedBot,
    name: str,
    events: Sequence[Event],
    said: Said,
) -> AsyncIterator[Outcome]:
    """A turn with an intent tests the pipeline. The replies to one without test the policies."""
    tracker = DialogueStateTracker.from_events(name, [], rasa.domain.slots)
    asked, item, tests_policy = "", None, False
    known, catalog = (b.selector.model.catalog if b.selector else None for b in (newest, bot))
    for event in events:
        if isinstance(event, UserUttered):
            tracker.update(ActionExecuted("action_listen"))
            asked, text, item = asked_in(event), event.text, item_asked_in(event, name, known)
            parsed = await rasa.parse_message(UserMessage(text), tracker) if text else {}
            tests_policy = bool(text and not asked and rasa.model_metadata.core_target)
            if tests_policy:
                event = UserUttered(text, parsed["intent"], parsed["entities"], parsed)
            elif text and asked:
                _check_known(asked, name, newest)
                conversation = (*history_of(tracker, SHOWN_TURNS), Turn("user", text))
                wanted = [] if asked in REFUSALS else [Choice(asked, item)]
                answers, options = answers_in(parsed)[:1], choices_in(parsed, "options")
                yield Outcome.of(name, conversation, wanted, answers, options, bot.selector)
                if answers and fits(Choice(asked), answers[0]):  # what the story leaves to the bot
                    asked, item = answers[0].key, item or answers[0].item
        elif isinstance(event, ActionExecuted) and tests_policy:
            yield _next_action(rasa, bot, tracker, event)
        tracker.update(event, rasa.domain)
        if isinstance(event, ActionExecuted) and (turn := reply_in(event, asked, said)).key:
            turn = about(item, turn, catalog)
            metadata = {"utter_action": f"utter_{turn.key}", ITEM: turn.item}
            tracker.update(BotUttered(turn.text, metadata=metadata))


def _names(files: Sequence[Path]) -> str:
    return ", ".join(f"'{file}'" for file in files)


def _check_known(asked: str, story: str, bot: TrainedBot) -> None:
    if "/" in asked and bot.selector and asked not in bot.selector.keys:
        raise DUAError(
            f"The test story '{story}' expects '{asked}', which the model does not have. Correct "
            f"it, or train again.{did_you_mean(asked, bot.selector.keys, 0.8)}"
        )


def _next_action(
    rasa: MessageProcessor, bot: TrainedBot, tracker: DialogueStateTracker, wanted: ActionExecuted
) -> Outcome:
    scores = (rasa.predict_next_with_tracker(tracker) or {})["scores"]
    keys = key_of(wanted), max(scores, key=lambda s: s["score"])["action"].removeprefix("utter_")
    nodes = rasa.model_metadata.predict_schema.nodes.values()
    fallbacks = (node.config.get("core_fallback_action_name") for node in nodes)
    silences = _SILENCES | {name.removeprefix("utter_") for name in fallbacks if name}
    wanted_now, given = ([] if key in silences else [Choice(key)] for key in keys)
    said = bot.policy.said if bot.policy else {}
    conversation = story_of(recent_events(tracker, SHOWN_TURNS), SHOWN_TURNS, said)
    return Outcome.of(tracker.sender_id, conversation, wanted_now, given, [], bot.policy)
