"""The two neural networks, DUA and the dual encoder, and their training."""
