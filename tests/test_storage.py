import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_dua import storage
from rasa_dua.errors import DUAError

scalars = st.none() | st.booleans() | st.integers() | st.text() | st.sampled_from(["array", "dict"])
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(scalars, inner),
    max_leaves=12,
)


@given(values)
def test_values_come_back_as_they_were(tmp_path_factory, value):
    folder = tmp_path_factory.mktemp("model")
    storage.save(value, folder)
    assert storage.load(folder) == value


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("model.json", json.dumps({"format": 99}), "format 99.*Upgrade"),
        ("model.json", json.dumps({"format": 1, "model": ["Popen", ["dict", []]]}), "damaged"),
        ("model.json", "{", "damaged"),
        ("arrays.npz", "", "damaged"),
    ],
)
def test_a_bad_model_is_refused(tmp_path, file, content, message):
    storage.save({"faq/hours": 1}, tmp_path)
    (tmp_path / file).write_text(content)
    with pytest.raises(DUAError, match=message):
        storage.load(tmp_path)


def test_the_core_imports_no_rasa_and_nothing_heavy_before_it_is_used():
    code = """
import sys, rasa_dua.selection.engine
assert not {"torch", "jieba", "onnxruntime", "transformers"} & set(sys.modules)
import rasa_dua.selection.audition
assert "rasa" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)
