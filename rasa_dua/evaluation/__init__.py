"""Metrics, explanations and reports of trained models."""
