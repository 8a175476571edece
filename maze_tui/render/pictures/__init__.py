"""Mazes drawn in pixels."""

from ...loader import pictures as pictures  # which says how to get Pillow, if it is missing
