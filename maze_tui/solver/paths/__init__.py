"""Listing and counting all the paths of a maze."""
