"""Generates the responses that Rasa cannot: templates, and our default wordings."""

from dataclasses import dataclass
from typing import Any

from rasa.core.nlg import NaturalLanguageGenerator, TemplatedNaturalLanguageGenerator
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_dua.components.entities import ITEM, as_label, item_in
from rasa_dua.components.history import history_of, latest_item
from rasa_dua.data.bank import Responses
from rasa_dua.data.defaults import DID_YOU_MEAN, NO_ANSWER_TO_REST, WHICH_ITEM, wording
from rasa_dua.data.filling import filled, is_template, row_of
from rasa_dua.ranking.options import Options
from rasa_dua.tasks.faq.model import SelectorModel


@dataclass(frozen=True)
class TemplateGenerator(NaturalLanguageGenerator):
    """Stands in front of the bot's own generator, which gets all other responses."""

    own: NaturalLanguageGenerator
    responses: Responses  # the domain's
    model: SelectorModel
    language: str | None
    item: str | None = None  # the one to speak of, if an action does not name it

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: str, **kwargs: Any
    ) -> dict[str, Any] | None:
        variations, catalog = self.responses.get(utter_action, []), self.model.catalog
        if not variations and utter_action in (DID_YOU_MEAN, WHICH_ITEM, NO_ANSWER_TO_REST):
            return {"text": wording(utter_action, self.language)}
        if catalog and is_template(variations, catalog):
            is_answer = "/" in utter_action  # in other responses, a slot comes before a column
            item = as_label(kwargs.get(ITEM)) or self.item or _item_in_hand(tracker, is_answer)
            row = row_of(catalog, item, kwargs, without=() if is_answer else tracker.slots)
            if is_template(variations, row):
                rasas = TemplatedNaturalLanguageGenerator({utter_action: filled(variations, row)})
                if message := await rasas.generate(utter_action, tracker, output_channel, **kwargs):
                    return message | {ITEM: row.labels[0] or None}
                utter_action = self.model.bank.fallback.utter_action
        return await self.own.generate(utter_action, tracker, output_channel, **kwargs)


def _item_in_hand(tracker: DialogueStateTracker, is_answer: bool) -> str | None:
    """An answer is about the message's item. Another response may go on with an earlier one."""
    earlier = None if is_answer else latest_item(history_of(tracker, Options.max_history))
    return earlier or item_in(tracker.latest_message.entities if tracker.latest_message else ())
