"""The engine: conversation -> shortlist -> DUA rerank -> a probability for each answer."""
