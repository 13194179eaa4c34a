"""Trains and measures the item resolver that the package ships."""
