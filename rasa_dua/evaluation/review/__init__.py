"""What customers asked that a bot could not answer, grouped for its owner."""
