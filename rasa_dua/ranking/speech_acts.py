"""Tells by its form what a normalised clause does: whether it asks, chats or sets a thing aside."""

import re
from enum import IntEnum

from rasa_dua.text import MASK, runs

WH_WORD = "(?:wh(?:at|ere|en|ich|o|y|ether)s?|how)"

# What a bot says to these is small talk, which is no answer to a question beside it.
SMALL_TALK = (
    *("hello", "good morning", "how are you", "thanks", "goodbye", "ok", "great", "yes", "no"),
    *("你好", "在吗", "谢谢", "再见", "好的", "是的", "不用了"),
)

_ASKS = re.compile(
    r"\?$|[吗呢么]\W*$|多少|多久|什么|怎么|怎样|如何|是否|请问|[哪几啥]|([^\x00-~])[不没]\1"
    rf"|^(?:(?:and|also|but|so|please|then) )*(?:{WH_WORD}|if (?:it|they)"
    r"|is|are|was|has|have (?:i|you)|should|do(?! not)|does|did|can(?!')|could|will|would|may)\b"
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
_FILLER = re.compile(
    r"(?:\W|\b(?:and|also|so|oh|well|hi|hiya|hello|hey|good|morning|afternoon|evening|please|sorry"
    r"|thanks?|thx|cheers|very much|a lot|yes|yeah|yep|no|sure|ok|okay|alright|right|great|cool"
    r"|perfect|fine|sounds|can|could|would|may|should|you|i|me|help|ask|tell|a|quick|one more thing"
    r"|questions?|something|anyone|there|how are|is|it|that|really|what(?: do i do)?|why|now)\b"
    r"|你好|您好|在吗|在不在|请问|有人吗|谢谢|麻烦了|怎么办|对了|[可以能帮我问一下个题吗好行是真的嗯哦亲])*"
)
_SETS_ASIDE = re.compile(
    r"^\W*(?:(?:no|actually|and|but|please) )*(?:"
    r"(?:i(?:'?m| am| was)? ?)?(?:not|n't) (?:asking|talking|looking|interested|trying|after)"
    r"|i (?:do ?n[o']?t|did ?n[o']?t) (?:want|need|mean|care|wish)|i (?:already )?know"
    r"|do ?n[o']?t (?!know|understand|see|have|get|like|think|remember|recogni|you|i )"
    r"|never ?mind|forget|ignore|no need|rather than|instead of"
    r"|(?:it(?: isn't|'s not| is not)|not) (?:the|an?|my|that|to|about|for)\b"
    r"|我?(?:不是|不想|不要|不用|不需要|不打算|不问|没想|先不|别(?!的|人)))"
    r"|\b(?:my|the) [\w ]+(?:'s| is| are| was) (?:fine|ok)\W*$|..(?:没问题|我知道了)\W*$"
)
_AROUND_A_NAME = re.compile(
    rf"{MASK}|\b(?:and|or|also|too|(?:what|how) about|is|are|do|does|for|of|the|an?|your|please)\b"
    r"|还有|请问|[那么和跟呢的]"
)
PRONOUN = re.compile(r"\b(?:its?|they|them|their|this|that|these|those)\b|[它他这]|那[个里儿款]")
_ASKS_WHAT_IS_OFFERED = re.compile(
    r"\b(?:do|does) (?:you|u|the shop) (?:also |still )?(?:do|have|run|offer|sell|provide|make)\b"
    r"|\b(?:is|are) there\b|\bhave you got\b|有没有|[有卖].+[吗么]"
)
_ASKS_A_PRICE = re.compile(r"\b(?:how much|price|cost|free|charge|expensive)|多少钱|价|费|贵")
_EMPTY_IT = re.compile(r"\bit\b.* (?:to|if|that) ")
_PLURAL = re.compile(r"\b(?:they|them|their|those|these|both|each)\b|[它他]们|都|两[个款种]")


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
    return bool(_ASKS.search(clause)) and not is_filler(clause)


def is_filler(clause: str) -> bool:
    """Whether it only greets, thanks or leads up to a question."""
    return _FILLER.fullmatch(clause) is not None


def sets_aside(clause: str) -> bool:
    """Whether it names what is not wanted. "It is not working" is a complaint, and does not."""
    return _SETS_ASIDE.search(clause) is not None


def is_only_a_name(clause: str) -> bool:
    """Whether a masked clause names an item and says nothing of it: "and the walnuts?"."""
    return MASK in clause and not runs(_AROUND_A_NAME.sub(" ", clause))


def asks_what_is_offered(clause: str) -> bool:
    """Whether it brings up a thing that "it" may then stand for: "do you do gift wrapping?"."""
    return _ASKS_WHAT_IS_OFFERED.search(clause) is not None


def asks_a_price(clause: str) -> bool:
    return _ASKS_A_PRICE.search(clause) is not None


def is_plural(clause: str) -> bool:
    return _PLURAL.search(clause) is not None


def needs_a_referent(clause: str) -> bool:
    """Whether it has a pronoun that stands for something, unlike "is it possible to pay?"."""
    return refers_back(clause) and not _EMPTY_IT.search(clause)


def refers_back(clause: str) -> bool:
    return PRONOUN.search(clause) is not None
