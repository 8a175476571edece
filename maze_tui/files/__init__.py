"""Maze files. Reading goes from text, through a form, to the symbols' roles and then the ends."""
