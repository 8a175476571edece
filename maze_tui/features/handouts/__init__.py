"""Worksheets and animations. They are drawn by `pictures`, and so need Pillow."""

from .. import pictures as pictures  # which says how to get Pillow, if it is missing
