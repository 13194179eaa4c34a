"""Converts a transformers sentence encoder to ONNX, with 8-bit weights where they do no harm."""

import logging
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
import transformers
from onnxruntime.quantization import quantize_dynamic
from tokenizers import Tokenizer, normalizers
from torch.nn.functional import pad

from rasa_dua.encoders.modules import Modules
from rasa_dua.encoders.runtime import MAX_TOKENS
from rasa_dua.errors import DUAError

MAX_BYTES = 2_100_000_000  # a protocol buffer's 2 GiB, less room for the graph itself
MIN_AGREEMENT = 0.95
_PROBE = "Could you tell me when my order will arrive, and what delivery costs?"


class _Pooled(torch.nn.Module):
    """(texts, tokens) ids to (texts, 2, width): the text's vector, and the earlier layers' mean.

    If their widths differ, the narrower ends in zeros.
    """

    def __init__(self, model: torch.nn.Module, head: torch.nn.Module) -> None:
        super().__init__()
        self.model, self.head = model, head

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        output = self.model(input_ids=ids, output_hidden_states=True)
        earlier = output.hidden_states[:-1]
        both = (
            self.head(output.last_hidden_state),
            sum(earlier[1:], earlier[0]).mean(1) / len(earlier),
        )
        widths = [int(vectors.shape[1]) for vectors in both]
        padded = (pad(v, (0, max(widths) - width)) for v, width in zip(both, widths, strict=True))
        return torch.stack([*padded], 1)


def export(folder: Path, update: Path | None, target: Path) -> None:
    """Write `model.onnx` and `tokenizer.json` into `target`."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    modules = Modules.read(folder)
    pooled = _Pooled(_transformer(modules.transformer), modules.head).eval()
    if update:
        _add(np.load(update), pooled.model)
    tokenizer = _tokenizer(modules)
    tokenizer.save(str(target / "tokenizer.json"))
    ids = torch.tensor([tokenizer.encode(_PROBE).ids] * 2)
    full, small = target / "full.onnx", target / "model.onnx"

    logging.disable(logging.WARNING)  # both tools give advice that is meant for their callers
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            torch.onnx.export(
                pooled,
                (ids,),
                full,
                input_names=["ids"],
                dynamic_axes={"ids": {0: "texts", 1: "tokens"}},
                opset_version=17,
                dynamo=False,
            )
            # Without reduce_range, sums overflow on x86 processors that lack VNNI.
            quantize_dynamic(full, small, per_channel=True, reduce_range=True)
    finally:
        logging.disable(logging.NOTSET)

    session = onnxruntime.InferenceSession(small, providers=["CPUExecutionProvider"])
    quantised = torch.from_numpy(session.run(None, {"ids": ids.numpy()})[0])
    if torch.cosine_similarity(quantised, pooled(ids), -1).min() < MIN_AGREEMENT:
        full.replace(small)


def _transformer(folder: Path) -> torch.nn.Module:
    config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
    with torch.device("meta"):
        size = 4 * transformers.AutoModel.from_config(config).num_parameters()
    if size > MAX_BYTES:
        raise DUAError(
            f"its weights take {size / 1e9:.1f} GB, and an ONNX graph holds 2 GB at most."
        )
    return transformers.AutoModel.from_pretrained(
        folder, attn_implementation="eager", use_safetensors=True, trust_remote_code=False
    ).float()


def _add(update: Mapping[str, np.ndarray], model: torch.nn.Module) -> None:
    """Each weight W that the update has factors for becomes W + B A."""
    for layer in {name.rpartition(".")[0] for name in update}:
        a, b = (torch.from_numpy(update[f"{layer}.{factor}"]).float() for factor in "ab")
        model.get_parameter(f"{layer}.weight").data += b @ a


def _tokenizer(modules: Modules) -> Tokenizer:
    """It holds the prompt, the lower-casing and the limit on length."""
    loaded = transformers.AutoTokenizer.from_pretrained(
        modules.transformer, trust_remote_code=False
    )
    tokenizer = Tokenizer.from_str(loaded.backend_tokenizer.to_str())
    steps: list[Any] = [normalizers.Prepend(modules.prompt)] if modules.prompt else []
    steps += [normalizers.Lowercase()] * modules.lower_case
    if steps:
        own = [] if tokenizer.normalizer is None else [tokenizer.normalizer]
        tokenizer.normalizer = normalizers.Sequence(steps + own)
    tokenizer.no_padding()
    tokenizer.enable_truncation(min(modules.max_tokens or loaded.model_max_length, MAX_TOKENS))
    return tokenizer
