"""The pretrained sentence encoder: finding it, converting it, and running it."""
