"""The trained engine: the shortlist and, where it helps, DUA."""

from dataclasses import dataclass, field
from itertools import islice

from rasa_dua.dialogue import Conversation, Ranking, Turn
from rasa_dua.numeric import one_thread
from rasa_dua.persistence.tags import stored
from rasa_dua.ranking.reranker import Reranker
from rasa_dua.selection.shortlist import Shortlist
from rasa_dua.text import normalise


@stored("engine")
@dataclass(eq=False)
class Engine:
    shortlist: Shortlist
    reranker: Reranker | None = None
    responses: list[str] = field(default_factory=list)  # how each answer reads to DUA

    @property
    def keys(self) -> list[str]:
        """The answers, in the order of a ranking's confidences."""
        return self.shortlist.keys

    def rank(self, text: str, history: Conversation = ()) -> Ranking:
        with one_thread():
            return self._rank(text, history)

    def _rank(self, text: str, history: Conversation) -> Ranking:
        text = normalise(text)
        confidences = self.shortlist.rank(text, history)
        if self.reranker and history and not self.shortlist.verbatim.answer_to(text):
            return self.reranker.rerank((*history, Turn("user", text)), confidences, self.responses)
        return Ranking(confidences)

    def warm_up(self) -> None:
        """Do all that waits for first use, so that the first user does not wait for it."""
        for text in islice(self.shortlist.verbatim.questions, 1):
            self.rank(f"{text} {text}", (Turn("user", text),))
