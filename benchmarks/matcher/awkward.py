"""A customer whose messages are one small step from a question that the shop answers."""

import re

from benchmarks.matcher.customers import UNCLEAR, Customer, Message, Moves
from rasa_dua.dialogue import Turn
from rasa_dua.language import frequency, rarity
from rasa_dua.opposites import opposites
from rasa_dua.text import normalise, split, stem


class AwkwardCustomer(Customer):
    def moves(self) -> Moves:
        has_general = bool(self._general)
        usual = {move: weight * 0.7 for move, weight in super().moves().items()}
        return usual | {
            self.other_word: 4 * has_general,
            self.padded: 2 * has_general,
            self.accessory: 2.5,
            self.filled: 4,
            self.after_uncovered: 4,
            self.after_two: 2,
            self.absent_item: 3,
            self.beside_uncovered: 1.5 * has_general,
        }

    def other_word(self) -> Message:
        """One of the bank's own questions, with another number, an opposite or another key word."""
        chance, (text, word) = self.shop.chance, self._question()
        self.item = self.item and UNCLEAR
        if re.search(r"\d", text):
            return re.sub(r"\d+", lambda n: str(int(n[0]) + chance.randint(3, 9)), text), []
        known = {
            w for texts in self.shop.questions.values() for t in texts for w in split(t.lower())
        }
        swaps = [
            (own, other)
            for own in split(text)
            for other in sorted(opposites(stem(own)) - known)
            if frequency(other) and rarity(own, "en") > 0.3 and own not in other
        ]
        word, other = chance.choice(swaps) if swaps else (word, self._pick("nouns"))
        return text.replace(word, other), []

    def padded(self) -> Message:
        """The same with nothing changed, so that a close wording is no sign of a near miss."""
        key = self.shop.chance.choice(self._general)
        self.policies.add(key)
        return self._pick("openers") + self.shop.chance.choice(self.shop.questions[key]), [key]

    def filled(self) -> Message:
        """An idle word beside a name does not make it another thing."""
        self.item, topic = self._other_item(), self._new_topic()
        wording = self.shop.chance.choice(topic["named"][:7])
        return wording.format(self._pick("fillers").format(self.item)), self._keys()

    def accessory(self) -> Message:
        self.item = self._other_item() + self._pick("accessories")
        return self.shop.chance.choice(self._new_topic()["named"][:6]).format(self.item), []

    def after_uncovered(self) -> Message:
        """A follow-up to a question that the shop could not answer."""
        chance, business = self.shop.chance, self.shop.business
        self.turns += (Turn("user", chance.choice(business["uncovered"]), refused=True),)
        entries = [e for policy in business["policies"].values() for e in policy["entries"][1:]]
        self.item = self.item and UNCLEAR
        if self._general and chance.random() < 0.6:
            text, word = self._question()
            return self.shop.with_pronoun(text.replace(word, "{}")), []
        return chance.choice(chance.choice(entries)["unnamed"]), []

    def beside_uncovered(self) -> Message:
        """The same within one message."""
        text, word = self._question()
        self.item = self.item and UNCLEAR
        said = self.shop.chance.choice(self.shop.business["uncovered"])
        return self._joined(said, self.shop.with_pronoun(text.replace(word, "{}"))), []

    def after_two(self) -> Message:
        """A follow-up to a turn that names two items."""
        items = self.shop.chance.sample([n for n in self.shop.names if n != self.item], 2)
        self.turns += (
            Turn("user", self._pick("prompts")),
            Turn("bot", self._pick("pairs").format(*items)),
        )
        self.item = " or ".join(items)
        return self.follow_up()

    def _question(self) -> tuple[str, str]:
        """One of the bank's general questions, and its key word."""
        chance, language = self.shop.chance, self.shop.business["language"]
        texts = [*map(normalise, self.shop.questions[chance.choice(self._general)])]
        text = chance.choice(texts)
        return text, max(
            split(text), key=lambda w: rarity(w, language) * sum(w in t for t in texts)
        )

    @property
    def _general(self) -> list[str]:
        return [key for key in self.shop.questions if re.fullmatch(r"(?!advice)\S+ \d", key)]
