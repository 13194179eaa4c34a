"""Matches replies against the turns of a conversation, with no training."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from rasa_dua.encoders.runtime import Encoder
from rasa_dua.numeric import unit
from rasa_dua.persistence.tags import stored
from rasa_dua.scorers.base import Texts
from rasa_dua.scorers.lexical import Tfidf
from rasa_dua.tasks.next_action.situations import Situations
from rasa_dua.text import normalise


@stored("text_similarity")
@dataclass(eq=False)
class TextSimilarity:
    texts: list[str]
    tfidf: Tfidf
    wording: sparse.csr_matrix  # (replies, terms)
    meaning: np.ndarray  # (replies, width); the width is 0 with no encoder

    @classmethod
    def of(cls, replies: Sequence[str], encoder: Encoder | None) -> "TextSimilarity":
        texts = Texts([normalise(reply) for reply in replies], encoder)
        meaning = unit(texts.vectors[:, 0]) if encoder else np.zeros((len(replies), 0), np.float32)
        return cls(list(replies), *Tfidf.fit(texts), meaning)

    def cosines(self, situations: Situations) -> np.ndarray:
        """(situations, replies, 5) cosines.

        By wording with the user's latest turn, the user's earlier ones and the bot's; by meaning
        with the first two.
        """
        turns = self.tfidf.vectors(situations.texts)
        views = situations.latest, situations.earlier, situations.said
        by_wording = [(view @ turns @ self.wording.T).toarray() for view in views]
        return np.stack([*by_wording, *(v @ self.meaning.T for v in situations.meanings)], -1)
