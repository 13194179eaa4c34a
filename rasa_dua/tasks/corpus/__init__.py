"""The papers' experiments: models that rank free-text responses, with no Rasa."""
