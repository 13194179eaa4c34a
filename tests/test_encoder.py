import numpy as np
import pytest
import torch
import transformers
from huggingface_hub import snapshot_download

from rasa_dua.encoders.runtime import WORTH_BATCHES
from rasa_dua.encoders.source import ENGLISH, MULTILINGUAL, default_encoder, load_encoder
from rasa_dua.errors import DUAError
from rasa_dua.numeric import unit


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


def test_a_batch_is_close_to_its_texts_alone_and_leaves_no_trace(encoder):
    texts = [f"order number {number**3}" for number in range(WORTH_BATCHES)]
    batched, alone = encoder(texts), encoder(texts[:9])
    assert (unit(batched[:9]) * unit(alone)).sum(-1).min() > 0.97
    assert np.array_equal(alone[3], load_encoder(ENGLISH)([texts[3]])[0])


def test_an_encoder_that_cannot_be_had_names_the_ways_out(tmp_path):
    for name in (tmp_path, tmp_path / "missing"):
        with pytest.raises(DUAError, match=r"(?s)folder.*HF_ENDPOINT.*none"):
            load_encoder(str(name))
