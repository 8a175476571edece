"""A worksheet to trace by hand, with all the rules that lead to its key; and that key.

Lengths are in millimetres.
"""

import textwrap
import unicodedata
from dataclasses import replace
from typing import NamedTuple

from PIL import Image, ImageDraw

from ...errors import MazeError
from ...maze import MUD_COST, Grid, Maze
from ...render.messages import capitalised, listed, result_of
from ...render.pictures.drawing import (
    LETTERS,
    Theme,
    draw_legend,
    draw_scene,
    font,
    letters_by_font,
    write_line,
)
from ...render.pseudocode import WORDINGS
from ...render.scene import Scene, bare_scene, visit_order, with_path
from ...render.theme import EXPLORED
from ...solver import searches
from ...solver.codes import DONE
from ...solver.replay import Replay, record
from ...solver.solve import DIRECTION_NAMES, SOLVERS, Outcome, Solution

# Pale walls with an outline take little ink, and survive a photocopier that drops the grey.
# fmt: off
PRINT = Theme(
    floor="#ffffff", wall="#d2d2d2", path="#303030", entrance="#000000", exit="#000000",
    explored="#ffffff", mud="#f0f0f0", ripples="#000000",
    labels=LETTERS, lines="#787878", outline="#000000", cross="#707070",
)
# fmt: on
DPI, MM_AN_INCH = 300, 25.4
SHORT_SIDE, LONG_SIDE = 210, 279  # of A4 and of Letter, so that the page fits on either
MARGIN, HEAD, FOOT = 14, 32, 15
RULER = 6  # for the numbers of the rows and the cols
SMALLEST_SQUARE, LARGEST_SQUARE = 4, 13
ROOMY_SQUARE = 7  # on a key, a larger one shrinks to make room for the path's cells
TITLE, TEXT, SMALL = 6.5, 3.8, 3.2  # three sizes of type
LINE, SMALL_LINE = 5.6, 4.2  # the steps between lines
LETTER_WIDTH = 0.45  # of the size of type, on average
CODE_WIDTH = 53  # of the column for the pseudo-code
LEGEND_SQUARE, LEGEND_DROP = 4.5, 4.48  # the latter from the top of the foot
RULER_TYPE = 0.6  # of a square, at most

MOVES = "A move goes one square north (up), east, south or west, never into a wall or off the grid."
STACK_END = " Stop once E is pushed: the stack is the path. If the stack empties, there is no path."
WAY_BACK = " If no cell is left, there is no path. The path leads back from E, from each cell to"
# fmt: off
SEARCHES: dict[object, str] = {
    searches.stack_search:
        "Push and mark S. The top cell pushes and marks just one neighbour: the first unmarked one "
        "in the order {order}. If it has none, pop it; it stays marked." + STACK_END,
    searches.backtracking:
        "Push and mark S. The top cell pushes and marks just one neighbour: the next unmarked one "
        "in the order {order}, going on from the way that it last tried. If it has none left, pop "
        "it and clear its mark; pushed again, it starts the order afresh." + STACK_END,
    searches.breadth_first:
        "Queue and mark S. Take the cell that has waited longest, then queue and mark its unmarked "
        "neighbours one by one, in the order {order}. Stop the moment that E is queued."
        + WAY_BACK + " the one that queued it.",
    searches.depth_first:
        "Push and mark S. Pop the top cell, then push and mark all its unmarked neighbours in the "
        "order {order}, so that the last is on top. Stop when E is popped, not when it is pushed."
        + WAY_BACK + " the one that pushed it.",
    searches.best_first:
        "A cell's g is the cost of the cheapest way to it found so far: 0 for S.{h} Add S. Take "
        "the waiting cell with the lowest {priority}; on a tie, the one added last. Go through its "
        "neighbours in the order {order}. Add each that is new. If one is waiting and this way "
        "gives it a lower g, change its g and count it as added just now. A cell that was taken is "
        "never added again. Stop when E is taken, not when it is added."
        + WAY_BACK + " the one that last added it.",
    searches.down_or_right:
        "From S, step down if you can, or else right. Stop on E, or where both ways are blocked. "
        "The path is the walk, even if it stops short of E.",
    searches.follow_wall:
        "The edge of the grid counts as a wall. From S, walk north until a wall is beside you. "
        "Turn so that the first such wall, in the order north, east, south, west, is on your "
        "right. Then, for each move, face the first open way of right, ahead, left and back, and "
        "step. Stop on E, or when you arrive facing as you have on that cell since that first "
        "turn. The path is the walk up to there, with each loop cut out as it closes.",
}
# fmt: on
VISITS = {"priority queue": "added", "walk": "stood on"}  # by container; in others, "marked"


class Exercise(NamedTuple):
    """One maze to trace: what its worksheet and its key are both drawn from."""

    title: str
    origin: str  # how to get this maze again, which only the key tells
    outcome: Outcome


