import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_dua.errors import DUAError
from rasa_dua.persistence import storage
from rasa_dua.persistence.files import replacing, write_text
from rasa_dua.persistence.tags import stored

scalars = st.none() | st.booleans() | st.integers() | st.text() | st.sampled_from(["array", "dict"])
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(scalars, inner),
    max_leaves=12,
)


def load(folder):
    return storage.read(folder / storage.FILE, folder)


@given(values)
def test_values_come_back_as_they_were(tmp_path_factory, value):
    folder = tmp_path_factory.mktemp("model")
    storage.write(value, folder / storage.FILE)
    assert load(folder) == value


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (json.dumps({"format": 99}), "format 99.*Upgrade"),
        (json.dumps({"format": 1, "model": ["Popen", ["dict", []]]}), "damaged"),
        (json.dumps({"format": 2, "model": ["Popen", ["dict", []]]}), "damaged"),
        (json.dumps({"format": 2, "model": ["Vocabulary", ["dict", [["ids", 0]]]]}), "damaged"),
        ("{", "damaged"),
    ],
)
def test_a_bad_model_is_refused(tmp_path, content, message):
    np.savez(tmp_path / storage.FILE, json=np.frombuffer(content.encode(), np.uint8))
    with pytest.raises(DUAError, match=message):
        load(tmp_path)


@given(st.integers(0, 10_000), st.booleans())
def test_a_damaged_file_is_refused_or_whole(tmp_path_factory, place, is_cut):
    folder, model = tmp_path_factory.mktemp("model"), {"weights": np.arange(9.0)}
    storage.write(model, folder / storage.FILE)
    content = bytearray((folder / storage.FILE).read_bytes())
    content[place % len(content)] ^= 0x55
    (folder / storage.FILE).write_bytes(content[: place % len(content)] if is_cut else content)
    try:
        np.testing.assert_equal(load(folder), model)
    except DUAError as error:
        assert "damaged" in str(error)


def test_a_model_opens_with_nothing_else_imported(tmp_path):
    old = Path(__file__).with_name("saved") / "format_1/full" / storage.FILE
    storage.write(storage.read(old, old), tmp_path / "new")
    code = "import sys; from rasa_dua.persistence.storage import read; read(sys.argv[1], '')"
    for path in (old, tmp_path / "new"):
        subprocess.run([sys.executable, "-c", code, path], check=True)


def test_a_tag_names_one_class():
    with pytest.raises(ValueError, match="have the tag 'encoder'"):
        stored("encoder")(type("Other", (), {}))


def test_an_interrupted_write_leaves_the_good_file(tmp_path):
    def half():
        yield "new"
        raise KeyboardInterrupt

    write_text(tmp_path / "file", ["good"])
    with pytest.raises(KeyboardInterrupt):
        write_text(tmp_path / "file", half())
    assert [path.read_text() for path in tmp_path.iterdir()] == ["good"]


def test_the_core_imports_no_rasa_and_nothing_heavy_before_it_is_used():
    code = """
import sys, rasa_dua.cli
assert "numpy" not in sys.modules
import rasa_dua.tasks.faq.engine, rasa_dua.tasks.next_action.ranker, rasa_dua.tasks.faq.reranking
assert not {"torch", "jieba", "onnxruntime", "transformers"} & set(sys.modules)
import rasa_dua.tasks.corpus.saved, rasa_dua.evaluation.bot
assert "rasa" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_next_write_clears_up_after_a_killed_writer_and_spares_a_living_one(tmp_path):
    code = f"""
import os, pathlib
from rasa_dua.persistence.files import replacing
with replacing(pathlib.Path({str(tmp_path / "killed")!r})):
    os._exit(0)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
    assert len([*tmp_path.iterdir()]) == 1
    with replacing(tmp_path / "living") as partial:
        partial.write_text("whole")
        write_text(tmp_path / "next", ["whole"])
    assert {p.name: p.read_text() for p in tmp_path.iterdir()} == {
        "living": "whole",
        "next": "whole",
    }
