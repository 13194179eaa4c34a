"""A selector's trained model: retrieve, match in context, then rerank with DUA where it helps."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

import numpy as np

from rasa_dua.dialogue import Conversation, Ranking, Turn
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.language import standardise
from rasa_dua.numeric import one_thread
from rasa_dua.persistence.tags import stored
from rasa_dua.ranking.ensemble import ScorerEnsemble
from rasa_dua.ranking.matcher.features import candidates_of
from rasa_dua.ranking.matcher.index import NO_ANSWER, Index
from rasa_dua.ranking.matcher.match import Earlier, FirstStage, Match
from rasa_dua.ranking.matcher.network import Matcher
from rasa_dua.ranking.matcher.twins import Twins
from rasa_dua.ranking.reranker import Reranker
from rasa_dua.ranking.speech_acts import is_question, needs_a_referent
from rasa_dua.scorers.base import Texts
from rasa_dua.tasks.faq.verbatim import Verbatim, verbatim_form
from rasa_dua.text import says_nothing, split

SURE = 0.6  # below this confidence, other ways to read a message are tried
COMPLETE = 0.7  # a question with this confidence alone is complete, and ignores history
SHORT_REPLY = 4  # words
RULED_OUT = 1e-7  # the weight of what is ruled out, so that it still has an order


def _by_opening(
    text: str, asked: str, replies: dict[str, int], confidences: np.ndarray
) -> int | None:
    """The answer to a short reply to the bot's question that opens as a story's does."""
    if confidences.max() >= SURE and confidences.argmax() not in replies.values():
        return None  # it asks for something else
    words = split(text)
    is_reply = standardise(asked).endswith("?") and not is_question(text)
    return replies.get(words[0]) if is_reply and 0 < len(words) <= SHORT_REPLY else None


@stored("engine")
@dataclass(eq=False)
class Engine:
    keys: list[str]  # the answers, in the order of a ranking's confidences
    ensemble: ScorerEnsemble
    index: Index
    matcher: Matcher
    verbatim: Verbatim
    # By the answer just given: the answer that stories give to a reply's text, and in place of
    # the answer that such a reply usually gets ("yes" usually gets the one for agreeing).
    replies: dict[int, dict[str, int]]
    redirects: dict[int, dict[int, int]]
    only_replies: list[str]  # texts that mean something only after the bot's question
    reranker: Reranker | None = None
    responses: list[str] = field(default_factory=list)  # how each answer reads to DUA

    @property
    def encoder(self) -> Encoder | None:
        return self.index.lexicon.embedder.encoder

    def rank(
        self, text: str, history: Conversation = (), rest: str = "", with_dua: bool = True
    ) -> Ranking:
        """A text as one question. If it is a part of a message, `rest` is the rest of that."""
        text, turns = standardise(text), self.earlier(history)
        cue = turns[0].answer if turns and not rest else NO_ANSWER
        known = self.known_answer(text, cue)
        is_out_of_turn = verbatim_form(text) in self.only_replies and cue not in self.replies
        with one_thread():
            confidences = self._in_context(text, turns, rest)
            if known is None and cue in self.replies:
                known = _by_opening(text, turns[0].text, self.replies[cue], confidences)
            if known is not None or says_nothing(text) or is_out_of_turn:
                confidences *= RULED_OUT
            if known is not None:
                confidences[known] = 1
            for usual, meant in self.redirects.get(cue, {}).items():
                confidences[[meant, usual]] = confidences[meant] + confidences[usual], 0
            if with_dua and self.reranker and history and known is None and not rest:
                conversation = (*history, Turn("user", text))
                return self.reranker.rerank(conversation, confidences, self.responses)
        return Ranking(confidences)

    def known_answer(self, text: str, cue: int) -> int | None:
        """The answer that an example gives this very text, or that a story does after `cue`."""
        example = self.places.get(self.verbatim.answer_to(text))
        return self.replies.get(cue, {}).get(verbatim_form(text), example)

    def earlier(self, history: Conversation) -> list[Earlier]:
        """The history as the matcher reads it, the latest turn first."""
        return [
            Earlier(t.text, t.speaker == "user", self.places.get(t.key, NO_ANSWER), t.refused)
            for t in reversed(self.verbatim.complete(history))
        ]

    def match(self, text: str, turns: list[Earlier], rest: str = "") -> Match:
        """A standardised text, with its typos mended, lined up with its candidates."""
        text = self.index.lexicon.speller.mend(text)
        evidence = self.ensemble.score(Texts([text], self.encoder))
        [first_stage] = FirstStage.of(evidence, self.ensemble.calibration)
        before = [Earlier(rest, True, is_rest=True)] if rest else []
        return Match(self._twins, text, before + turns, first_stage)

    def warm_up(self) -> None:
        """Do all that waits for first use, so that the first user does not wait for it."""
        for text in islice(self.verbatim.questions, 1):
            self.rank(f"{text} mispelt", (Turn("user", text),))

    def _in_context(self, text: str, turns: list[Earlier], rest: str) -> np.ndarray:
        """Where the history only casts doubt on a complete question, it is left out."""
        match = self.match(text, turns, rest)
        confidences = self._confidences(match)
        if not turns or confidences.max() >= SURE or needs_a_referent(text):
            return confidences
        alone = self._confidences(replace(match, turns=match.turns[: bool(rest)]))
        return alone if alone.max() >= COMPLETE else confidences

    def _confidences(self, match: Match) -> np.ndarray:
        """The first stage orders the answers that are not candidates."""
        probabilities = self.matcher.probabilities(candidates_of(match))
        confidences = match.first_stage.probabilities * probabilities.min() * RULED_OUT
        confidences[match.answers] = probabilities
        return confidences

    @cached_property
    def places(self) -> dict[str | None, int]:
        return {key: place for place, key in enumerate(self.keys)}

    @cached_property
    def _twins(self) -> Twins:
        return Twins(self.index)
