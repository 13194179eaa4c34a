"""A model of any released format opens whole, and answers as it did when it was saved."""

import json
from pathlib import Path

import pytest

from rasa_dua.data.datasets import RankingDataset, RankingExample
from rasa_dua.persistence import storage
from rasa_dua.ranking.options import Options
from rasa_dua.tasks.corpus.saved import load_ranker
from tests.bots import Bot

CORPUS_MODELS = "full", "dual-encoder", "tfidf"  # `full` holds the other two
TALKS = [
    ["what time are you open"],
    ["do you sell pecans?", "how much are those?"],
    ["I want to order a gift box", "the large one"],
]
EXPECTED = {
    path.with_name(name): expected
    for path in Path(__file__).with_name("saved").glob("*/expected.json")
    for name, expected in json.loads(path.read_text()).items()
}


def answers_of(bot):
    """The replies, and the selector's confidence."""
    answers = []
    for talk in TALKS:
        replies, parsed = bot.chat(*talk)
        selection = parsed.get("response_selector", {}).get("default")
        answers += [*replies, selection["response"]["confidence"] if selection else None]
    return answers


def scores_of(folder):
    example = RankingExample(
        ["do you have nut1", "how much"], ["nut1 costs little", "tea2 costs little"]
    )
    return load_ranker(folder).score(RankingDataset.of([example], 3))[0].tolist()


def test_the_present_format_has_its_models():
    assert sum(path.parent.name == f"format_{storage.FORMAT}" for path in EXPECTED) == 6


@pytest.mark.parametrize("path", EXPECTED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_saved_model_answers_as_it_did(path, caplog):
    found = scores_of(path) if path.is_dir() else answers_of(Bot(path))
    expected = EXPECTED[path]
    if path.parent.name == "format_1" and path.is_file():  # its selectors are fitted anew
        found, expected = (
            [a >= Options.threshold if isinstance(a, float) else a for a in answers]
            for answers in (found, expected)
        )
    assert found == pytest.approx(expected, rel=0.01, abs=0.02)
    assert "DUA failed" not in caplog.text
