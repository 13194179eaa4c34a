"""Looks inside a trained bot: how good it is, and why it says what it does."""
