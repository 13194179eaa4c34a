"""The matcher's training data, by source. Each source's readings are kept in a file."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.matcher.awkward import AwkwardCustomer
from benchmarks.matcher.cases import Bot
from benchmarks.matcher.customers import Customer, shop_bot
from benchmarks.matcher.dataset import Readings
from benchmarks.matcher.public import QUESTION_SETS, bank_bot, question_bot
from benchmarks.matcher.shops import Shop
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
    parts = []
    for suffix, make in (("", _bots), (" hard", _hard_bots)):
        name = source.stem + suffix
        chance, file = random.Random(name), cache_folder / f"{name}.npz"
        if not file.exists() and (bots := make(source, chance)):
            with one_thread():
                np.savez(file, **asdict(Readings.joined(_read(bot, chance) for bot in bots)))
        parts += [Readings(**np.load(file))] if file.exists() else []
    return Readings.joined(parts)


def _bots(source: Path, chance: random.Random) -> list[Bot]:
    if source.is_file():
        return [shop_bot(shop, Customer, 60) for shop in _shops(source, chance, SHOPS)]
    if source.name in QUESTION_SETS:
        return [question_bot(source, chance, 70) for _ in range(QUESTION_BOTS)]
    return [bank_bot(source, chance, is_whole=i == 0) for i in range(1 + CUT_DOWN_BANKS)]


def _hard_bots(source: Path, chance: random.Random) -> list[Bot]:
    """Awkward customers, and bots with next to no answers."""
    if source.is_file():
        return [shop_bot(shop, AwkwardCustomer, 60) for shop in _shops(source, chance, SHOPS // 3)]
    size = QUESTION_BOTS * (source.name in QUESTION_SETS)
    return [question_bot(source, chance, 10, is_tiny=True) for _ in range(size)]


def _shops(source: Path, chance: random.Random, size: int) -> Iterator[Shop]:
    business, phrases = read_yaml(source), read_yaml(HERE / "phrases.yml")
    return (Shop(business, phrases[business["language"]], chance) for _ in range(size))


def _read(bot: Bot, chance: random.Random) -> Readings:
    is_large = len(bot.cases) > 120
    if bot.items and not is_large and chance.random() < MASKED:
        bot = bot.masked()
    if not is_large and chance.random() < (0.5 if len(bot.cases) <= 10 else NO_ENCODER):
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
