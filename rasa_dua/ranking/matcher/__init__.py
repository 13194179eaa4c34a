"""The context matcher: a small network that ranks answers by what covers their words."""
