"""Picks the answer to a user's message: the task of the two selectors."""
