"""Deciding what a program's output says. Whether that is right plays no part.

- `crashes.py` lifts a runtime's report of a crash out of the text, and `wrapping.py` mends the
  cells that a line break has cut in two.
- `phrasings.py` reads one line: its cells, its directions and its labels. `claims.py` reads what a
  line of prose claims, and `steps.py` holds a line of a trace.
- `maps.py` finds the maze printed again, with the marks on it.
- `parts.py` uses those to cut the whole text into lists, maps, steps and claims.
- `conventions.py` chooses how the text counts rows and cols, and takes its lists as routes.
"""
