"""What a bot says where its project has no wording of its own, in English and Chinese."""

from collections.abc import Mapping
from dataclasses import replace

from rasa_dua.data.bank import DEFAULT_RESPONSE
from rasa_dua.data.faq import Entry
from rasa_dua.text import normalise, runs

DID_YOU_MEAN, NO_ANSWER_TO_REST = "utter_did_you_mean", "utter_no_answer_to_rest"
WHICH_ITEM = "utter_which_item"
NONE_OF_THESE = "none of these"  # a button's title, not a response
SMALL_TALK = "small_talk"

_WORDINGS = {
    "en": {
        DEFAULT_RESPONSE: "Sorry, I have no answer to that.",
        DID_YOU_MEAN: "Did you mean:",
        WHICH_ITEM: "Which product do you mean?",
        NO_ANSWER_TO_REST: "Sorry, I have no answer to the rest.",
        NONE_OF_THESE: "None of these",
    },
    "zh": {
        DEFAULT_RESPONSE: "抱歉，这个问题我还答不上来。",
        DID_YOU_MEAN: "您想问的是：",
        WHICH_ITEM: "请问您指的是哪款商品？",
        NO_ANSWER_TO_REST: "抱歉，其余的问题我还答不上来。",
        NONE_OF_THESE: "都不是",
    },
}
_DECLINING = "none of these|none of them|none|neither|no|都不是|都不对|不是"
_SMALL_TALK = {
    "en": {
        "greeting": ("Hello! How can I help?", "hello|hi|hey|hi there|good morning|good evening"),
        "thanks": ("You're welcome!", "thanks|thank you|thanks a lot|thank you very much|cheers"),
        "goodbye": ("Goodbye!", "bye|goodbye|bye bye|see you|that's all|have a nice day"),
    },
    "zh": {
        "greeting": ("您好！请问有什么可以帮您？", "你好|您好|在吗|有人吗|嗨|哈喽|早上好"),
        "thanks": ("不客气！", "谢谢|谢谢你|多谢|非常感谢|好的，谢谢|辛苦了"),
        "goodbye": ("再见！", "再见|拜拜|回头见|下次再聊|没有别的问题了"),
    },
}


def wording(name: str, language: str | None) -> str:
    """English stands in for the other languages."""
    return _WORDINGS.get(str(language)[:2], _WORDINGS["en"])[name]


def declines(text: str) -> bool:
    """Whether a typed message turns down all the options offered."""
    return _words(text) in _DECLINING.split("|")


def small_talk(beside: Mapping[str, Entry], language: str | None) -> dict[str, Entry]:
    """Entries to greet, thank and say goodbye, less those that the sheets have a question of.

    Rows that give only such an entry's key add their questions to it.
    """
    asked = {_words(question) for entry in beside.values() for question in entry.questions}
    entries = {}
    for name, (answer, usual) in _SMALL_TALK.get(str(language)[:2], {}).items():
        key, questions = f"{SMALL_TALK}/{name}", usual.split("|")
        if key in beside and not beside[key].answers:
            more = beside[key].questions
            entries[key] = replace(beside[key], questions=questions + more, answers=[answer])
        elif key not in beside and asked.isdisjoint(map(_words, questions)):
            entries[key] = Entry("The built-in small talk", questions, [answer])
    return entries


def _words(text: str) -> str:
    return " ".join(runs(normalise(text)))
