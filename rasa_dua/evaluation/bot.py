"""The selector and the policy of a Rasa model."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rasa_dua.data.archives import find_archive, read_components
from rasa_dua.dialogue import Choice, Conversation, Reply, Turn
from rasa_dua.errors import DUAError
from rasa_dua.evaluation.inspectors import Inspector, PolicyInspector, SelectorInspector
from rasa_dua.ranking.options import POLICY_DEFAULTS, Options
from rasa_dua.tasks.faq.model import SelectorModel
from rasa_dua.tasks.next_action.ranker import PolicyModel


@dataclass(frozen=True)
class TrainedBot:
    path: Path
    selector: SelectorInspector | None  # the first, if there are several
    policy: PolicyInspector | None

    @classmethod
    def open(cls, place: Path) -> "TrainedBot":
        path, selector, policy = find_archive(place), None, None
        for model, config in reversed(read_components(path)):
            if isinstance(model, SelectorModel):
                selector = SelectorInspector(model, Options().changed(config))
            elif isinstance(model, PolicyModel):
                policy = PolicyInspector(model, POLICY_DEFAULTS.changed(config))
        if not (selector or policy):
            raise DUAError(
                f"'{path}' has no trained component of rasa_dua. Add "
                "rasa_dua.DUAResponseSelector to config.yml, and run `rasa train`."
            )
        return cls(path, selector, policy)

    @property
    def inspectors(self) -> list[Inspector]:
        return [inspector for inspector in (self.selector, self.policy) if inspector]

    def talk(self, messages: Sequence[str]) -> tuple[Inspector, Conversation, Reply]:
        """The conversation up to the last message, the component that answers, and its reply."""
        history: Conversation = ()
        options: list[Choice] = []
        for text in messages:
            conversation = (*history, Turn("user", text))
            replies = [(each, each.reply(conversation)) for each in self.inspectors]
            speaker, reply = next((pair for pair in replies if pair[1].answers), replies[0])
            if options and self.selector and (choice := self.selector.model.chosen(text, options)):
                speaker, reply = self.selector, Reply(reply.ranking, [choice])
            said, options = [*map(speaker.turn_of, reply.answers)], reply.options
            history += (Turn("user", text, refused=not said), *said)
        return speaker, speaker.recent(conversation), reply
