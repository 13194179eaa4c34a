"""The matcher's training data, by source. Each source's readings are kept in a file."""

import random
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.matcher.cases import Bot
from benchmarks.matcher.customers import shop_bot
from benchmarks.matcher.dataset import Readings
from benchmarks.matcher.public import QUESTION_SETS, bank_bot, question_bot
from benchmarks.projects import read_yaml
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.encoders.source import default_encoder, load_encoder
from rasa_dua.numeric import one_thread

HERE = Path(__file__).parent
SHOPS, CUT_DOWN_BANKS, QUESTION_BOTS = 30, 10, 40  # the bots made of each source
MASKED, NO_ENCODER = 0.2, 0.18  # the shares of those that are a catalog's, and have no encoder


def sources(data: Path) -> dict[str, Path]:
    businesses = sorted(HERE.glob("businesses/*.yml"))
    banks = sorted(folder for folder in (data / "banks").iterdir() if folder.is_dir())
    return {path.stem: path for path in [*businesses, *banks, *(data / n for n in QUESTION_SETS)]}


def readings_of(source: Path, cache_folder: Path) -> Readings:
    file = cache_folder / f"{source.stem}.npz"
    if not file.exists():
        chance = random.Random(source.stem)
        with one_thread():
            readings = Readings.joined(_read(bot, chance) for bot in _bots(source, chance))
        np.savez(file, **asdict(readings))
    return Readings(**np.load(file))


def _bots(source: Path, chance: random.Random) -> list[Bot]:
    if source.is_file():
        business, phrases = read_yaml(source), read_yaml(HERE / "phrases.yml")
        return [shop_bot(business, phrases, chance, 60) for _ in range(SHOPS)]
    if source.name in QUESTION_SETS:
        return [question_bot(source, chance, 70) for _ in range(QUESTION_BOTS)]
    return [bank_bot(source, chance, is_whole=i == 0) for i in range(1 + CUT_DOWN_BANKS)]


def _read(bot: Bot, chance: random.Random) -> Readings:
    is_large = len(bot.cases) > 120
    if bot.items and not is_large and chance.random() < MASKED:
        bot = bot.masked()
    if not is_large and chance.random() < NO_ENCODER:
        return Readings.of(bot, None, relevance_alone=chance.random() < 0.4)
    return Readings.of(bot, _encoder(bot.language))


class _Memoised(Encoder):
    """Encodes a text once, as the bots of one source share most of theirs."""

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        vectors = vars(self).setdefault("vectors", {})
        if new := [text for text in texts if text not in vectors]:
            vectors.update(zip(new, super().__call__(new).astype(np.float16), strict=True))
        return np.array([vectors[text] for text in texts], np.float32)


@cache
def _encoder(language: str) -> Encoder:
    return _Memoised(**asdict(load_encoder(default_encoder(language))))
