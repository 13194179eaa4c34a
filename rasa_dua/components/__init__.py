"""The Rasa adapters: the only part of the package that imports Rasa."""
