"""The trained selector, as a review questions it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rasa_dua.data.archives import find_archive, read_components, read_language
from rasa_dua.data.bank import REFUSALS
from rasa_dua.dialogue import Conversation, Reply, texts_of
from rasa_dua.errors import DUAError
from rasa_dua.items.names import Mention
from rasa_dua.numeric import top
from rasa_dua.ranking.options import Options
from rasa_dua.tasks.faq.model import SelectorModel


@dataclass(frozen=True)
class ReviewedBot:
    model: SelectorModel
    options: Options
    language: str

    @classmethod
    def open(cls, place: Path) -> "ReviewedBot":
        path = find_archive(place)
        for model, config in read_components(path):
            if isinstance(model, SelectorModel):
                return cls(model, Options().changed(config), read_language(path))
        raise DUAError(
            f"'{path}' has no selector of rasa_dua. Add rasa_dua.DUAResponseSelector to "
            "config.yml, and run `rasa train`."
        )

    def reply(self, text: str, history: Conversation = ()) -> Reply:
        recent = history[max(len(history) - self.options.max_history, 0) :]
        return self.model.reply(text, recent, self.options.threshold, self.model.bank.converses)

    def is_settled(self, reply: Reply) -> bool:
        """Whether the bot has an answer, or has been taught that there is to be none."""
        confidences = reply.ranking.confidences
        is_out_of_scope = self.model.bank.keys[confidences.argmax()] in REFUSALS
        is_sure = confidences.max() >= self.options.threshold
        return bool(reply.answers or (is_out_of_scope and is_sure))

    def nearest(self, replies: list[Reply]) -> str:
        """The key of the answer that some messages come closest to."""
        keys = self.model.bank.keys
        totals = np.sum([reply.ranking.confidences for reply in replies], 0)
        best = (keys[answer] for answer in top(totals, len(REFUSALS) + 1))
        return next((key for key in best if key not in REFUSALS), "")

    def text_of(self, key: str) -> str:
        """An answer's own words. An ordinary intent has none."""
        return next(iter(texts_of(self.model.bank.responses.get(key, []))), "")

    def mentions(self, text: str) -> list[Mention]:
        return self.model.templates.tracker.finder.find(text) if self.model.templates else []
