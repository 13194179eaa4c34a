"""Tells a subject that the bot does not have ("macadamias") from filler ("those", "what about")."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, islice

import numpy as np

from rasa_dua.context.topics import Topics
from rasa_dua.ranking.ensemble import ScorerEnsemble
from rasa_dua.scorers.semantic import unit
from rasa_dua.text import is_chinese, normalise, tokens, without

STRANGER, MAX_GAIN = 0.52, 0.2
WEIGHTY, REMOTE = 0.22, 0.4
MAX_CENTROIDS = 50
FILLER, FILLER_WITHOUT_ENCODER, FILLER_WORDS = 0.33, 0.07, 5  # the most that filler has
MAX_TRIES = 3  # bounds the work on a message full of new words
SUBSTANCE_OF_A_LETTER = 0.011


@dataclass(frozen=True)
class Strangers:
    topics: Topics
    ensemble: ScorerEnsemble
    known: frozenset[str]  # the words used in asking about a subject, but for its name

    def named_in(self, text: str) -> bool:
        """Whether a normalised message is about a subject that the bot does not have.

        Such a name is new to the bot, has substance, is akin to its subjects, and brings the
        message closer to its topic when it is cut out. Cutting out a new word for the question
        itself ("is it pricey?") takes the message further away. A weighty new word in a message
        that is remote from every topic ("the capital of Peru") counts too.
        """
        mentions = self.topics.names.find(text)
        text = self.topics.names.cut(text)
        runs = groupby(tokens(text), lambda token: token.stem in self.known)
        new = [list(run) for is_known, run in runs if not is_known]
        spans = sorted(((run[0].start, run[-1].end) for run in new), key=lambda s: s[0] - s[1])
        if whole := [mention for mention in mentions if mention.is_whole]:
            # Only the word after a whole name can make it another thing: "walnut oil".
            spans = [
                (start, end) for run in new for _, start, end in run if start == whole[0].start
            ]
        if not spans:
            return False
        before = self._closeness(text)
        topic = before.argmax()
        for start, end in spans[:MAX_TRIES]:
            phrase = text[start:end]
            gain = min((self._closeness(without(text, [(start, end)])) - before)[topic], MAX_GAIN)
            substance = self._substance(phrase)
            if 2 * (gain + substance) + self._kinship(phrase) > STRANGER:
                return True
            if not mentions and substance > WEIGHTY and before[topic] < REMOTE:
                return True
        return False

    def is_filler(self, phrase: str) -> bool:
        limit = FILLER if self.ensemble.encoder else FILLER_WITHOUT_ENCODER
        return len(tokens(phrase)) <= FILLER_WORDS and self._substance(phrase) < limit

    def _closeness(self, text: str) -> np.ndarray:
        return self.ensemble.score_one(text).closeness[0, self.topics.on_subjects]

    def _substance(self, phrase: str) -> float:
        """How far a phrase moves the meaning of a name that it is put beside.

        With no encoder, the length of its longest word has to do.
        """
        if self.ensemble.encoder is None:
            words = (phrase[start:end] for _, start, end in tokens(phrase))
            letters = (len(word) * (3 if is_chinese(word) else 1) for word in words)
            return SUBSTANCE_OF_A_LETTER * max(letters, default=0)
        name = next(iter(self.topics.answers_on))
        alone, beside = unit(self.ensemble.encoder([name, normalise(f"{name} {phrase}")])[:, 0])
        return float(1 - np.dot(alone, beside))

    def _kinship(self, phrase: str) -> float:
        """How much more a phrase is like one of the subjects than like saying nothing."""
        if self.ensemble.encoder is None:
            return 0.0
        cosines = self._centroids @ unit(self.ensemble.encoder([phrase])[0, 0])
        return float(cosines[1:].max() - cosines[0])

    @cached_property
    def _centroids(self) -> np.ndarray:
        assert self.ensemble.encoder
        return unit(
            self.ensemble.encoder(["", *islice(self.topics.answers_on, MAX_CENTROIDS)])[:, 0]
        )
