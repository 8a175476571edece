"""Running a student's program on many mazes, to find one on which it fails.

`hunting.py` goes from the first run to the result, and names each other file as it comes to it.
`command.py` starts it, and `report.py` shows the result. `blame.py` alone decides who is to blame.
"""
