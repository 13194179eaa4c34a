"""The one error that this package raises on purpose."""


class DUAError(Exception):
    """A problem that the user can fix. Its message gives the cause and the remedy."""
