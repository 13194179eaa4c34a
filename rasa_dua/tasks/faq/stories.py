"""What the later turns of a bot's stories teach the engine."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from rasa_dua.dialogue import Example
from rasa_dua.language import standardise
from rasa_dua.ranking.matcher.index import NO_ANSWER, Wording
from rasa_dua.ranking.speech_acts import is_question
from rasa_dua.tasks.faq.verbatim import Verbatim, unambiguous, verbatim_form
from rasa_dua.text import split


@dataclass(frozen=True)
class Stories:
    """The wordings are for the matcher. The other fields are the `Engine`'s of the same names."""

    wordings: list[Wording] = field(default_factory=list)
    replies: dict[int, dict[str, int]] = field(default_factory=dict)
    redirects: dict[int, dict[int, int]] = field(default_factory=dict)
    only_replies: list[str] = field(default_factory=list)

    @classmethod
    def of(
        cls,
        examples: Sequence[Example],
        verbatim: Verbatim,
        places: Mapping[str | None, int],
        usual_answer: Callable[[str, bool], int | None],
    ) -> "Stories":
        """`usual_answer` takes a text, and whether the bot had asked something."""
        stories, asking = cls(), set()
        for example in (example for example in examples if example.context):
            text, last = standardise(example.text), verbatim.complete(example.context)[-1]
            answer, cue = places[example.key], places.get(last.key, NO_ANSWER)
            stories.wordings.append(Wording(text, answer, cue))
            if cue == NO_ANSWER:
                continue
            stories.replies.setdefault(cue, {})[verbatim_form(text)] = answer
            if was_asked := standardise(last.text).endswith("?"):
                asking.add(cue)
            usual = usual_answer(text, was_asked)
            if usual is not None and usual != answer:
                stories.redirects.setdefault(cue, {})[usual] = answer
            elif usual is None and was_asked and not is_question(text):
                stories.only_replies.append(verbatim_form(text))
        for cue in asking:
            stories.replies[cue] = _openings(stories.replies[cue]) | stories.replies[cue]
        return stories


def _openings(replies: dict[str, int]) -> dict[str, int]:
    """A reply's first word stands for it: to an encoder "yes" is nearer "no" than "yes please"."""
    return unambiguous([(word, a) for text, a in replies.items() for word in split(text)[:1]])
