"""What a bot's own questions tell a conversation: buttons' titles, ambiguity, and small talk."""

from collections.abc import Sequence

from rasa_dua.dialogue import Answer, Example
from rasa_dua.ranking.decision import LIKELY
from rasa_dua.ranking.speech_acts import SMALL_TALK
from rasa_dua.tasks.faq.engine import Engine
from rasa_dua.tasks.faq.verbatim import verbatim_form


def listed_twice(examples: Sequence[Example]) -> dict[str, list[str]]:
    """The questions, in their verbatim form, that are listed under several keys."""
    keys: dict[str, dict[str, None]] = {}
    for example in (e for e in examples if not (e.context or e.from_story)):
        keys.setdefault(verbatim_form(example.text), {})[example.key] = None
    return {text: list(found) for text, found in keys.items() if len(found) > 1}


def titles(answers: Sequence[Answer], examples: Sequence[Example]) -> dict[str, str]:
    """Each answer's first question that is no other's, as written; or else its own words."""
    shared = listed_twice(examples)
    own = [e for e in examples if not e.context and verbatim_form(e.text) not in shared]
    first = {e.key: e.text for e in sorted(own, key=lambda e: e.from_story)[::-1]}
    return {answer.key: first.get(answer.key, answer.wordings[0]) for answer in answers}


def small_talk(engine: Engine) -> list[str]:
    """The keys of what the bot says to greetings, thanks and the like."""
    is_chinese = engine.index.lexicon.embedder.language == "zh"
    each = (engine.rank(t).confidences for t in SMALL_TALK if is_chinese or t.isascii())
    return sorted({engine.keys[found.argmax()] for found in each if found.max() >= LIKELY})
