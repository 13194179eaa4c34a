"""Picks the bot's next utterance from whole conversations: the engine behind `DUAPolicy`."""
