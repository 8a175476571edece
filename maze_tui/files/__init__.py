"""Maze files: text becomes rows of symbols, symbols get roles, and then the ends are found."""
