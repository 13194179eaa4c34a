"""The actions that run in place of Rasa's, to give several answers or to ask back.

Each is one action with one of Rasa's own names, so rules, stories and forms see nothing new.
"""

from dataclasses import replace

from rasa.core.actions.action import (
    Action,
    ActionBotResponse,
    ActionDefaultFallback,
    ActionRetrieveResponse,
)
from rasa.core.channels import OutputChannel
from rasa.core.policies.policy import PolicyPrediction
from rasa.shared.core.constants import ACTION_LISTEN_NAME, ACTION_TWO_STAGE_FALLBACK_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event, FollowupAction, UserUtteranceReverted
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_dua.components.generator import TemplateGenerator
from rasa_dua.components.replies import choices_in, is_partial, payload_of
from rasa_dua.data.bank import FALLBACK_INTENT, REFUSALS
from rasa_dua.data.defaults import (
    DID_YOU_MEAN,
    NO_ANSWER_TO_REST,
    NONE_OF_THESE,
    WHICH_ITEM,
    wording,
)
from rasa_dua.dialogue import Choice


def in_place_of(
    action: Action, prediction: PolicyPrediction, tracker: DialogueStateTracker
) -> Action:
    """The action to run, which is most often the one predicted."""
    if (message := tracker.latest_message) is None:
        return action
    answers, options = (choices_in(message.parse_data, part) for part in ("answers", "options"))
    if isinstance(action, ActionRetrieveResponse) and answers:
        is_theirs = f"utter_{answers[0].key}".startswith(f"{action.name()}/")
        return (
            SayAnswers(action.name(), answers, is_partial(message.parse_data))
            if is_theirs
            else action
        )
    reads_text = prediction.is_end_to_end_prediction or prediction.policy_name == "DUAPolicy"
    if message.intent_name in REFUSALS and tracker.latest_action_name == ACTION_LISTEN_NAME:
        if options and not reads_text:
            return AskBack(options)
        has_declined = message.text == f"/{FALLBACK_INTENT}" and not tracker.active_loop_name
        if has_declined and action.name() == ACTION_TWO_STAGE_FALLBACK_NAME:
            return ActionDefaultFallback()  # it has nothing left to ask about
    return action


class SayAnswers(ActionRetrieveResponse):
    """Says each answer, and then whether a question is left without one."""

    def __init__(self, name: str, answers: list[Choice], is_partial: bool) -> None:
        super().__init__(name)
        self._responses = [(f"utter_{answer.key}", answer.item) for answer in answers]
        self._responses += [(NO_ANSWER_TO_REST, None)] * is_partial

    async def run(
        self,
        channel: OutputChannel,
        nlg: TemplateGenerator,
        tracker: DialogueStateTracker,
        domain: Domain,
    ) -> list[Event]:
        events = []
        for name, item in self._responses:
            response = ActionBotResponse(name)
            events += await response.run(channel, replace(nlg, item=item), tracker, domain)
        return events


class AskBack(ActionDefaultFallback):
    """Offers buttons. Like Rasa's fallback it rewinds the turn, so a story keeps its place."""

    def __init__(self, options: list[Choice]) -> None:
        super().__init__()
        self._options = options

    async def run(
        self,
        channel: OutputChannel,
        nlg: TemplateGenerator,
        tracker: DialogueStateTracker,
        domain: Domain,
    ) -> list[Event]:
        model, options = nlg.model, self._options
        buttons = [{"title": model.title_of(o, options), "payload": payload_of(o)} for o in options]
        title = wording(NONE_OF_THESE, nlg.language)
        none = {"title": title, "payload": f"/{model.bank.fallback.intent}"}
        name = WHICH_ITEM if model.needs_item(options[0]) else DID_YOU_MEAN
        said = await ActionBotResponse(name).run(channel, nlg, tracker, domain)
        for question in said if name == DID_YOU_MEAN else ():
            question.data["buttons"] = buttons + (question.data["buttons"] or [none])
        return [*said, UserUtteranceReverted(), FollowupAction(ACTION_LISTEN_NAME)]
