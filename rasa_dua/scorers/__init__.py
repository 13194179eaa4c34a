"""The models that make the shortlist, one a file. `base.py` has their interface."""
