"""Views of conversations that wait for the bot's next action."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy import sparse

from rasa_dua.dialogue import Conversation, Turn
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.numeric import unit
from rasa_dua.scorers.base import Texts
from rasa_dua.text import normalise

DECAY = 0.8  # of a turn's weight, with each turn that follows it


@dataclass(frozen=True)
class Situations:
    histories: Sequence[Conversation]
    encoder: Encoder | None

    @cached_property
    def texts(self) -> Texts:
        """Each distinct turn once."""
        return Texts([normalise(text) for text in self._rows], self.encoder)

    @cached_property
    def latest(self) -> sparse.csr_matrix:
        """(histories, texts): picks each history's latest user turn."""
        return self._weights([_user_turns(history)[-1:] for history in self.histories])

    @cached_property
    def earlier(self) -> sparse.csr_matrix:
        """(histories, texts): the user's turns before that one, the recent ones counting more."""
        return self._weights([_user_turns(history)[:-1] for history in self.histories])

    @cached_property
    def said(self) -> sparse.csr_matrix:
        """(histories, texts): the same for the bot's turns."""
        return self._weights([[t for t in h if t.speaker == "bot"] for h in self.histories])

    @cached_property
    def meanings(self) -> tuple[np.ndarray, np.ndarray]:
        """Unit vectors of the latest user turn and of the earlier ones; empty with no encoder."""
        if self.encoder is None:
            return (np.zeros((len(self.histories), 0), np.float32),) * 2
        used = np.union1d(self.latest.indices, self.earlier.indices)
        vectors = unit(self.encoder(["", *(self.texts.strings[row] for row in used)])[1:, 0])
        return self.latest[:, used] @ vectors, unit(self.earlier[:, used] @ vectors)

    def features(self) -> Iterator[tuple[list[int], list[float]]]:
        """For each history, the hashes of its features and their weights."""
        for history in self.histories:
            users, bots = _user_turns(history), [t for t in history if t.speaker == "bot"]
            keys = ["", "", "", *(turn.key or "?" for turn in bots)]
            last_known = next((turn.key for turn in reversed(bots) if turn.key), "")
            state = f"{history[-1].speaker if history else ''} {keys[-1]}"
            groups = [
                (1.0, [f"now {state}", f"known {last_known}"]),
                (1.0, [f"before {keys[-2]}", f"pair {keys[-2]} {state}", f"third {keys[-3]}"]),
                (1.0, [f"ever {key}" for key in keys[3:]]),
                (1.0, [f"name {part}" for part in last_known.split("_")]),
                (1.0, [f"task {key.partition('_')[0]}" for key in keys[-5:]]),
                (0.7, [f"turn {min(len(users), 8)}", f"again {keys.count(last_known)}"]),
                (1.5, [f"user {term}" for turn in users[-1:] for term in self._terms(turn)]),
                (0.5, [f"prior {word}" for turn in users[-2:-1] for word in self._words(turn)]),
                (1.0, [f"past {word}" for turn in users[:-1] for word in self._words(turn)]),
                (0.7, [f"bot {word}" for turn in bots[-1:] for word in self._words(turn)]),
            ]
            hashes, weights = [], []
            for weight, features in groups:
                distinct = dict.fromkeys(features)
                hashes += [*map(_hash, distinct)]
                weights += [weight / max(len(distinct), 1) ** 0.5] * len(distinct)
            yield hashes, weights

    def latest_words(self) -> list[list[int]]:
        """The hashes of the words of each latest user turn, as `features` has them."""
        latest = (_user_turns(history)[-1:] for history in self.histories)
        return [
            [_hash(f"user {w}") for turn in turns for w in self._words(turn)] for turns in latest
        ]

    def _words(self, turn: Turn) -> list[str]:
        return ["0" if w.isdigit() else w for w in self.texts.words[self._rows[turn.text]]]

    def _terms(self, turn: Turn) -> list[str]:
        words = self._words(turn)
        return [*words, *map(" ".join, pairwise(["^", *words]))]

    @cached_property
    def _rows(self) -> dict[str, int]:
        distinct = dict.fromkeys(turn.text for history in self.histories for turn in history)
        return {text: row for row, text in enumerate(distinct)}

    def _weights(self, groups: list[list[Turn]]) -> sparse.csr_matrix:
        weights = [DECAY**age for turns in groups for age in reversed(range(len(turns)))]
        columns = [self._rows[turn.text] for turns in groups for turn in turns]
        return sparse.csr_matrix(
            (
                np.array(weights, np.float32),
                np.array(columns, int),
                np.cumsum([0, *map(len, groups)]),
            ),
            shape=(len(groups), len(self._rows)),
        )


def _hash(feature: str) -> int:
    return zlib.crc32(feature.encode(errors="replace"))


def _user_turns(history: Conversation) -> list[Turn]:
    return [turn for turn in history if turn.speaker == "user"]
