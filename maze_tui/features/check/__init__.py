"""Judging the paths that other programs print."""
