"""The selector and the policy of a Rasa model."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rasa_dua.data.archives import find_archive, read_components, read_metadata
from rasa_dua.data.defaults import NO_ANSWER_TO_REST, wording
from rasa_dua.dialogue import Choice, Conversation, Reply, Turn, texts_of
from rasa_dua.errors import DUAError
from rasa_dua.evaluation.inspectors import Inspector, PolicyInspector, SelectorInspector
from rasa_dua.ranking.options import POLICY_DEFAULTS, Options
from rasa_dua.tasks.faq.model import SelectorModel
from rasa_dua.tasks.faq.serving import reply_to_choice
from rasa_dua.tasks.next_action.ranker import PolicyModel


class Exchange(NamedTuple):
    """A conversation up to its last message, the component that replies, and its reply."""

    inspector: Inspector
    conversation: Conversation
    reply: Reply
    is_choice: bool  # the message picks an option that was offered, or turns them down


@dataclass(frozen=True)
class TrainedBot:
    path: Path
    selector: SelectorInspector | None  # the first, if there are several
    policy: PolicyInspector | None
    threshold: float | None = None  # to try in place of the selector's own, or else the policy's

    @classmethod
    def open(cls, place: Path, threshold: float | None = None) -> "TrainedBot":
        path, selector, policy = find_archive(place), None, None
        for model, config in reversed(read_components(path)):
            if isinstance(model, SelectorModel):
                selector = SelectorInspector(model, Options().changed(config))
            elif isinstance(model, PolicyModel):
                policy = PolicyInspector(model, POLICY_DEFAULTS.changed(config))
        if not (first := selector or policy):
            raise DUAError(
                f"'{path}' has no trained component of rasa_dua. Add "
                "rasa_dua.DUAResponseSelector to config.yml, and run `rasa train`."
            )
        first.options = first.options.changed({"threshold": threshold})
        return cls(path, selector, policy, threshold)

    @property
    def inspectors(self) -> list[Inspector]:
        return [inspector for inspector in (self.selector, self.policy) if inspector]

    def talk(self, messages: Sequence[str]) -> Exchange:
        """The last exchange of a conversation in which the user types these messages."""
        history: Conversation = ()
        options: list[Choice] = []
        for text in messages[:-1]:
            speaker, _, reply, _ = self._exchange((*history, Turn("user", text)), options)
            said, options = [*map(speaker.turn_of, reply.answers)], reply.options
            said += [self._no_answer_to_rest] if reply.is_partial else []
            history += (Turn("user", text, refused=not said), *said)
        return self._exchange((*history, Turn("user", messages[-1])), options)

    @cached_property
    def _no_answer_to_rest(self) -> Turn:
        metadata = read_metadata(self.path)
        own = texts_of(metadata["domain"].get("responses", {}).get(NO_ANSWER_TO_REST, []))
        text = own[0] if own else wording(NO_ANSWER_TO_REST, metadata.get("language"))
        return Turn("bot", text, NO_ANSWER_TO_REST.removeprefix("utter_"))

    def _exchange(self, conversation: Conversation, options: list[Choice]) -> Exchange:
        selector, text = self.selector, conversation[-1].text
        if selector and (reply := reply_to_choice(selector.model, text, options)):
            return Exchange(selector, selector.recent(conversation), reply, True)
        replies = [(each, each.reply(conversation)) for each in self.inspectors]
        speaker, reply = next((pair for pair in replies if pair[1].answers), replies[0])
        return Exchange(speaker, speaker.recent(conversation), reply, False)