def pixels(millimetres: float) -> int:
    return round(millimetres * DPI / MM_AN_INCH)


def lacks_letters(title: str) -> bool:
    """Return whether a title has a letter that none of the fonts here can draw."""
    if title.isascii():
        return False
    known = set().union(*letters_by_font(title).values())
    return not known.issuperset(title)


def drawable(title: str) -> str:
    """Return a title without its vowel signs, if its letters are lacking: they show as boxes."""
    if not lacks_letters(title):
        return title
    return "".join(char for char in title if not unicodedata.category(char).startswith("M"))


def room_on(width: int, height: int) -> tuple[int, int]:
    """Return the height and the width that a page leaves for the maze."""
    return height - 2 * MARGIN - HEAD - FOOT - RULER, width - 2 * MARGIN - RULER


def page_for(grid: Grid) -> tuple[int, int, float]:
    """Return the width and the height of the page, and the side of a square; or refuse the maze."""
    limits = []
    # Upright comes first, as it has more room for the rules.
    for width, height in (SHORT_SIDE, LONG_SIDE), (LONG_SIDE, SHORT_SIDE):
        down, across = room_on(width, height)
        square = min(LARGEST_SQUARE, down / grid.rows, across / grid.cols)
        if square >= SMALLEST_SQUARE:
            return width, height, square
        limits.append(f"{down // SMALLEST_SQUARE} × {across // SMALLEST_SQUARE}")
    most = " or ".join(limits)
    raise MazeError(f"{grid.size} is too large for a page: the most that fits is {most}")


def worksheet(exercise: Exercise) -> list[Image.Image]:
    """Return a page with the maze and the rules, or one for each if they do not fit together."""
    solution = exercise.outcome.solution
    page = Page(exercise, "Name  " + "_" * 30, TEXT)
    code = [line.text.replace("  ", " " * 5) for line in WORDINGS[solution.solver].code]
    rules = page.wrapped(rules_of(solution), CODE_WIDTH)
    top = page.add_maze(bare_scene(solution.maze), max(len(code), len(rules)), SMALLEST_SQUARE)
    blanks = "     ".join(f"{name}  {'_' * 7}" for name, _, _ in counts_asked(solution))
    page.add_head("" if top else "The rules are on the next page.", "", blanks)
    images = [page.image]
    if not top:
        page = Page(exercise, "Rules")
        images.append(page.image)
        top = MARGIN + HEAD / 2
    page.add_column(code, 0, top)
    page.add_column(rules, CODE_WIDTH, top)
    return images


def key(exercise: Exercise) -> list[Image.Image]:
    """Return the page with the answers: the path, the order of the visits and the counts."""
    solution = exercise.outcome.solution
    page = Page(exercise, "Key")
    page.write(MARGIN, page.foot + FOOT, exercise.origin, SMALL)
    scene = Scene(solution.maze, solution.marks(), numbers=visit_order(Replay(record(solution))))
    if solution.visited > len(solution.path):
        scene.meanings = {DONE: replace(EXPLORED, label="visited, but not on the path")}
    cells = "  ".join(f"({row},{col})" for row, col in solution.path)
    path = page.wrapped([f"Path:  {cells}"] if cells else [], 0)
    if top := page.add_maze(with_path(scene, solution.path), len(path), ROOMY_SQUARE):
        page.add_column(path, 0, top)
    counts = (f"{name}: {'none' if n is None else n}." for name, n, _ in counts_asked(solution))
    numbers = f"The cells are numbered {numbering_of(solution)}."
    page.add_head(f"{capitalised(result_of(exercise.outcome))}.", "   ".join(counts), numbers)
    return [page.image]


