"""Turns bots and their cases into the arrays that the matcher's network learns from."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, cast

import numpy as np

from benchmarks.matcher.cases import Bot
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.ranking.matcher.features import candidates_of
from rasa_dua.ranking.matcher.match import CANDIDATES
from rasa_dua.ranking.matcher.network import Matcher
from rasa_dua.tasks.faq.training import Trainer
from rasa_dua.text import normalise, says_nothing


@dataclass(frozen=True)
class Readings:
    """A row for each case as a whole, and for each of its clauses. Candidates are padded."""

    names: np.ndarray  # of the features
    features: np.ndarray  # (rows, candidates, features)
    ages: np.ndarray  # (rows, candidates)
    is_candidate: np.ndarray
    is_right: np.ndarray
    is_first: np.ndarray  # (rows,) whether a new case starts here
    has_answer: np.ndarray
    kinds: np.ndarray

    @classmethod
    def of(cls, bot: Bot, encoder: Encoder | None, relevance_alone: bool = False) -> "Readings":
        """Cases that need no matcher, such as an example's own text, are left out."""
        trainer = Trainer(bot.answers, bot.examples, encoder, bot.language, relevance_alone)
        engine, rows = trainer.engine(cast(Matcher, None), bot.examples), list[tuple[Any, ...]]()
        for case in bot.cases:
            text, right = normalise(case.text), [engine.places[key] for key in case.right]
            if says_nothing(text) or engine.verbatim.answer_to(text):
                continue
            for place, match in enumerate(engine.readings(text, engine.earlier(case.history))):
                names, features, ages = candidates_of(match)
                padding = 0, CANDIDATES - len(ages)
                arrays = (
                    np.pad(features, [padding, (0, 0)]).astype(np.float16),
                    np.pad(ages, padding).astype(np.int8),
                    np.arange(CANDIDATES) < len(ages),
                    np.pad(np.isin(match.answers, right), padding),
                )
                rows.append((*arrays, place == 0, bool(right), case.kind))
        return cls(np.array(names), *map(np.array, zip(*rows, strict=True)))

    @classmethod
    def joined(cls, parts: Iterable["Readings"]) -> "Readings":
        names, *rest = zip(*([getattr(p, f.name) for f in fields(cls)] for p in parts), strict=True)
        return cls(names[0], *map(np.concatenate, rest))
