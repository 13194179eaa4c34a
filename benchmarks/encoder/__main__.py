"""Tunes the default encoders on model-written paraphrases, and writes the shipped updates."""

import argparse
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download

from benchmarks.encoder.fitting import RECIPES, fit_update
from rasa_dua.encoders.source import REVISIONS, default_encoder, update_file

parser = argparse.ArgumentParser(description=__doc__, epilog="Retrain the matcher afterwards.")
parser.add_argument("--languages", nargs="+", choices=RECIPES, default=[*RECIPES])
for language in parser.parse_args().languages:
    name, files = default_encoder(language), ["*.json", "*.txt", "*.model", "model.safetensors"]
    folder = snapshot_download(name, revision=REVISIONS[name], allow_patterns=files)
    np.savez(update_file(language), **fit_update(Path(folder), language))
    print(f"Wrote {update_file(language)}")
