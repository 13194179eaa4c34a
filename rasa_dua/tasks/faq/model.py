"""A trained selector: from a message and its history to what the bot says or offers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rasa_dua.data.bank import Bank
from rasa_dua.data.catalog import Catalog
from rasa_dua.data.templates import fill_text
from rasa_dua.dialogue import Choice, Conversation, Reply, Turn
from rasa_dua.persistence.tags import stored
from rasa_dua.ranking.decision import decide_reply, decide_single
from rasa_dua.ranking.speech_acts import is_only_a_name
from rasa_dua.tasks.faq.engine import Engine
from rasa_dua.tasks.faq.picking import picked
from rasa_dua.tasks.faq.reading import MessageReader
from rasa_dua.tasks.faq.templates import Templates
from rasa_dua.tasks.faq.wordings import LoggedWordings
from rasa_dua.text import normalise

KEYWORD_RARITY = 0.25  # "no" and "what" are commoner


@stored("selector_model")
@dataclass(eq=False)
class SelectorModel:
    """What a trained selector keeps in Rasa's archive. It opens without Rasa."""

    engine: Engine
    bank: Bank
    titles: dict[str, str] = field(default_factory=dict)  # each answer's first question
    listed_twice: dict[str, list[str]] = field(default_factory=dict)  # a question's several keys
    small_talk: list[str] = field(default_factory=list)  # the answers to greetings and the like
    templates: Templates | None = None
    wordings: LoggedWordings | None = None

    @property
    def catalog(self) -> Catalog | None:
        return self.templates.catalog if self.templates else None

    def reply(self, text: str, history: Conversation, threshold: float, converses: bool) -> Reply:
        """What to do about a message. Unless it `converses`, that is one answer or none."""
        message = MessageReader(self, text, history).read()
        if converses:
            return decide_reply(message, threshold)
        return decide_single(
            message, threshold, self.bank, self.templates.columns if self.templates else ()
        )

    def needs_item(self, choice: Choice) -> bool:
        return bool(self.templates and choice.key in self.templates.columns and not choice.item)

    def title_of(self, choice: Choice, options: Sequence[Choice] = ()) -> str:
        """The words on a button: its question, or its item if only that tells `options` apart."""
        if choice.item and len(options) > 1 and all(o.key == choice.key for o in options):
            return choice.item
        title = self.titles.get(choice.key, choice.key)
        item = self.catalog.item_of(choice.item) if self.catalog and choice.item else None
        return fill_text(title, self.catalog, item) if self.catalog and item is not None else title

    def chosen(self, text: str, options: Sequence[Choice]) -> Choice | None:
        """The option that a typed message picks. Asked which item, it may name any other too."""
        place = picked(text, [self.title_of(option, options) for option in options])
        if place is not None and not self.needs_item(options[place]):
            return Choice(options[place].key, options[place].item)
        keys = {option.key for option in options}
        if (
            not self.templates
            or len(keys) != 1
            or (key := keys.pop()) not in self.templates.columns
        ):
            return None
        offered = (Turn("bot", "", item=option.item) for option in options)
        turn = self.templates.tracker.read((*offered, Turn("user", text)))[-1]
        is_a_name = len(turn.items) == 1 and is_only_a_name(normalise(turn.masked.text))
        if is_a_name and self.templates.can_fill(key, turn.items[0]):
            return Choice(key, self.templates.catalog.labels[turn.items[0]])
        return None

    def answers_with_keyword(self, text: str) -> list[str]:
        """If a normalised text is one telling word, the responses whose questions have it."""
        index = self.engine.index
        parsed = index.lexicon.parse(text)
        if len(parsed.words) != 1 or not parsed.ids[0] or parsed.rarity[0] < KEYWORD_RARITY:
            return []
        [answers] = (index.words == parsed.ids[0]).any(1).nonzero()
        return [key for key in map(self.bank.keys.__getitem__, answers) if "/" in key]
