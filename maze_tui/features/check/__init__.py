"""Checking what a student's program printed.

- `reading/` decides what a text says, `judging/` whether that is right, and `watching/` shows the
  run in the player. `cells.py` has what all three know about cells.
- `files.py` finds the files to check. `outputs.py` checks one, which may be no output at all, or
  one of the `web_pages.py` that a platform exports.
- `command.py` is `--check`, `dialog.py` is menu item 10, and `report.py` shows their verdicts.
"""
