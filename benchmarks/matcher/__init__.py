"""Trains the context matcher's shipped weights: `python -m benchmarks.matcher --data DATA`."""
