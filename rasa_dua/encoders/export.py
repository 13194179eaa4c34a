"""Converts a transformers sentence encoder to ONNX, with 8-bit weights where they do no harm."""

import json
import logging
import warnings
from pathlib import Path

import onnxruntime
import torch
import transformers
from onnxruntime.quantization import quantize_dynamic

MIN_AGREEMENT = 0.95
_PROBE = "Could you tell me when my order will arrive, and what delivery costs?"


class _Pooled(torch.nn.Module):
    """(texts, tokens) ids to (texts, 2, width): the last layer's vector, and the others' mean."""

    def __init__(self, model: torch.nn.Module, use_first_token: bool) -> None:
        super().__init__()
        self.model = model
        self.use_first_token = use_first_token

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        *earlier, last = self.model(input_ids=ids, output_hidden_states=True).hidden_states
        meaning = last[:, 0] if self.use_first_token else last.mean(1)
        return torch.stack([meaning, sum(earlier[1:], earlier[0]).mean(1) / len(earlier)], 1)


def export(folder: Path, target: Path) -> None:
    """Write `model.onnx` and `tokenizer.json` into `target`."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    tokenizer.backend_tokenizer.save(str(target / "tokenizer.json"))
    model = transformers.AutoModel.from_pretrained(
        folder, attn_implementation="eager", use_safetensors=True, trust_remote_code=False
    )
    pooled = _Pooled(model.float(), _uses_first_token(folder)).eval()
    ids = torch.tensor([tokenizer(_PROBE)["input_ids"]] * 2)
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


def _uses_first_token(folder: Path) -> bool:
    pooling = folder / "1_Pooling" / "config.json"
    return pooling.exists() and json.loads(pooling.read_bytes()).get("pooling_mode_cls_token")
