"""The first-stage models, one a file. `base.py` has their interface."""
