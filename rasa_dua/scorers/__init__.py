"""The models, one a file. `base.py` has the interface of those that make the shortlist."""
