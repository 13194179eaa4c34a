"""Plays random conversations against a model-written shop, and knows each message's answer."""

from collections.abc import Callable
from dataclasses import dataclass, field

from benchmarks.matcher.cases import Bot, Case
from benchmarks.matcher.public import MAX_HISTORY, punctuated
from benchmarks.matcher.shops import SMALL_TALK, Shop
from benchmarks.projects import Document
from rasa_dua.dialogue import Conversation, Example, Turn

UNCLEAR = "?"  # people would disagree on what "it" is now, so no follow-up is made
COVERED = 0.8  # how often a customer keeps to what the shop covers; otherwise it is luck
MISSED = 0.04  # the share of answerable messages that the history shows as refused

Message = tuple[str, list[str]]  # a text, and the keys that would answer it if the shop has them
Moves = dict[Callable[[], Message], float]


def shop_bot(shop: Shop, kind: type["Customer"], size: int) -> Bot:
    stories, cases = Stories(shop), list[Case]()
    while len(cases) < size:
        customer = kind(shop, stories)
        cases += filter(None, (customer.speak() for _ in range(shop.chance.randint(2, 10))))
    examples = shop.examples + stories.examples
    return Bot(shop.business["language"], shop.answers, examples, cases, (*shop.names,))


class Stories:
    """Half of the shops have stories: follow-ups, replies to offers, and one item of two."""

    def __init__(self, shop: Shop) -> None:
        self.examples: list[Example] = []
        self.goes_on_with: dict[str, str] = {}
        self.exist, self._shop, pick = shop.chance.random() < 0.5, shop, shop.chance.choice
        if not self.exist:
            return
        for _ in range(shop.chance.randint(2, 14)):
            (item, other), (first, second) = (
                shop.chance.sample(list(s), 2) for s in (shop.names, shop.topics)
            )
            if shop.chance.random() < 0.7:
                self._add(f"{first}: {item}", self._unnamed(second), f"{second}: {item}")
            else:
                self._add(
                    f"{first}: {item}",
                    pick(shop.phrases["switch"]).format(other),
                    f"{first}: {other}",
                )
        for key, offered in shop.offers.items():
            self._add(key, pick(shop.phrases["agree"][:6]), offered)
            self._add(key, pick(shop.phrases["decline"][:6]), "decline")
        for key, items in shop.named_by.items():
            item, topic = pick(items), pick(shop.topics)
            if shop.chance.random() < 0.6 and self._add(
                key, self._unnamed(topic), f"{topic}: {item}"
            ):
                self.goes_on_with[key] = item

    def _unnamed(self, topic: str) -> str:
        return self._shop.chance.choice(self._shop.business["topics"][topic]["unnamed"][:6])

    def _add(self, before: str, text: str, key: str) -> bool:
        shop = self._shop
        if exists := {before, key} <= shop.responses.keys():
            context = (
                Turn("user", shop.questions[before][0]),
                Turn("bot", shop.responses[before], before),
            )
            self.examples.append(Example(text, key, context, from_story=True))
        return exists


