"""Gets a model's reply to a Rasa message, within what the conversation allows."""

from rasa.shared.core.constants import ACTION_TWO_STAGE_FALLBACK_NAME
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_dua.components.entities import item_in, write_items
from rasa_dua.components.history import EVALUATION, history_of, latest_item
from rasa_dua.components.output import Role
from rasa_dua.components.payloads import chosen_answer
from rasa_dua.components.replies import just_offered
from rasa_dua.data.filling import filled, is_template, row_of
from rasa_dua.data.templates import fill_text
from rasa_dua.dialogue import Choice, Reply, Turn
from rasa_dua.tasks.faq.model import SelectorModel
from rasa_dua.tasks.faq.serving import certain_reply, reply_to_choice, served_reply


class Responder:
    def __init__(
        self, model: SelectorModel, role: Role, tracker: DialogueStateTracker | None, turns: int
    ) -> None:
        self._model, self._role, self._tracker = model, role, tracker
        self._history = history_of(tracker, turns)
        self._loop = tracker.active_loop_name if tracker else None
        self.in_form = self._loop not in (None, ACTION_TWO_STAGE_FALLBACK_NAME)

    def chosen(self, message: Message, has_domain: bool) -> Reply | None:
        """The reply to a button's payload, or to a typed choice among the options just offered."""
        model = self._model
        if key := chosen_answer(message, model.bank, self._tracker, has_domain):
            return certain_reply(model, key, self._pressed(key, item_in(message.get("entities"))))
        return reply_to_choice(model, message.get("text") or "", just_offered(self._tracker))

    def reply(self, message: Message) -> Reply:
        model, role, history = self._model, self._role, self._history
        text = message.get("text") or ""
        if model.catalog and self._tracker and self._tracker.sender_id == EVALUATION:
            text = fill_text(text, model.catalog, 0)
        if model.catalog and (item := item_in(message.get("entities"), ours_too=False)):
            history += (Turn("user", "", item=item),)
        if role.only_ranks:
            return model.reply(text, history, 0, False)
        return served_reply(model, text, history, role.threshold, in_loop=bool(self._loop))

    def fill_form(self, message: Message) -> None:
        """To a form's question, a name alone gives the item."""
        catalog = self._model.catalog
        if catalog and self.in_form:
            write_items(message, row_of(catalog, message.get("text")).labels)

    def _pressed(self, key: str, item: str | None) -> Choice | None:
        """None for a template that cannot be filled."""
        catalog, variations = self._model.catalog, self._model.bank.responses.get(key, [])
        if not (catalog and is_template(variations, catalog)):
            return Choice(key)
        row = row_of(catalog, item or self._item_in_hand())
        return Choice(key, row.labels[0]) if filled(variations, row) else None

    def _item_in_hand(self) -> str | None:
        """The latest or, for two-stage fallback's Yes, that of the answer just held back."""
        if not (self._history and self._history[-1].refused):
            return latest_item(self._history)
        held_back = self._model.reply(self._history[-1].text, self._history[:-1], 0, False)
        return next((answer.item for answer in held_back.answers), None)
