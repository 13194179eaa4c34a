"""Each task configures and trains a ranker on its own kind of data."""
