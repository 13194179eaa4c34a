"""Rasa's other commands, on a bot with DUA in use."""

import json
import tarfile

import numpy as np
import pytest

from rasa_dua.evaluation.bot import TrainedBot
from tests.bots import DUA, Bot, edit, rasa, train_project, write_project

WITH_DUA = DUA | {"dua": True, "epochs": 1, "encoder": "none"}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = write_project(tmp_path_factory.mktemp("bot"), [WITH_DUA])
    train_project(folder, fixed_model_name="first")
    return folder


def test_the_same_seed_gives_the_same_model_in_another_process(project):
    rasa(project, "train", "--force", "--out", "again", "--skip-validation", PYTHONHASHSEED="7")

    def saved(folder):
        with tarfile.open(next(folder.iterdir())) as archive:
            member = next(m for m in archive if m.name.endswith("model.npz"))
            return dict(np.load(archive.extractfile(member)))

    np.testing.assert_equal(saved(project / "again"), saved(project / "models"))


def test_finetuning_goes_on_from_dua_and_learns_new_examples(project, tmp_path):
    write_project(tmp_path, [WITH_DUA])
    new = {"intent": "faq/hours", "examples": "- your timetable\n"}
    edit(tmp_path / "data/nlu.yml", lambda data: data["nlu"].append(new))
    first = project / "models/first.tar.gz"
    tuned = train_project(tmp_path, model_to_finetune=str(first), finetuning_epoch_fraction=0.5)
    before, after = (TrainedBot.open(path).selector.dua for path in (first, tmp_path / "models"))
    assert list(after.vocabulary.ids) == [*before.vocabulary.ids, "timet"]
    assert Bot(tuned.model).says("timetable please").startswith("We are open")


def test_train_nlu_and_shell_nlu_with_no_response_texts(tmp_path):
    write_project(tmp_path, [WITH_DUA])
    edit(tmp_path / "data/nlu.yml", lambda data: data.pop("responses"))
    rasa(tmp_path, "train", "nlu")
    screen = rasa(tmp_path, "shell", "nlu", typed="/:042 what do the almonds cost\n")
    assert '"full_retrieval_intent_name": "faq/price_almonds"' in screen


def test_cross_validation(project):
    rasa(project, "test", "nlu", "--cross-validation", "--folds", "2", "--no-plot")
    report = json.loads((project / "results/response_selection_report.json").read_text())
    assert report["weighted avg"]["recall"] > 0.2
