"""The part of a reply that one turn of a Rasa bot can say."""

from dataclasses import replace

from rasa_dua.data.defaults import SMALL_TALK
from rasa_dua.dialogue import Reply


def sayable(reply: Reply) -> Reply:
    """A message has one intent, so responses come before an ordinary intent that it also asks for.

    The built-in small talk is not worth a button.
    """
    answers = [answer for answer in reply.answers if "/" in answer.key] or reply.answers[:1]
    options = [option for option in reply.options if not option.key.startswith(f"{SMALL_TALK}/")]
    return replace(reply, answers=answers, options=options)
