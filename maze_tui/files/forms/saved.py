"""The form in which the app saves a maze: only 0, 1, one 3 and 4s, spaced or with commas."""

from ...maze import check_size
from .sheet import Role, Sheet

ROLES: dict[str, Role] = {"0": "open", "1": "wall", "3": "entrance", "4": "exit"}


def read_saved(text: str) -> list[Sheet]:
    """Cells stand at the even offsets, so whole-text operations read a maze of any shape."""
    if not text.isascii() or text[0] not in ROLES:
        return []
    data = text.encode().rstrip() + b"\n"
    cols = (data.index(b"\n") + 1) // 2
    separator = b"," if data[1:2] == b"," else b" "
    rows = len(data) // (2 * cols)
    if len(data) != 2 * rows * cols or data[1::2] != (separator * (cols - 1) + b"\n") * rows:
        return []
    cells = data[::2]
    ends = cells.translate(None, b"01")
    if ends.replace(b"4", b"") != b"3" or b"4" not in ends:
        return []
    check_size(rows, cols)
    return [Sheet(cells.decode(), cols, roles=ROLES)]
