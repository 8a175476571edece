"""Showing a program's own run in the player, open at the step where it goes wrong.

- `rules.py` follows a trace by a solver's rule, with any order and any tie.
- `advice.py` finds the step to open at, and the question to ask there.
- `lanes.py` turns the run into a lane of the player.
"""
