"""Worksheets and animations."""

from ...render import pictures as pictures  # which says how to get Pillow, if it is missing
