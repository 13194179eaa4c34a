"""A trained selector: from a message and its history to what the bot says or offers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rasa_dua.data.bank import Bank
from rasa_dua.data.catalog import Catalog
from rasa_dua.data.templates import fill_text
from rasa_dua.dialogue import Choice, Conversation, Reply
from rasa_dua.persistence.tags import stored
from rasa_dua.ranking.decision import decide
from rasa_dua.tasks.faq.engine import Engine
from rasa_dua.text import normalise


@stored("selector_model")
@dataclass(eq=False)
class SelectorModel:
    """What a trained selector keeps in Rasa's archive. It opens without Rasa."""

    engine: Engine
    bank: Bank
    titles: dict[str, str] = field(default_factory=dict)  # each answer's first question
    catalog: Catalog | None = None

    def reply(self, text: str, history: Conversation, threshold: float, converses: bool) -> Reply:
        """What to do about a message. Unless it `converses`, that is one answer or none."""
        ranking = self.engine.rank(text, history)
        decision = decide(self.bank.keys, ranking.confidences, threshold, self.bank.fallback)
        if decision.answer is None:
            return Reply(ranking)
        confidence = float(ranking.confidences[decision.answer])
        return Reply(ranking, [Choice(self.bank.keys[decision.answer], None, confidence)])

    def title_of(self, choice: Choice, options: Sequence[Choice] = ()) -> str:
        """The words on a button: its question, or its item if only that tells `options` apart."""
        if choice.item and len(options) > 1 and all(o.key == choice.key for o in options):
            return choice.item
        title = self.titles.get(choice.key, choice.key)
        item = self.catalog.item_of(choice.item) if self.catalog and choice.item else None
        return fill_text(title, self.catalog, item) if self.catalog and item is not None else title

    def chosen(self, text: str, options: Sequence[Choice]) -> Choice | None:
        """The option that a typed message picks, by its place or by its title."""
        for place, option in enumerate(options, 1):
            if normalise(text) in (str(place), normalise(self.title_of(option, options))):
                return option
        return None
