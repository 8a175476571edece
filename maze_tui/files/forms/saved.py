"""The tidiest form, in which the app saves: one character a cell, spaced or with commas."""

from ...errors import Place
from ...maze import check_size
from .sheet import Role, Sheet

ROLES: dict[str, Role] = {"0": "open", "1": "wall", "3": "entrance", "4": "exit"}
ONE_DIGIT = 10  # rows or cols that an index could number without spoiling the layout


def read(text: str) -> list[Sheet]:
    """Cells stand at the even offsets, so whole-text operations read a maze of any shape."""
    if not text.isascii() or text[0] not in ROLES:
        return []
    if not (text.endswith("\n") and text[-2].isalnum()):
        text = text.rstrip() + "\n"
    cols = (text.index("\n") + 1) // 2
    separator = "," if text[1] == "," else " "
    rows = len(text) // (2 * cols)
    if len(text) != 2 * rows * cols or text[1::2] != (separator * (cols - 1) + "\n") * rows:
        return []
    check_size(rows, cols)

    def locate(row: int, col: int) -> Place:
        return Place.at(text, 2 * (row * cols + col))

    sheet = Sheet(text[::2], cols, locate=locate)
    counts = sheet.counts
    if counts.keys() <= ROLES.keys() and counts["3"] == 1 and counts["4"]:
        sheet.roles = ROLES  # only 0, 1, one 3 and 4s: it is read as saved, whatever else may fit
        return [sheet]
    is_all_cells = min(rows, cols) > ONE_DIGIT and all(map(str.isalnum, counts))
    return [sheet] if is_all_cells and counts["0"] and counts["1"] else []
