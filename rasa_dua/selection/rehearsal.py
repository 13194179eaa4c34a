"""Makes up conversations from a bot's own examples, so that DUA has enough to learn from."""

import random
from collections.abc import Sequence
from dataclasses import replace

from rasa_dua.dialogue import Answer, Conversation, Example, Turn
from rasa_dua.selection.shortlist import Shortlist
from rasa_dua.text import normalise


class Rehearsal:
    def __init__(
        self,
        shortlist: Shortlist,
        answers: Sequence[Answer],
        examples: Sequence[Example],
        seed: int,
    ) -> None:
        self._topics, self._index = shortlist.topics, shortlist.index
        self._answers, self._random = answers, random.Random(seed)
        self._asking: dict[int, list[str]] = {}
        for example in examples:
            if not example.context:
                self._asking.setdefault(self._index[example.key], []).append(example.text)

        # Story turns, by the class that their text reads as.
        self._stories: dict[int, list[Example]] = {}
        # Where stories go on with a subject that the shortlist alone would not be sure of.
        self._lead_ins: dict[str | None, list[Conversation]] = {}
        if turns := [example for example in examples if example.context]:
            classes = shortlist.ensemble.score([self._cut(turn.text) for turn in turns]).scores
            for label, turn in zip(classes.argmax(1), turns, strict=True):
                self._stories.setdefault(label, []).append(turn)
                subject = self._topics.subject_of[self._index[turn.key]]
                is_named = self._topics.names.find(normalise(turn.text))
                if subject and not is_named and shortlist.focus(turn.context).get(subject, 0) < 0.5:
                    self._lead_ins.setdefault(subject, []).append(turn.context)

    def stage(self, example: Example) -> Example:
        """The example as the last turn of a conversation.

        It may take the place of a story's turn that means the same, or follow up where a story
        does. Otherwise it comes after turns that no story has, so that straying stays possible.
        """
        answer, rng = self._index[example.key], self._random.random
        opening = self._exchange(range(len(self._answers))) if rng() < 0.5 else ()
        stories = self._stories.get(self._topics.topic_of[answer])
        subject = self._topics.subject_of[answer]
        if example.context:
            staged = example
        elif subject in self._lead_ins and rng() < 0.5:
            *earlier, last = self._random.choice(self._lead_ins[subject])
            context = (*earlier, last)
            if last.key in self._index:
                context = (*earlier[:-1], *self._exchange([self._index[last.key]]))
            staged = Example(self._cut(example.text), example.key, context)
        elif stories and rng() < 0.3:
            staged = self._retell(self._random.choice(stories), example)
        elif subject and rng() < 0.8:
            context = self._exchange(self._topics.answers_on[subject])
            staged = Example(self._cut(example.text), example.key, context)
        else:
            staged = example
        return replace(staged, context=opening + staged.context)

    def _retell(self, story: Example, example: Example) -> Example:
        """A story with the example as its last message, and about the example's subject."""
        topics = self._topics
        old, new = (topics.subject_of[self._index[e.key]] for e in (story, example))
        if old is None or new is None:
            return replace(story, text=example.text)
        twins = {topics.topic_of[answer]: answer for answer in topics.answers_on[new]}
        told = [self._index[turn.key] for turn in story.context if turn.key in self._index]
        context: Conversation = ()
        for answer in told:
            if topics.subject_of[answer] == old:
                answer = twins.get(topics.topic_of[answer], self._index[example.key])
            context += self._exchange([answer])
        is_named = bool(topics.names.find(normalise(story.text)))
        is_known = bool(told) and topics.subject_of[told[-1]] == old
        text = self._cut(example.text) if is_known and not is_named else example.text
        return Example(text, example.key, context)

    def _exchange(self, answers: Sequence[int]) -> Conversation:
        pick = self._random.choice
        index = pick(answers)
        answer = self._answers[index]
        asked = (Turn("user", pick(self._asking[index])),) if index in self._asking else ()
        return *asked, Turn("bot", pick(answer.wordings), answer.key)

    def _cut(self, text: str) -> str:
        return self._topics.names.cut(normalise(text))
