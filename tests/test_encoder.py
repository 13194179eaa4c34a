import numpy as np
import pytest
import torch
import transformers
from huggingface_hub import snapshot_download

from rasa_dua.encoder.source import ENGLISH, MULTILINGUAL, default_encoder, load_encoder
from rasa_dua.errors import DUAError
from rasa_dua.scorers.semantic import unit


def test_the_language_picks_the_encoder():
    assert [default_encoder(code) for code in ("en", "en-GB", "zh", "de")] == [
        *[ENGLISH] * 2,
        *[MULTILINGUAL] * 2,
    ]


def test_the_converted_encoder_agrees_with_the_original(encoder):
    folder = snapshot_download(ENGLISH, allow_patterns="config.json")
    model = transformers.AutoModel.from_pretrained(folder)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    for text in ["hi", "my parcel came on monday and half of the bags had split open " * 4]:
        with torch.no_grad():
            expected = model(**tokenizer(text, return_tensors="pt")).last_hidden_state[0].mean(0)
        assert unit(encoder([text])[0, 0]) @ unit(expected.numpy()) > 0.95
    assert (load_encoder(folder)(["hi"]) == encoder(["hi"])).all()


def test_a_vector_does_not_depend_on_the_batch(encoder):
    texts = [f"order number {'9' * size}" for size in range(30)]
    assert np.array_equal(encoder(texts)[3], load_encoder(ENGLISH)([texts[3]])[0])


def test_an_encoder_that_cannot_be_had_names_the_ways_out(tmp_path):
    for name in (tmp_path, tmp_path / "missing"):
        with pytest.raises(DUAError, match=r"(?s)folder.*HF_ENDPOINT.*none"):
            load_encoder(str(name))
