"""Stepping through a search that has been logged."""
