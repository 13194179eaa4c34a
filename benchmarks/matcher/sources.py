"""The matcher's training data, by source. Each source's readings are kept in a file."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.matcher.awkward import AwkwardCustomer
from benchmarks.matcher.cases import Bot
from benchmarks.matcher.customers import Customer, shop_bot
from benchmarks.matcher.dataset import Readings
from benchmarks.matcher.public import QUESTION_SETS, bank_bot
from benchmarks.matcher.questions import help_page_bots, intent_bot
from benchmarks.matcher.shops import Shop
from benchmarks.projects import read_yaml
from rasa_dua.encoders.runtime import Encoder
from rasa_dua.encoders.source import choose_encoder
from rasa_dua.numeric import one_thread

HERE = Path(__file__).parent
# How many bots are made of each source.
SHOPS, AWKWARD_SHOPS, CUT_DOWN_BANKS, CATALOGS, INTENT_BOTS, HELP_PAGES = 13, 12, 7, 5, 30, 15
# The shares of those that are a catalog's and have no encoder, and of messages in lower case.
MASKED, NO_ENCODER, LOWER_CASE = 0.3, 0.16, 0.4


def sources(data: Path) -> dict[str, Path]:
    written = [*sorted(HERE.glob("businesses/*.yml")), *sorted(HERE.glob("faqs/*"))]
    banks = sorted(folder for folder in (data / "banks").iterdir() if folder.is_dir())
    return {path.stem: path for path in [*written, *banks, *(data / n for n in QUESTION_SETS)]}


def readings_of(source: Path, cache_folder: Path) -> Readings:
    chance, file = random.Random(source.stem), cache_folder / f"{source.stem}.npz"
    if not file.exists():
        with one_thread():
            readings = Readings.joined(_read(bot, chance) for bot in _bots(source, chance))
        np.savez(file, **asdict(readings))
    return Readings(**np.load(file))


def _bots(source: Path, chance: random.Random) -> list[Bot]:
    if source.is_file():
        kinds = [Customer] * SHOPS + [AwkwardCustomer] * AWKWARD_SHOPS
        shops = _shops(source, chance, len(kinds))
        bots = [shop_bot(shop, kind, 60) for shop, kind in zip(shops, kinds, strict=True)]
        return [bot.masked() if chance.random() < MASKED else bot for bot in bots]
    if source.name in QUESTION_SETS:
        return [
            intent_bot(source, chance, size, is_tiny=size == 10) for size in [70, 10] * INTENT_BOTS
        ]
    if source.parent.name == "faqs":
        bots = help_page_bots(source, chance, HELP_PAGES, 60)
    else:
        sizes = [None, *chance.choices([15, 40, 100], k=CUT_DOWN_BANKS)]
        bots = [bank_bot(source, chance, size) for size in sizes]
        if bots[0].items:
            bots += [bank_bot(source, chance, 120).masked() for _ in range(CATALOGS)]
    return [bot.with_small_talk() if chance.random() < 0.7 else bot for bot in bots]


def _shops(source: Path, chance: random.Random, size: int) -> Iterator[Shop]:
    business, phrases = read_yaml(source), read_yaml(HERE / "phrases.yml")
    return (Shop(business, phrases[business["language"]], chance) for _ in range(size))


def _read(bot: Bot, chance: random.Random) -> Readings:
    bot = replace(
        bot, cases=[c.in_lower_case() if chance.random() < LOWER_CASE else c for c in bot.cases]
    )
    if len(bot.cases) <= 120 and chance.random() < (0.4 if len(bot.cases) <= 10 else NO_ENCODER):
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
    encoder = choose_encoder("auto", language)
    assert encoder
    return _Memoised(**asdict(encoder))
