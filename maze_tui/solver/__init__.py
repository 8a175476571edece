"""Solving a maze, replaying the search, and counting and listing its paths."""
