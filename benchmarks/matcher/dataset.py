"""Turns bots and their cases into the arrays that the matcher's network learns from."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, cast

import numpy as np

from benchmarks.matcher.cases import Bot
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.language import standardise
from rasa_dua.ranking.matcher.features import candidates_of
from rasa_dua.ranking.matcher.match import CANDIDATES
from rasa_dua.ranking.matcher.network import Matcher
from rasa_dua.ranking.segmentation import segment
from rasa_dua.ranking.speech_acts import is_only_a_name
from rasa_dua.tasks.faq.training import Trainer
from rasa_dua.text import says_nothing


@dataclass(frozen=True)
class Readings:
    """A row for each case as a whole, and for each of its parts. Candidates are padded."""

    names: np.ndarray  # of the features
    features: np.ndarray  # (rows, candidates, features)
    ages: np.ndarray  # (rows, candidates)
    is_candidate: np.ndarray
    questions: np.ndarray  # which of the case's questions a candidate answers, from 1; or 0
    is_first: np.ndarray  # (rows,) whether a new case starts here
    has_answer: np.ndarray
    is_several: np.ndarray
    kinds: np.ndarray

    @classmethod
    def of(cls, bot: Bot, encoder: Encoder | None, relevance_alone: bool = False) -> "Readings":
        """Cases that need no matcher, such as an example's own text, are left out."""
        trainer = Trainer(bot.answers, bot.examples, encoder, bot.language, relevance_alone)
        engine, rows = trainer.engine(cast(Matcher, None), bot.examples), list[tuple[Any, ...]]()
        for case in bot.cases:
            text, turns = standardise(case.text), engine.earlier(case.history)
            if says_nothing(text) or engine.verbatim.answer_to(text):
                continue
            questions = np.zeros(len(engine.keys), np.int8)
            for place, key in enumerate(case.right):
                questions[engine.places[key]] = 1 + place * case.is_several
            whole, *parts = segment(text).flattened()
            for part in [whole, *(part for part in parts if not is_only_a_name(part.text))]:
                match = engine.match(part.text, turns, part.rest)
                names, features, ages = candidates_of(match)
                padding = 0, CANDIDATES - len(ages)
                arrays = (
                    np.pad(features, [padding, (0, 0)]).astype(np.float16),
                    np.pad(ages, padding).astype(np.int8),
                    np.arange(CANDIDATES) < len(ages),
                    np.pad(questions[match.answers], padding),
                )
                rows.append((*arrays, part is whole, bool(case.right), case.is_several, case.kind))
        return cls(np.array(names), *map(np.array, zip(*rows, strict=True)))

    @classmethod
    def joined(cls, parts: Iterable["Readings"]) -> "Readings":
        names, *rest = zip(*([getattr(p, f.name) for f in fields(cls)] for p in parts), strict=True)
        return cls(names[0], *map(np.concatenate, rest))
