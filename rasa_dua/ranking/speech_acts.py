"""Tells by its form what a normalised clause does: whether it asks, or only names or chats."""

import re
from enum import IntEnum

from rasa_dua.text import MASK, runs

# What a bot says to these is small talk, which is no answer to a question beside it.
SMALL_TALK = (
    *("hello", "good morning", "how are you", "thanks", "goodbye", "ok", "great", "yes", "no"),
    *("你好", "在吗", "谢谢", "再见", "好的", "是的", "不用了"),
)

_ASKS = re.compile(
    r"\?$|[吗呢么]\W*$|多少|多久|什么|怎么|怎样|如何|是否|请问|[哪几啥]|([^\x00-~])[不没]\1"
    r"|^(?:(?:and|also|but|so|please|then) )*(?:wh(?:at|ere|en|ich|o|y|ether)s?|how|if (?:it|they)"
    r"|is|are|was|do(?! not)|does|did|can(?!')|could|will|would|may)\b"
    r"|\b(?:(?:tell|give|send|get) me|(?:to|me) know|wonder(?:ing)?)\b"
)
_REQUESTS = re.compile(
    r"^and\b|\b(?:also|please|i(?:'d| would) like|i(?:'ll| will)? (?:need|want))\b"
    r"|我[还也]?[想要]|帮我|请|另外|顺便"
)
_STATES = re.compile(  # an English clause with no subject and no auxiliary is a command
    r"^(?:\w+ )?(?:i|we|you|he|she|it|they|there)\b|^(?:my|our|the|an?|this|that|not?)\b"
    r"|\b(?:am|is|are|was|were|has|had|does|did)\b|n't|[^\x00-~]"
)
_PREAMBLE = re.compile(
    r"(?:\W|\b(?:and|so|hi|hello|hey|please|can|could|would|may|you|i|me|help|ask|tell|a|quick"
    r"|questions?|something|anyone|there|how are|is|it|that|ok|okay|right|really|what|why)\b"
    r"|你好|您好|在吗|在不在|请问|有人吗|[可以能帮我问一下个题吗好行是真的])*"
)
_AROUND_A_NAME = re.compile(
    rf"{MASK}|\b(?:and|or|also|too|(?:what|how) about|is|are|do|does|for|of|the|an?|your|please)\b"
    r"|还有|请问|[那么和跟呢的]"
)
_PRONOUN = re.compile(r"\b(?:its?|they|them|their|this|that|these|those)\b|[它他这]|那[个里儿款]")


class Act(IntEnum):
    """How far a clause calls for an answer."""

    REMARK = 0  # "I ordered it last week"
    REQUEST = 1  # "I need a refund"; to leave it unanswered is no omission
    QUESTION = 2


def act_of(clause: str, before: str = "") -> Act:
    """`before` is the text that leads up to it, which may end in "also"."""
    if is_question(clause):
        return Act.QUESTION
    is_added = before.rstrip(" ,").endswith(("also", " and", "另外", "还有"))
    is_request = is_added or _REQUESTS.search(clause) or not _STATES.search(clause)
    return Act.REQUEST if is_request else Act.REMARK


def is_question(clause: str) -> bool:
    """Whether it asks for something. "Can you help me?" only leads up to that."""
    return bool(_ASKS.search(clause)) and not _PREAMBLE.fullmatch(clause)


def is_only_a_name(clause: str) -> bool:
    """Whether a masked clause names an item and says nothing of it: "and the walnuts?"."""
    return MASK in clause and not runs(_AROUND_A_NAME.sub(" ", clause))


def refers_back(clause: str) -> bool:
    return _PRONOUN.search(clause) is not None
