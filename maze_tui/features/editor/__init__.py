"""Changing a maze by hand."""
