"""The reply that a bot gives to a typed message. The served selector and `explain` both ask."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rasa_dua.data.defaults import declines
from rasa_dua.data.sayable import sayable
from rasa_dua.dialogue import Choice, Conversation, Ranking, Reply
from rasa_dua.tasks.faq.model import SelectorModel


def served_reply(
    model: SelectorModel, text: str, history: Conversation, threshold: float, in_loop: bool = False
) -> Reply:
    """The model's reply, within what the project and the conversation allow."""
    reply = model.reply(text, history, threshold, model.bank.converses)
    must_guess = model.bank.fallback.intent is None and not reply.answers
    if model.bank.converses and (must_guess or (reply.options and in_loop)):
        return model.reply(text, history, threshold, False)  # a loop asks its own question
    return sayable(reply)


def reply_to_choice(model: SelectorModel, text: str, options: Sequence[Choice]) -> Reply | None:
    """The reply to a message that picks one of the options just offered, or turns them down."""
    if options and (choice := model.chosen(text, options)):
        return certain_reply(model, choice.key, choice)
    return certain_reply(model, None, None) if options and declines(text) else None


def certain_reply(model: SelectorModel, key: str | None, choice: Choice | None) -> Reply:
    """The reply to a user who has picked `key`. With no `choice`, it cannot be given."""
    ranking = Ranking(np.array([key == other for other in model.bank.keys], float))
    return Reply(ranking, [replace(choice, confidence=1.0)] if choice else [])
