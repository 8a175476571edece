"""The text forms, in the order in which they are tried."""

from importlib import import_module

from ...errors import MazeError
from .sheet import Doubt, Sheet

# Each is a module here, whose `read(text)` returns a sheet for each maze in the text, or none if
# the text is not in that form. Those with the surest signs come first. One is imported only when
# its turn comes, which keeps start-up quick.
FORMS = ["saved", "answer", "moving_ai", "cell_lists", "hex_walls", "arrays", "joined", "plain"]


def find_sheets(text: str) -> list[Sheet]:
    passed_over: list[Sheet] = []
    for form in FORMS:
        sheets: list[Sheet] = import_module(f".{form}", __package__).read(text)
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
    from .dialect import learn

    dialect = learn(skipped)
    return dialect is not None and dialect.rows > 1 and dialect.rows * dialect.width > largest