class Page:
    """A page with its title, and a label at the top right."""

    def __init__(self, exercise: Exercise, label: str, size: float = TITLE) -> None:
        self.solution = exercise.outcome.solution
        width, height, self.square = page_for(self.solution.maze)
        self.image = Image.new("L", (pixels(width), pixels(height)), "white")
        self.draw = ImageDraw.Draw(self.image)
        self.right = width - MARGIN
        self.foot = height - MARGIN - FOOT
        self.write(MARGIN, MARGIN + TITLE, drawable(exercise.title), TITLE, until=width / 2)
        self.label(self.right, MARGIN + TITLE, label, size, "rs")

    def add_head(self, *lines: str) -> None:
        """Write the task below the title, and then these lines."""
        maze = self.solution.maze
        exits = f"{'any' if len(maze.exits) > 1 else 'the'} exit E {listed(maze.exits, 3)}"
        task = f"Trace {self.solution.solver} from S {maze.entrance} to {exits}."
        for at, line in enumerate([f"{task} A cell is (row, col).", *lines], 1):
            self.write(MARGIN, MARGIN + TITLE + at * LINE, line, TEXT)

    def add_maze(self, scene: Scene, lines: int, least: float) -> float | None:
        """Draw the maze, and return where `lines` of text can start below it, if they fit.

        To make room for them, the squares shrink to `least`.
        """
        grid = scene.grid
        top = MARGIN + HEAD + RULER
        above_text = (self.foot - top - (lines + 1) * SMALL_LINE) / grid.rows
        has_room = above_text >= min(self.square, least)
        scale = pixels(min(self.square, above_text) if has_room else self.square)
        square = scale * MM_AN_INCH / DPI  # as it is in whole pixels
        left = (MARGIN + RULER + self.right - grid.cols * square) / 2
        maze = draw_scene(scene, PRINT, scale, "L")
        self.image.paste(maze, (pixels(left) - scale, pixels(top) - scale))
        size = min(TEXT, RULER_TYPE * square)
        for col in range(grid.cols):
            self.label(left + (col + 0.5) * square, top - RULER / 4, str(col), size, "ms")
        for row in range(grid.rows):
            self.label(left - RULER / 4, top + (row + 0.5) * square, str(row), size, "rm")
        at_foot = pixels(MARGIN), pixels(self.foot + LEGEND_DROP)
        draw_legend(self.image, at_foot, replace(scene, numbers=None), PRINT, pixels(LEGEND_SQUARE))
        return top + grid.rows * square + SMALL_LINE if has_room else None

    def wrapped(self, paragraphs: list[str], indent: float) -> list[str]:
        letters = int((self.right - MARGIN - indent) / (LETTER_WIDTH * SMALL))
        return [line for text in paragraphs for line in textwrap.wrap(text, letters) or [""]]

    def add_column(self, lines: list[str], indent: float, top: float) -> None:
        for at, line in enumerate(lines, 1):
            self.write(MARGIN + indent, top + at * SMALL_LINE, line, SMALL)

    def write(self, x: float, y: float, text: str, size: float, until: float = 0) -> None:
        """Write a line, smaller if it would reach past `until` or into the margin."""
        room = pixels((until or self.right) - x)
        write_line(self.draw, (pixels(x), pixels(y)), text, pixels(size), room)

    def label(self, x: float, y: float, text: str, size: float, anchor: str) -> None:
        self.draw.text((pixels(x), pixels(y)), text, "black", font(pixels(size)), anchor)


def rules_of(solution: Solution) -> list[str]:
    """Return the paragraphs of a worksheet."""
    solver, maze = SOLVERS[solution.solver], solution.maze
    costs = " Each move costs 1." if solver.priority else ""
    if maze.has_mud:
        costs = f" A move into mud costs {MUD_COST}, and any other 1."
        costs += "" if solver.priority else " This search takes mud as floor."
    formula = solver.priority.formula if solver.priority else ""
    search = SEARCHES.get(searches.best_first if solver.priority else solver.search, "").format(
        order=", ".join(DIRECTION_NAMES[letter] for letter in solution.order),
        priority=formula if formula in ("g", "h") else f"f = {formula}",
        h=estimate_in(maze) if "h" in formula else "",
    )
    task = f"Draw the path, and number the cells {numbering_of(solution)}."
    meanings = [f"{name}: {meaning}." for name, _, meaning in counts_asked(solution)]
    return [MOVES + costs, "", search, "", task, *meanings]


def estimate_in(maze: Maze) -> str:
    """Return the sentence that defines h."""
    top, left, bottom, right = maze.exit_box
    box = f"the nearest square of the rectangle from {top, left} to {bottom, right}"
    goal = box if len(maze.exits) > 1 else "E"
    return f" Its h is the rows plus the cols from it to {goal}, whatever lies between."


def visit_in(solution: Solution) -> str:
    """Return what this solver does to a cell that it visits, such as `marked`."""
    return VISITS.get(SOLVERS[solution.solver].container, "marked")


def numbering_of(solution: Solution) -> str:
    return f"in the order in which they are first {visit_in(solution)}; S is 1"


def counts_asked(solution: Solution) -> list[tuple[str, int | None, str]]:
    """Return each count that is asked for: its name, its value and its meaning."""
    solver = SOLVERS[solution.solver]
    visits = "all pushes" if solver.clears_marks else f"the different cells {visit_in(solution)}"
    answers = [("Moves", solution.moves, "those along the path; with no path, write 'none'")]
    if solution.maze.has_mud:
        answers.append(("Cost", solution.cost, "what those moves cost in all"))
    answers.append(("Cells visited", solution.visited, f"{visits}, counting S, and E if reached"))
    if solver.container == "stack" and not solver.has_frontier:
        answers.append(("Backtracks", solution.backtracks, "all pops, counting S if it is popped"))
    if solver.has_frontier:
        taken = "popped" if solver.container == "stack" else "taken"
        meaning = f"the cells {taken}, counting S, and E if it is {taken}"
        answers.append(("Cells expanded", solution.expanded, meaning))
    return answers
