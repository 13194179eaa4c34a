"""Thin adapters to Rasa: the only code that imports it."""

import os

# Rasa's TensorFlow would take all of a GPU's memory at first use, and leave none for DUA.
os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")