@dataclass
class Customer:
    shop: Shop
    stories: Stories
    turns: Conversation = ()
    item: str | None = None  # that "it" stands for; one that the shop lacks, perhaps
    topic: str | None = None  # of the last message
    policy: str | None = None  # of the last message
    policies: set[str] = field(default_factory=set)  # all that have come up

    def moves(self) -> Moves:
        """What the customer may do next, and how likely each is."""
        has_item = self.item in self.shop.names
        is_offered = bool(self.turns) and self.turns[-1].key in self.shop.offers
        return {
            self.named: 3 if has_item else 6,
            self.follow_up: (self.item != UNCLEAR) * (8 if has_item else 3 if self.item else 0.7),
            self.new_item: 4 * bool(self.topic),
            self.absent_item: 1.3,
            self.two_questions: 0.4,
            self.two_facts: 1.5,
            self.two_of_a_policy: 0.7,
            self.gibberish: 0.3,
            self.general: 3 if self.shop.policies else 0.3,
            self.general_follow_up: 6 if self.policy else 0.5,
            self.page: 5 * bool(self.shop.pages),
            self.worldly: 0.5,
            self.advice: 1.2,
            self.uncovered: 0.8,
            self.off_topic: 0.4,
            self.statement: 0.7,
            self.small_talk: 1,
            self.reply: 20 * is_offered * self.stories.exist,
        }

    def speak(self) -> Case | None:
        """Add a random exchange. It is a case unless a back end replied to it."""
        chance, moves = self.shop.chance, self.moves()
        if chance.random() < 0.15:
            self._back_end()
            return None
        [move] = chance.choices(list(moves), list(moves.values()))
        self._last_topic, self._last_policy, self.topic, self.policy = (
            self.topic,
            self.policy,
            None,
            None,
        )
        text, keys = move()
        if move not in (self.statement, self.small_talk, self.reply):
            text = punctuated(text, chance)
            text = self._pick("openers") + text if chance.random() < 0.15 else text
            text = self._pick("anecdotes") + text if chance.random() < 0.03 else text
            text = f"{text} {self._pick('anecdotes')}" if chance.random() < 0.015 else text
            text = text + self._pick("closers") if chance.random() < 0.04 else text
        right = tuple(key for key in dict.fromkeys(keys) if key in self.shop.responses)
        history, is_several = self.turns[-MAX_HISTORY:], move.__name__.startswith("two_")
        case = Case(move.__name__, history, text, right, self._is_near(), is_several)
        if right and (chance.random() > MISSED or move in (self.advice, self.reply)):
            self.turns += Turn("user", text), Turn("bot", self.shop.responses[right[0]], right[0])
        else:
            self.turns += (Turn("user", text, refused=True),)
            self.item = UNCLEAR if move == self.advice else self.item
        return case if keys != [UNCLEAR] else None

    def named(self) -> Message:
        self.item, topic = self._other_item(), self._new_topic()
        return self.shop.chance.choice(topic["named"]).format(self._name()), self._keys()

    def follow_up(self) -> Message:
        chance, topic = self.shop.chance, self._new_topic()
        if chance.random() < 0.5:
            return chance.choice(topic["unnamed"]), self._keys()
        own = [
            q.replace(str(self.item), "{}") for q in self.shop.questions.get(self._keys()[0], [])
        ]
        own = [wording for wording in own if "{}" in wording and chance.random() < 0.6]
        wording = chance.choice(own or topic["named"])
        return self.shop.with_pronoun(wording), self._keys()

    def new_item(self) -> Message:
        self.item, self.topic = self._other_item(), self._last_topic
        return self._pick("switch").format(self._name()), self._keys()

    def absent_item(self) -> Message:
        self.item = self.shop.chance.choice(self.shop.absent)
        if self._last_topic and self.shop.chance.random() < 0.3:
            return self._pick("switch").format(self.item), []
        return self.shop.chance.choice(self._new_topic()["named"]).format(self.item), []

    def two_questions(self) -> Message:
        first, keys = self.named()
        second, more = self.named()
        self.item, self.topic = UNCLEAR, None
        return self._joined(first, second), keys + more

    def two_facts(self) -> Message:
        has_item = self.item in self.shop.names and self.shop.chance.random() < 0.6
        first, keys = self.follow_up() if has_item else self.named()
        second, more = self.follow_up()
        self.topic = None
        return self._joined(first, second), keys + more

    def two_of_a_policy(self) -> Message:
        first, keys = self.general()
        if not self.policy:
            return first, keys
        self._last_policy = self.policy
        second, more = self.general_follow_up()
        return self._joined(first, second), keys + more

    def gibberish(self) -> Message:
        chance, is_chinese = self.shop.chance, self.shop.business["language"] == "zh"
        letters = range(0x9F00, 0x9FA0) if is_chinese and chance.random() < 0.7 else range(97, 123)
        words = (
            chance.choices(letters, k=chance.randint(3, 8)) for _ in range(chance.randint(1, 3))
        )
        return " ".join("".join(map(chr, word)) for word in words), []

    def general(self) -> Message:
        name = self._mostly(
            [*self.shop.business["policies"]], lambda n: f"{n} 0" in self.shop.responses
        )
        place, entry = self.shop.chance.choice(
            [*enumerate(self.shop.business["policies"][name]["entries"])]
        )
        self.policies.add(name)
        if f"{name} {place}" in self.shop.responses:
            self.policy = name
        elif self.item:
            self.item = UNCLEAR
        return self.shop.chance.choice(entry["named"]), [f"{name} {place}"]

    def general_follow_up(self) -> Message:
        """With no policy to follow, it has no answer, unless something said earlier might do."""
        policies = self.shop.business["policies"]
        self.policy, name = (
            self._last_policy,
            self._last_policy or self.shop.chance.choice(list(policies)),
        )
        place, entry = self.shop.chance.choice([*enumerate(policies[name]["entries"])][1:])
        is_unclear = self.policies or self.item in (*self.shop.names, UNCLEAR)
        return self.shop.chance.choice(entry["unnamed"]), [f"{name} {place}"] if self.policy else [
            UNCLEAR
        ] * bool(is_unclear)

    def page(self) -> Message:
        place, page = self.shop.chance.choice(self.shop.pages)
        if self.shop.chance.random() < 0.8:
            return self.shop.chance.choice(page["asked"]), [f"page {place}"]
        self.item = self.item and UNCLEAR
        return self.shop.chance.choice(page["near"]), []

    def worldly(self) -> Message:
        wording = self.shop.chance.choice(self._new_topic()["named"][:6])
        self.item, self.topic = UNCLEAR, None
        return wording.format(self._pick("things")), []

    def advice(self) -> Message:
        place, advice = self.shop.chance.choice([*enumerate(self.shop.business["advice"])])
        items = self.shop.named_by[key := f"advice {place}"]
        either = UNCLEAR if self.item in items else " or ".join(items)
        self.item = items[0] if len(items) == 1 else self.stories.goes_on_with.get(key, either)
        return self.shop.chance.choice(advice["named"]), [key]

    def uncovered(self) -> Message:
        self.item = self.item and UNCLEAR
        return self.shop.chance.choice(self.shop.business["uncovered"]), []

    def off_topic(self) -> Message:
        return self._pick("off_topic"), []

    def statement(self) -> Message:
        if self.shop.chance.random() < 0.3:
            return self._pick("searches").format(self.shop.business["kind"]), []
        text = self._pick("statements")
        if "{}" in text:
            self.item = self._other_item()
        return text.format(self.item), []

    def small_talk(self) -> Message:
        name = self._mostly([*SMALL_TALK], self.shop.responses.__contains__)
        is_reply = bool(self.turns) and self.turns[-1].key in self.shop.offers
        return self._pick(name), [UNCLEAR if is_reply and name in ("agree", "decline") else name]

    def reply(self) -> Message:
        name = self.shop.chance.choice(["agree", "agree", "decline"])
        offered = self.shop.offers[str(self.turns[-1].key)]
        self.policies.add(offered)
        # An answer that lists ways to agree leads to what was offered.
        return self._pick(name), [offered, name] if name == "agree" else [name]

    def _back_end(self) -> None:
        """A custom action names an item, and may go on with other talk."""
        self.item, self.topic, self.policy = self._other_item(), None, None
        self.turns += (
            Turn("user", self._pick("prompts")),
            Turn("bot", self._pick("mentions").format(self.item)),
        )
        for _ in range(self.shop.chance.choice([0, 0, 1, 2, 5])):
            said = self._pick("statements").replace("{}", self.item)
            self.turns += Turn("user", said), Turn("bot", self._pick("chatter"))

    def _new_topic(self) -> Document:
        topics = self.shop.business["topics"]
        self.topic = self._mostly(list(topics), self.shop.topics.__contains__)
        return topics[self.topic]

    def _mostly(self, things: list[str], is_covered: Callable[[str], bool]) -> str:
        covered = [*filter(is_covered, things)] if self.shop.chance.random() < COVERED else []
        return self.shop.chance.choice(covered or things)

    def _is_near(self) -> bool:
        """Whether the message would have an answer if all the shop's names were one."""
        if self.item in self.shop.names:
            return self.topic in self.shop.topics
        return any(name in (self.item or "") for name in self.shop.names)

    def _other_item(self) -> str:
        return self.shop.chance.choice([name for name in self.shop.names if name != self.item])

    def _name(self) -> str:
        """A short form is used only if it is a part of the full name."""
        names = self.shop.names[str(self.item)]
        return names[-1] if names[-1] in names[0] and self.shop.chance.random() < 0.3 else names[0]

    def _keys(self) -> list[str]:
        return [f"{self.topic}: {self.item}"]

    def _joined(self, first: str, second: str) -> str:
        return first.rstrip("?？.。") + self._pick("joints") + second

    def _pick(self, kind: str) -> str:
        return self.shop.chance.choice(self.shop.phrases[kind])
