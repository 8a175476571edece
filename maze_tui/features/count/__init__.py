"""Counting, listing and browsing all the paths of a maze."""
