"""A class: a maze for each student, and a mark for each from what they hand in.

Making a set: `class_list.py` reads the names, `choosing.py` picks each student's maze, `sets.py`
saves them with their `roll.py`, and `worksheets.py` prints them.

Marking: `command.py` starts it. `pairing.py` finds the maze of each file, from what the
`platforms.py` add to its path and by `matching.py` its `names.py`. `checking.py` gives each file a
verdict, `marks.py` gives each student one, and `mark_sheet.py` shows and saves those.
"""
