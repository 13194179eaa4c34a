"""Finds a sentence encoder on the hub or in a folder, and keeps its converted form."""

import hashlib
import logging
import shutil
import tempfile
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

import numpy as np

from rasa_dua.encoders.runtime import Encoder
from rasa_dua.errors import DUAError, did_you_mean
from rasa_dua.language import base_code
from rasa_dua.persistence.files import replacing

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
LARGER_ENGLISH = "sentence-transformers/all-MiniLM-L12-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISIONS = {
    ENGLISH: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    LARGER_ENGLISH: "a50ef00143b4d5391434df20ae11632588ac25be",
    MULTILINGUAL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}

_FILES = ["*.json", "*.txt", "*.model", "model*.safetensors", "*/model.safetensors"]
_WAYS_OUT = (
    "Set `encoder:` in config.yml to a folder that holds a sentence-transformers model with "
    "safetensors weights, or point the HF_ENDPOINT environment variable at a mirror of the "
    "hub, or set `encoder: none` to train a less accurate model without one."
)


def default_encoder(language: str, tuned: bool = True) -> str:
    english = ENGLISH if tuned else LARGER_ENGLISH
    return english if base_code(language) == "en" else MULTILINGUAL


def update_file(language: str) -> Path:
    """The low-rank update that tunes a language's default encoder, if the file exists."""
    return Path(__file__).parents[1] / "weights" / f"encoder_{base_code(language)}.npz"


def guess_language(texts: Sequence[str]) -> str:
    """English if nearly all the letters are ASCII."""
    letters = [c for text in texts[:: len(texts) // 2000 + 1] for c in text if c.isalpha()]
    return "en" if sum(not c.isascii() for c in letters) <= len(letters) / 500 else "other"


def choose_encoder(option: str, language: str = "en", tuned: bool = True) -> Encoder | None:
    """The encoder for the `encoder` option: auto, none, a hub name or a folder.

    Tuning blurs details such as "small" and "large", which whole conversations turn on.
    """
    if option.lower() == "none":
        return None
    if option != "auto":
        return load_encoder(option)
    if tuned and update_file(language).exists():
        return load_encoder(default_encoder(language), update_file(language))
    return load_encoder(default_encoder(language, tuned=False))


def stamp(folder: Path) -> str:
    """A digest that changes when a file in the folder does, or the code that converts it."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    facts = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    code = [Path(__file__).with_name(name).read_bytes() for name in ("export.py", "modules.py")]
    version = metadata.version("tokenizers")  # an older one cannot read what a newer one saves
    return hashlib.sha256(repr((facts, code, version)).encode()).hexdigest()[:32]


def load_encoder(name: str, update: Path | None = None) -> Encoder:
    """Load the encoder of a hub name or a folder, converting it the first time."""
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    logging.getLogger("httpx").setLevel(logging.WARNING)  # it would log each request
    folder = Path(name).expanduser()
    revision, problem = REVISIONS.get(name), "is not a folder, and the hub did not give it"
    try:
        if not folder.is_dir():  # one that is already converted needs no network
            config = try_to_load_from_cache(name, "config.json", revision=revision)
            if not (
                isinstance(config, str) and _is_converted(folder := Path(config).parent, update)
            ):
                folder = Path(snapshot_download(name, revision=revision, allow_patterns=_FILES))
        problem = "cannot be used"
        converted = _converted(folder, update)
        if not _is_converted(folder, update):
            _convert(folder, update, converted)
    except Exception as error:  # the hub's and transformers' errors share no base class
        remedy = _WAYS_OUT + did_you_mean(name, ["auto", "none"], 0.7)
        raise DUAError(f"The sentence encoder '{name}' {problem}: {error}\n{remedy}") from error
    return Encoder(
        f"{name}, tuned for customers' questions" if update else name,
        np.fromfile(converted / "model.onnx", dtype=np.uint8),
        (converted / "tokenizer.json").read_text(encoding="utf-8"),
    )


def _converted(folder: Path, update: Path | None) -> Path:
    from huggingface_hub import cached_assets_path

    tuning = hashlib.sha256(update.read_bytes()).hexdigest()[:16] if update else ""
    return cached_assets_path("rasa_dua", "encoders", stamp(folder.resolve()) + tuning)


def _is_converted(folder: Path, update: Path | None) -> bool:
    return (_converted(folder, update) / "tokenizer.json").exists()


def _convert(folder: Path, update: Path | None, target: Path) -> None:
    from rasa_dua.encoders.export import export

    with tempfile.TemporaryDirectory() as scratch:
        export(folder, update, Path(scratch))
        for name in ("model.onnx", "tokenizer.json"):  # the last one marks the work as whole
            with replacing(target / name) as partial:
                shutil.copyfile(Path(scratch, name), partial)
