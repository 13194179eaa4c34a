"""Deep Utterance Aggregation: the network, its batches, and its training."""
