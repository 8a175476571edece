"""Paths as programs print them: finding them in the text, and checking them against a maze."""
