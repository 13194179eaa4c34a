"""Tunes the default encoders on model-written paraphrases. See docs/design.md."""
