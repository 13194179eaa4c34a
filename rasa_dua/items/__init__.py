"""Finding the items of a catalog in a conversation."""
