"""Mazes on paper and on slides: pictures, pages and animations, drawn with Pillow."""

from ...files.forms import picture as picture  # which says how to get Pillow, if it is missing
