"""The saved form of models, and its migrations."""
