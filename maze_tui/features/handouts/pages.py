"""A worksheet to trace by hand, and its key. Lengths are in millimetres."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from PIL import Image, ImageDraw

from ...errors import MazeError
from ...maze import Grid
from ...render.messages import capitalised, listed, plural, result_of, solver_name
from ...render.pseudocode import WORDINGS
from ...render.scene import Scene, bare_scene, outcome_scene, visit_order
from ...solver.replay import Replay, record
from ...solver.solve import DIRECTION_NAMES, SOLVERS, Outcome, Solution
from ..pictures.drawing import Theme, draw_legend, draw_scene, font, in_font

# Pale walls with an outline take little ink, and survive a photocopier that drops the grey.
PRINT = Theme(
    floor="#ffffff",
    wall="#d2d2d2",
    path="#303030",
    entrance="#000000",
    exit="#000000",
    done="#ffffff",
    waiting="#ffffff",
    cursor="#ffffff",
    lines="#787878",
    outline="#000000",
    cross="#707070",
)
DPI, MM_AN_INCH = 300, 25.4
SHORT_SIDE, LONG_SIDE = 210, 279  # of A4 and of Letter, so that the page fits on either
MARGIN, HEAD, FOOT = 14, 32, 15
RULER = 6  # for the numbers of the rows and the cols
SMALLEST_SQUARE, LARGEST_SQUARE = 4, 13
WORTH_TURNING = 1.3  # how much larger the squares must get for a page to lie on its side
TITLE, TEXT, SMALL, LINE = 6.5, 3.8, 3, 5.6  # three sizes of type, and the step between lines
TASK_LINE, COUNTS_LINE = 1.5, 3.9  # how many lines below the title these stand
LEGEND_SQUARE, LEGEND_DROP = 4.5, 4.48  # the latter from the top of the foot
RULER_TYPE = 0.6  # of a square, at most


class Exercise(NamedTuple):
    title: str
    origin: str  # how to get this maze again
    outcome: Outcome


def pixels(millimetres: float) -> int:
    return round(millimetres * DPI / MM_AN_INCH)


def room_on(width: int, height: int) -> tuple[int, int]:
    """Return the height and the width that a page leaves for the maze."""
    return height - 2 * MARGIN - HEAD - FOOT - RULER, width - 2 * MARGIN - RULER


def page_for(grid: Grid) -> tuple[int, int, float]:
    """Return the width and the height of the page, and the side of a square; or refuse the maze."""
    pages = (SHORT_SIDE, LONG_SIDE), (LONG_SIDE, SHORT_SIDE)
    rooms = [room_on(*page) for page in pages]
    upright, turned = (
        min(LARGEST_SQUARE, down / grid.rows, across / grid.cols) for down, across in rooms
    )
    if max(upright, turned) < SMALLEST_SQUARE:
        sizes = (
            f"{down // SMALLEST_SQUARE} × {across // SMALLEST_SQUARE}" for down, across in rooms
        )
        raise MazeError(
            f"{grid.size} is too large for a page: the most that fits is {' or '.join(sizes)}"
        )
    if upright < SMALLEST_SQUARE or turned > WORTH_TURNING * upright:
        return (*pages[1], turned)
    return (*pages[0], upright)


def worksheet(exercise: Exercise) -> Image.Image:
    solution = exercise.outcome.solution
    page = Page(exercise, bare_scene(solution.maze))
    asked = ["Moves", *counts_of(solution)]
    page.write(page.right, MARGIN + TITLE, "Name  " + "_" * 30, TEXT, "rs")
    page.head(exercise.title, "     ".join(f"{name}  {'_' * 7}" for name in asked))
    code = [line.text for line in WORDINGS[solution.solver].code]
    page.add_if_there_is_room([line.replace("  ", " " * 6) for line in code])
    return page.image


def key(exercise: Exercise) -> Image.Image:
    outcome, solution = exercise.outcome, exercise.outcome.solution
    scene = outcome_scene(outcome)
    if outcome.has_path or solution.status == "no-path":  # or else it shows another search's reach
        scene = replace(scene, numbers=visit_order(Replay(record(solution))))
    page = Page(exercise, scene)
    page.write(page.right, MARGIN + TITLE, "Key", TITLE, "rs")
    counts = [f"{name}: {count:,}." for name, count in counts_of(solution).items()]
    page.head(exercise.title, "  ".join([f"{capitalised(result_of(outcome))}.", *counts]))
    cells = [f"({row}, {col})" for row, col in solution.path]
    a_line = int(pixels(page.right - MARGIN) / font(pixels(TEXT)).getlength("(00, 00)  "))
    lines = ["  ".join(cells[at : at + a_line]) for at in range(0, len(cells), a_line)]
    page.add_if_there_is_room(["Path:", *lines] if lines else [])
    return page.image


def counts_of(solution: Solution) -> dict[str, int]:
    counts = {"Cells visited": solution.visited}
    if solution.backtracks is not None:
        counts["Backtracks"] = solution.backtracks
    if solution.expanded is not None:
        counts["Cells expanded"] = solution.expanded
    return counts


def task_of(solution: Solution) -> list[str]:
    maze, name = solution.maze, solver_name(solution)
    how = WORDINGS[solution.solver].summary.lower()
    if SOLVERS[solution.solver].takes_order:
        how += ". Try " + ", ".join(DIRECTION_NAMES[letter] for letter in solution.order)
    exits = f"{plural('exit', len(maze.exits))} {listed(maze.exits, 3)}"
    return [
        f"Trace the search from the entrance {maze.entrance} to the {exits}. A cell is (row, col).",
        f"Solver {name}: {how}.",
    ]


class Page:
    """What a worksheet and its key share: the task, the maze with its rulers, and the foot."""

    def __init__(self, exercise: Exercise, scene: Scene) -> None:
        width, height, square = page_for(scene.grid)
        self.image = Image.new("L", (pixels(width), pixels(height)), "white")
        self.draw = ImageDraw.Draw(self.image)
        self.right, self.foot = width - MARGIN, height - MARGIN - FOOT
        self.below_maze = self.add_maze(scene, square)
        for at, line in enumerate(task_of(exercise.outcome.solution)):
            self.write(MARGIN, MARGIN + TITLE + (at + TASK_LINE) * LINE, line, TEXT)
        at_foot = pixels(MARGIN), pixels(self.foot + LEGEND_DROP)
        draw_legend(self.image, at_foot, scene, PRINT, pixels(LEGEND_SQUARE))
        self.write(MARGIN, height - MARGIN, exercise.origin, SMALL)

    def head(self, title: str, counts: str) -> None:
        self.write(MARGIN, MARGIN + TITLE, title, TITLE, room=(self.right - MARGIN) / 2)
        self.write(MARGIN, MARGIN + TITLE + COUNTS_LINE * LINE, counts, TEXT)

    def add_maze(self, scene: Scene, square: float) -> float:
        """Draw the maze below the head, and return where it ends."""
        grid, scale = scene.grid, pixels(square)
        square = scale * MM_AN_INCH / DPI  # as it is in whole pixels
        left = (MARGIN + RULER + self.right - grid.cols * square) / 2
        top = MARGIN + HEAD + RULER
        maze = draw_scene(scene, PRINT, scale, "L")
        self.image.paste(maze, (pixels(left) - scale, pixels(top) - scale))
        size = min(TEXT, RULER_TYPE * square)
        for col in range(grid.cols):
            self.write(left + (col + 0.5) * square, top - RULER / 4, str(col), size, "ms")
        for row in range(grid.rows):
            self.write(left - RULER / 4, top + (row + 0.5) * square, str(row), size, "rm")
        return top + grid.rows * square

    def add_if_there_is_room(self, lines: list[str]) -> None:
        if self.below_maze + (len(lines) + 1) * LINE <= self.foot:
            for at, line in enumerate(lines, 2):
                self.write(MARGIN, self.below_maze + at * LINE, line, TEXT)

    def write(
        self, x: float, y: float, text: str, size: float, anchor: str = "ls", room: float = 0
    ) -> None:
        """Write a line, smaller if it would not fit in `room` or between the margins."""
        text, letters = in_font(text), font(pixels(size))
        excess = letters.getlength(text) / pixels(room or self.right - MARGIN)
        if excess > 1:
            letters = font(int(pixels(size) / excess))
        self.draw.text((pixels(x), pixels(y)), text, "black", letters, anchor)


# A PDF of grey pictures, a page at a time. Pillow's own writer blurs them and holds them all.

POINTS_AN_INCH = 72
HEADER = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"  # the high bytes mark the file as binary
CATALOGUE, PAGE_LIST = 1, 2  # object numbers; three for each page follow


def pdf_of(pages: Iterable[Image.Image], dpi: int) -> Iterator[bytes]:
    yield HEADER
    position, offsets = len(HEADER), {}
    for number, body in objects(pages, dpi):
        offsets[number] = position
        chunk = b"%d 0 obj\n%b\nendobj\n" % (number, body)
        position += len(chunk)
        yield chunk
    yield b"xref\n0 %d\n0000000000 65535 f \n" % (len(offsets) + 1)
    yield b"".join(b"%010d 00000 n \n" % offsets[number] for number in sorted(offsets))
    yield b"trailer\n<< /Size %d /Root %d 0 R >>\n" % (len(offsets) + 1, CATALOGUE)
    yield b"startxref\n%d\n%%%%EOF\n" % position


def objects(pages: Iterable[Image.Image], dpi: int) -> Iterator[tuple[int, bytes]]:
    yield CATALOGUE, b"<< /Type /Catalog /Pages %d 0 R >>" % PAGE_LIST
    kids: list[bytes] = []
    for image in pages:
        page = PAGE_LIST + 1 + 3 * len(kids)
        contents, picture = page + 1, page + 2
        kids.append(b"%d 0 R" % page)
        width, height = (pixels * POINTS_AN_INCH / dpi for pixels in image.size)
        entries = (
            f"/Type /Page /Parent {PAGE_LIST} 0 R /MediaBox [0 0 {width:.2f} {height:.2f}] "
            f"/Contents {contents} 0 R /Resources << /XObject << /Picture {picture} 0 R >> >>"
        )
        yield page, f"<< {entries} >>".encode()
        yield contents, stream("", b"%.2f 0 0 %.2f 0 0 cm /Picture Do" % (width, height))
        entries = (
            f"/Type /XObject /Subtype /Image /Width {image.width} /Height {image.height} "
            "/ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /FlateDecode"
        )
        yield picture, stream(entries, zlib.compress(image.tobytes(), level=3))
    yield PAGE_LIST, b"<< /Type /Pages /Kids [%b] /Count %d >>" % (b" ".join(kids), len(kids))


def stream(entries: str, data: bytes) -> bytes:
    return b"<< %b /Length %d >>\nstream\n%b\nendstream" % (entries.encode(), len(data), data)
