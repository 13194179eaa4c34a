"""Adds the present format's models to this folder: `python -m tests.saved.write`.

Those of a released format are never written again.
"""

import json
import os
import shutil
import tempfile
from pathlib import Path

import torch
import transformers

from rasa_dua.persistence import storage
from rasa_dua.text import runs
from tests import shop
from tests.bots import DUA, RELEVANCE, Bot, edit, train_project, write_project
from tests.commands import result_of
from tests.corpus import write_lists
from tests.test_policy import POLICY, STORIES, write_stories
from tests.test_saved_models import CORPUS_MODELS, answers_of, scores_of

NEURAL = {"encoder": "encoder", "dua": True, "epochs": 1, "device": "cpu", "start_from": "dua"}


def write_encoder():
    """A real encoder of the smallest size, with random weights."""
    words = {word for example in shop.examples() for word in runs(example.text.lower())}
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *sorted(words)]
    Path("vocab.txt").write_text("\n".join(vocabulary))
    transformers.BertTokenizerFast("vocab.txt").save_pretrained("encoder")
    torch.manual_seed(0)
    sizes = transformers.BertConfig(len(vocabulary) + 1, 16, 1, 1, 16, max_position_embeddings=128)
    transformers.BertModel(sizes).save_pretrained("encoder")


def write_corpus_models(target):
    pairs, expected = write_lists(Path("pairs.tsv"), 60, 2), {}
    tiny = "--embedding", 4, "--hidden", 4, "--max-words", 8, "--epochs", 1, "--encoder", "encoder"
    for model in ("dua", *CORPUS_MODELS):
        files = "--train", pairs, "--dev", pairs, "--out", model
        result_of("corpus", "train", "--model", model, *files, *tiny, "--device", "cpu")
    for model in CORPUS_MODELS:
        expected[model] = scores_of(shutil.copytree(model, target / model))
    return expected


def write_bots(target):
    write_project(Path("dua_selector"), [DUA | NEURAL])
    write_project(Path("relevance_selector"), [RELEVANCE])
    policy = write_project(Path("policy"), [], stories=[], fallback="response")
    write_stories(policy, STORIES[:3])
    edit(policy / "config.yml", lambda config: config["policies"].append(POLICY | NEURAL))
    expected = {}
    for name in ("dua_selector", "relevance_selector", "policy"):
        model = shutil.copy(train_project(Path(name), fixed_model_name=name).model, target)
        expected[f"{name}.tar.gz"] = answers_of(Bot(model))
    return expected


if __name__ == "__main__":
    target = Path(__file__).with_name(f"format_{storage.FORMAT}").resolve()
    target.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        write_encoder()
        expected = write_corpus_models(target) | write_bots(target)
    (target / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")
