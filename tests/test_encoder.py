import json

import numpy as np
import pytest
import torch
import transformers
from huggingface_hub import hf_hub_download, snapshot_download
from safetensors.torch import save_file

from rasa_dua.encoders import source
from rasa_dua.encoders.runtime import WORTH_BATCHES
from rasa_dua.encoders.source import (
    ENGLISH,
    MULTILINGUAL,
    REVISIONS,
    choose_encoder,
    default_encoder,
    load_encoder,
)
from rasa_dua.errors import DUAError
from rasa_dua.numeric import unit


def test_the_language_picks_the_encoder():
    assert [default_encoder(code) for code in ("en", "en-GB", "zh", "de")] == [
        *[ENGLISH] * 2,
        *[MULTILINGUAL] * 2,
    ]


def test_the_converted_encoder_agrees_with_the_original():
    encoder = load_encoder(ENGLISH)
    folder = snapshot_download(ENGLISH, revision=REVISIONS[ENGLISH], allow_patterns="config.json")
    model = transformers.AutoModel.from_pretrained(folder)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    for text in ["hi", "my parcel came on monday and half of the bags had split open " * 4]:
        with torch.no_grad():
            expected = model(**tokenizer(text, return_tensors="pt")).last_hidden_state[0].mean(0)
        assert unit(encoder([text])[0, 0]) @ unit(expected.numpy()) > 0.95
    assert (load_encoder(folder)(["hi"]) == encoder(["hi"])).all()


def test_tuning_brings_a_paraphrase_nearer_than_a_near_miss(encoder):
    def margin(encode):
        trios = [
            (
                "how do i reserve a kayak?",
                "put my name down for a boat",
                "how do i repair a kayak?",
            ),
            ("when does the rink open?", "how early can we skate", "when does the rink close?"),
            ("how much is the sauna?", "what do you charge for it", "how hot is the sauna?"),
        ]
        vectors = [unit(encode(trio)[:, 0]) for trio in trios]
        return np.mean([asked @ (same - other) for asked, same, other in vectors])

    assert margin(encoder) > margin(load_encoder(ENGLISH)) + 0.05


def test_a_batch_is_close_to_its_texts_alone_and_leaves_no_trace(encoder):
    texts = [f"order number {number**3}" for number in range(WORTH_BATCHES)]
    batched, alone = encoder(texts), encoder(texts[:9])
    assert (unit(batched[:9]) * unit(alone)).sum(-1).min() > 0.97
    assert np.array_equal(alone[3], choose_encoder("auto")([texts[3]])[0])


def test_an_encoder_that_cannot_be_had_names_the_ways_out(tmp_path):
    for name in (tmp_path, tmp_path / "missing"):
        with pytest.raises(DUAError, match=r"(?s)folder.*HF_ENDPOINT.*none"):
            load_encoder(str(name))


@pytest.mark.parametrize("name", [ENGLISH, MULTILINGUAL])
def test_the_hub_has_the_pinned_revision(tmp_path, name):
    path = hf_hub_download(name, "config.json", revision=REVISIONS[name], cache_dir=tmp_path)
    assert REVISIONS[name] in path


WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "query", "where", "is", "my", "parcel"]
POOLING = "1_Pooling/config.json"
SETTINGS, TEXT = "config_sentence_transformers.json", "sentence_bert_config.json"
PROMPT = {"prompts": {"q": "query "}, "default_prompt_name": "q"}
WEIGHT = torch.linspace(-1, 1, 8 * 32).sin().view(8, 32)


def modules(*kinds):
    paths = ["", *(f"{place}_{kind}" for place, kind in enumerate(kinds[1:], 1))]
    listed = zip(kinds, paths, strict=True)
    return [{"type": f"sentence_transformers.models.{k}", "path": path} for k, path in listed]


WITH_DENSE = {
    "modules.json": modules("Transformer", "Pooling", "Normalize", "Dense", "Normalize"),
    "3_Dense/config.json": {"in_features": 32, "out_features": 8, "bias": False},
}


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """Saves a small model with the given JSON files, and returns its transformer."""
    monkeypatch.setattr(source, "_converted", lambda *_: tmp_path / "converted")

    def save(folder, files):
        torch.manual_seed(0)
        sizes = {"num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
        model = transformers.BertModel(
            transformers.BertConfig(vocab_size=10, hidden_size=32, **sizes)
        )
        model.save_pretrained(folder)
        (folder / "vocab.txt").write_text("\n".join(WORDS))
        for name, content in {"tokenizer_config.json": {"do_lower_case": False}, **files}.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(json.dumps(content))
            if "Dense" in name:
                save_file({"linear.weight": WEIGHT}, (folder / name).with_name("model.safetensors"))
        return model.eval()

    return save


def mean(states):
    return states.mean(0)


@pytest.mark.parametrize(
    ("files", "read", "pool"),
    [
        ({}, "[UNK] is my parcel", mean),
        ({POOLING: {"pooling_mode": "cls"}}, "[UNK] is my parcel", lambda s: s[0]),
        ({POOLING: {"pooling_mode_max_tokens": True}}, "[UNK] is my parcel", lambda s: s.amax(0)),
        (
            {POOLING: {"pooling_mode": ["lasttoken", "weightedmean", "mean_sqrt_len_tokens"]}},
            "[UNK] is my parcel",
            lambda s: torch.cat([s[-1], torch.arange(1.0, 7) @ s / 21, s.sum(0) / 6**0.5]),
        ),
        (WITH_DENSE, "[UNK] is my parcel", lambda s: (WEIGHT @ mean(s) / mean(s).norm()).tanh()),
        ({SETTINGS: PROMPT}, "query [UNK] is my parcel", mean),
        ({TEXT: {"do_lower_case": True, "max_seq_length": 4}}, "where is", mean),
    ],
    ids=["bare", "cls", "max", "joined", "dense", "prompt", "text"],
)
def test_what_a_folder_asks_for_is_honoured(tiny, tmp_path, files, read, pool):
    model = tiny(tmp_path / "model", files)
    ids = torch.tensor([[WORDS.index(word) for word in f"[CLS] {read} [SEP]".split()]])
    expected = pool(model(ids).last_hidden_state[0]).detach().numpy()
    meaning, _ = load_encoder(str(tmp_path / "model"))(["WHERE is my parcel"])[0]
    assert unit(meaning)[: len(expected)] @ unit(expected) > 0.995


@pytest.mark.parametrize(
    ("files", "named"),
    [
        ({POOLING: {"pooling_mode": "median"}}, "`median`"),
        ({POOLING: {"include_prompt": False}, SETTINGS: PROMPT}, "include_prompt"),
        ({"modules.json": modules("Transformer", "Pooling", "LSTM")}, "LSTM"),
        (
            WITH_DENSE | {"3_Dense/config.json": {"use_residual": True}},
            "3_Dense has `use_residual`",
        ),
        ({"config.json": {"model_type": "bert", "vocab_size": 900_000}}, "3.1 GB"),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(tiny, tmp_path, files, named):
    tiny(tmp_path / "model", files)
    with pytest.raises(DUAError, match=f"model' cannot be used: .*{named}"):
        load_encoder(str(tmp_path / "model"))
