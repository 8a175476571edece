"""Menu item 4, which loads a maze.

- `choosing.py` is the item itself: it has the user choose, and opens what is chosen.
- `listing.py` has the list of mazes and folders, and finds the entry that a typed name means.
- `picker.py` is the full screen with that list, which `list_view.py` draws, beside a preview.
- `preview.py` draws a preview, and `previewer.py` has that done where no key waits for it.
"""
