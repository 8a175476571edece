"""The text forms, in the order in which they are tried."""

from collections.abc import Callable

from ...errors import MazeError
from .answer import read_answer
from .arrays import read_arrays
from .cell_lists import read_num, read_pyamaze
from .dialect import learn
from .hex_walls import read_hex_walls
from .moving_ai import read_moving_ai
from .plain import read_plain
from .saved import read_saved
from .sheet import Doubt, Sheet

# A form returns a sheet for each maze in the text, or none if the text is not in that form.
# Those with the surest signs come first.
FORMS: list[Callable[[str], list[Sheet]]] = [
    read_saved,
    read_answer,
    read_moving_ai,
    read_pyamaze,
    read_num,
    read_hex_walls,
    read_arrays,
    read_plain,
]


def find_sheets(text: str) -> list[Sheet]:
    passed_over: list[Sheet] = []
    for form in FORMS:
        sheets = form(text)
        if sheets and not skips_a_larger_grid(sheets):
            return sheets
        passed_over = sheets or passed_over
    if not passed_over:
        raise MazeError("this does not look like a maze: no lines are rows of walls and floor")
    passed_over[0].doubts.append(Doubt("the lines that are skipped may hold a larger maze"))
    return passed_over


def skips_a_larger_grid(sheets: list[Sheet]) -> bool:
    """Return whether a form has taken a header, such as a list of ends, for the maze."""
    skipped = [line.text for line in sheets[0].above + sheets[-1].below]
    largest = max(len(sheet.cells) for sheet in sheets)
    if sum(map(len, skipped)) <= largest:
        return False
    dialect = learn(skipped)
    return dialect is not None and dialect.rows > 1 and dialect.rows * dialect.width > largest
