"""What a selector learns from whole conversations: which item is meant, and real wordings."""

import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rasa_dua.dialogue import Answer, Conversation, Example, Turn
from rasa_dua.items.labelling import LabelledTurn, distinctive_values, label_log
from rasa_dua.items.resolver import ItemResolver
from rasa_dua.items.tracking import ItemTracker, NamedTurn, settled
from rasa_dua.items.training import fine_tune
from rasa_dua.ranking.options import Options
from rasa_dua.ranking.segmentation import segment
from rasa_dua.ranking.speech_acts import is_question
from rasa_dua.tasks.faq.engine import Engine
from rasa_dua.tasks.faq.templates import Templates
from rasa_dua.tasks.faq.wordings import LoggedQuestion, LoggedWordings
from rasa_dua.tasks.next_action.recurring import label_replies
from rasa_dua.text import normalise

MAX_LOGS = 2000  # conversations, which take about a minute to read


class Logs:
    """Raw chat logs, with each question labelled by the agent's reply to it."""

    def __init__(
        self,
        logs: Sequence[Conversation],
        answers: Sequence[Answer],
        templates: Templates | None,
        options: Options,
    ) -> None:
        logs = random.Random(options.random_seed).sample(logs, min(len(logs), MAX_LOGS))
        logs = label_replies(logs, {answer.key: answer.texts for answer in answers})
        self._templates, self._max_history = templates, options.max_history
        self._logs = [
            templates.tracker.read(log) if templates else [*map(NamedTurn, log)] for log in logs
        ]
        self._by_value: list[list[LabelledTurn]] = [[] for _ in logs]
        if templates and logs:
            values = distinctive_values(templates.values)
            self._by_value = [
                list(label_log([turn.for_resolver for turn in log], values)) for log in self._logs
            ]

    @property
    def item_turns(self) -> list[LabelledTurn]:
        return [turn for turns in self._by_value for turn in turns]

    def wordings(self, engine: Engine) -> tuple[LoggedWordings | None, str]:
        """What they teach of wordings, if anything, and the report's line."""
        each = zip(self._logs, self._by_value, strict=True)
        questions = [q for log, labelled in each for q in self._questions(log, labelled, engine)]
        wordings = LoggedWordings.fit(questions)
        taught = f"wordings of {len(wordings.answers)} answers" if wordings else "no wordings"
        return wordings, (
            f"Logs: in {len(self._logs):,} conversations, the agents' replies label "
            f"{sum(q.answer is not None for q in questions):,} questions, which teach {taught}"
        )

    def _questions(
        self, log: list[NamedTurn], labelled: list[LabelledTurn], engine: Engine
    ) -> Iterator[LoggedQuestion]:
        """Each message that has one question, with the answer that the reply to it gives."""
        turns, story = tuple(turn.masked for turn in log), "\n".join(t.turn.text for t in log)
        for end, (message, reply) in enumerate(pairwise(turns), 1):
            whole = segment(normalise(message.text))
            parts = whole.parts or [whole]
            asked = [part for part in parts if is_question(part.text)] or parts
            if (message.speaker, reply.speaker) == ("user", "bot") and len(asked) == 1:
                columns = {turn.column for turn in labelled if len(turn.conversation) == end}
                key = reply.key or (self._templates.giving(columns) if self._templates else None)
                history = turns[max(end - 1 - self._max_history, 0) : end - 1]
                confidences = engine.rank(asked[0].text, history, asked[0].rest).confidences
                yield LoggedQuestion(asked[0].text, confidences, engine.places.get(key), story)


def train_resolver(
    tracker: ItemTracker, examples: Sequence[Example], logs: Logs, options: Options, language: str
) -> tuple[ItemResolver | None, str]:
    """The shipped resolver, fine-tuned on stories and logs if that helps; and the report's line."""
    if options.dua is False:
        return None, "switched off, so the latest name is meant"
    if not (shipped := ItemResolver.shipped(language)):
        return None, f"it has no weights for '{language}', so the latest name is meant"
    turns = logs.item_turns
    for example in (example for example in examples if example.item and example.context):
        if (item := tracker.catalog.item_of(example.item)) is not None:
            named = tracker.read((*example.context, Turn("user", example.text)))
            story = example.story or repr(example.context)
            turns.append(LabelledTurn(settled(named), item, story))
    resolver, summary = fine_tune(shipped, turns, options)
    return resolver, f"in use. Its shipped weights were {summary}"
