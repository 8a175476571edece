"""Drawing a scene in pixels. Pictures, pages and frames differ only in their theme and scale."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from ...maze import EXIT, Cell, Maze, recode
from ...render.scene import Scene
from ...solver.codes import (
    BREACH,
    DONE,
    FLOOR,
    PATH,
    PATH_END,
    SOLID,
    WAITING,
    direction_of,
    flag_of,
)
from ...solver.solve import COMPASS, MOVES
from . import own

Box = tuple[float, float, float, float]  # left, top, right, bottom
Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

ROOM_FOR_A_LINE = 8  # pixels a square; in fewer, the path fills its squares
ROOM_FOR_TEXT = 16
DIGIT_WIDTH = 0.6  # as a share of the font's size

# As shares of a square's side.
RULE, OUTLINE = 0.02, 0.025  # the lines between squares; half of the line round a wall
PATH_WIDTH, THREAD = 1 / 3, 0.2  # the path, plain or strung with numbered beads
CROSS_SIZE, CROSS_STROKE = 0.76, 0.04
LETTER_SIZE, NUMBER_SIZE, WIDEST_NUMBER = 0.8, 0.44, 0.78
BEAD, BEAD_PADDING, BEAD_CORNER = 0.6, 0.1, 0.24


class Theme(NamedTuple):
    """The colours come first, in the order of a saved picture's palette."""

    floor: str
    wall: str
    path: str
    entrance: str
    exit: str
    done: str
    waiting: str
    cursor: str
    labels: tuple[str, str] = ("S", "E")  # of the entrance and the exits
    lines: str | None = None  # between the squares
    outline: str | None = None  # round the walls
    cross: str | None = None  # on each square that is done with

    @property
    def colours(self) -> list[str]:
        return [str(colour) for colour in self[: CURSOR_INK + 1]]


DONE_INK, WAITING_INK, CURSOR_INK = range(own.EXIT_INK + 1, own.EXIT_INK + 4)
INKS = {FLOOR: own.FLOOR_INK, SOLID: own.WALL_INK, BREACH: own.WALL_INK, PATH: own.PATH_INK}
INKS |= {DONE: DONE_INK, WAITING: WAITING_INK}


@cache
def font(size: float) -> Font:
    return ImageFont.load_default(max(1, round(size)))


def in_font(text: str) -> str:
    """Return `text` in the letters that the font has: with no accents, and `?` for the rest."""
    letters = unicodedata.normalize("NFKD", text.replace("×", "x"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode()


def draw_scene(scene: Scene, theme: Theme, scale: int, mode: str) -> Image.Image:
    """Return the scene at `scale` pixels a square, with a margin of one square."""
    image = squares_of(scene, theme, scale).convert(mode)
    image = image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
    if scale >= ROOM_FOR_A_LINE:
        Brush(image, theme, scale).add_details(scene)
    return image


def squares_of(scene: Scene, theme: Theme, scale: int) -> Image.Image:
    """Return a pixel for each square, and for the ring round them."""
    maze = scene.grid
    assert isinstance(maze, Maze)
    inks = INKS | {PATH: own.FLOOR_INK} if scale >= ROOM_FOR_A_LINE else INKS
    squares = scene.marks.translate(bytes(inks[flag_of(mark)] for mark in range(256)))
    if scene.cursor:
        squares[maze.index(scene.cursor)] = CURSOR_INK
    squares[maze.start] = own.ENTRANCE_INK
    size = maze.stride, maze.rows + 2
    image = Image.frombytes("P", size, bytes(squares))
    exits = Image.frombytes("L", size, bytes(recode(maze.squares, {EXIT: 255}, 0)))
    image.paste(own.EXIT_INK, mask=exits)
    image.putpalette(bytes.fromhex("".join(theme.colours).replace("#", "")))
    return image


def marked(scene: Scene, flag: int) -> Iterator[Cell]:
    """Yield the cells whose highest flag is `flag`."""
    has_flag = scene.marks.translate(bytes(flag_of(mark) == flag for mark in range(256)))
    return (scene.grid.cell(found.start()) for found in re.finditer(b"\1", has_flag))


class Brush:
    """Draws within squares. Sizes are shares of a square's side."""

    def __init__(self, image: Image.Image, theme: Theme, scale: int) -> None:
        self.draw, self.theme, self.scale = ImageDraw.Draw(image), theme, scale

    def middle(self, cell: Cell) -> tuple[float, float]:
        return (cell[1] + 1.5) * self.scale, (cell[0] + 1.5) * self.scale

    def box(self, cell: Cell, width: float = 1, height: float | None = None) -> Box:
        x, y = self.middle(cell)
        across, down = width * self.scale / 2, (height or width) * self.scale / 2
        return round(x - across), round(y - down), round(x + across) - 1, round(y + down) - 1

    def thickness(self, share: float) -> int:
        return max(1, round(share * self.scale))

    def add_details(self, scene: Scene) -> None:
        maze, theme = scene.grid, self.theme
        assert isinstance(maze, Maze)
        if theme.lines:
            self.rule(maze)
        if theme.outline:
            self.outline_walls(maze)
        if theme.cross:
            for cell in marked(scene, DONE):
                self.cross(cell)
        for cell in marked(scene, PATH):
            mark = scene.marks[maze.index(cell)]
            if mark != PATH_END:
                move = MOVES[COMPASS[direction_of(mark)]]
                self.join(cell, move, THREAD if scene.numbers else PATH_WIDTH)
        if scene.numbers:
            for flag in DONE, WAITING, PATH:
                for cell in marked(scene, flag):
                    self.number(cell, scene.number(cell), flag, cell == scene.cursor)
        self.end(maze.entrance, theme.entrance, theme.labels[0])
        for cell in maze.exits:
            self.end(cell, theme.exit, theme.labels[1])

    def rule(self, maze: Maze) -> None:
        right, bottom = (maze.cols + 1) * self.scale, (maze.rows + 1) * self.scale
        colour, width = self.theme.lines, self.thickness(RULE)
        for x in range(self.scale, right + 1, self.scale):
            self.draw.line((x, self.scale, x, bottom), colour, width)
        for y in range(self.scale, bottom + 1, self.scale):
            self.draw.line((self.scale, y, right, y), colour, width)

    def outline_walls(self, maze: Maze) -> None:
        # The line is where the boxes of a wall and its neighbour overlap, each grown a little.
        reach = 1 + 2 * self.thickness(OUTLINE) / self.scale
        for row, col in filter(maze.is_wall, product(range(maze.rows), range(maze.cols))):
            for down, across in MOVES.values():
                beside = row + down, col + across
                if not (maze.holds(beside) and maze.is_wall(beside)):
                    boxes = [self.box(cell, reach) for cell in sorted([(row, col), beside])]
                    self.draw.rectangle(boxes[1][:2] + boxes[0][2:], self.theme.outline)

    def cross(self, cell: Cell) -> None:
        left, top, right, bottom = self.box(cell, CROSS_SIZE)
        for line in (left, top, right, bottom), (left, bottom, right, top):
            self.draw.line(line, self.theme.cross, self.thickness(CROSS_STROKE))

    def join(self, cell: Cell, move: Cell, width: float) -> None:
        first, last = sorted([cell, (cell[0] + move[0], cell[1] + move[1])])
        self.draw.rectangle(self.box(first, width)[:2] + self.box(last, width)[2:], self.theme.path)

    def number(self, cell: Cell, text: str, flag: int, is_cursor: bool) -> None:
        """Write a number: light on a bead of the path, or else dark."""
        size = min(NUMBER_SIZE, WIDEST_NUMBER / (DIGIT_WIDTH * len(text)))
        width = max(BEAD, DIGIT_WIDTH * size * len(text) + BEAD_PADDING)
        if flag == PATH:
            bead = self.box(cell, width, BEAD)
            self.draw.rounded_rectangle(bead, self.thickness(BEAD_CORNER), self.theme.path)
        elif flag == DONE and self.theme.cross:
            self.draw.rectangle(self.box(cell, width, size), self.theme.done)
        colour = self.theme.floor if flag == PATH or is_cursor else "#000000"
        self.draw.text(self.middle(cell), text, colour, font(size * self.scale), anchor="mm")

    def end(self, cell: Cell, colour: str, label: str) -> None:
        self.draw.rectangle(self.box(cell), colour)
        if self.scale >= ROOM_FOR_TEXT:
            letters = font(LETTER_SIZE * self.scale)
            self.draw.text(self.middle(cell), label, self.theme.floor, letters, anchor="mm")


# A row of sample squares, each with what it means.

CELL = 0, 0
TEXT_SIZE, TEXT_START, PITCH = 0.72, 1.3, 2.2  # in squares; an entry is PITCH and its text wide


def draw_legend(
    image: Image.Image, at: tuple[int, int], scene: Scene, theme: Theme, size: int
) -> None:
    """Draw the legend of `scene` with its top left corner `at`, in squares of `size` pixels."""
    fills = {PATH: theme.path, DONE: theme.done, WAITING: theme.waiting}
    entries = [(theme.wall, "wall"), (theme.entrance, "entrance"), (theme.exit, "exit")]
    entries += [(fills[flag], look.label) for flag, look in scene.meanings.items() if flag in fills]
    if scene.cursor_look:
        entries.append((theme.cursor, scene.cursor_look.label))
    letters = dict(zip(["entrance", "exit"], theme.labels, strict=True))

    (x, y), draw, words = at, ImageDraw.Draw(image), font(TEXT_SIZE * size)
    for colour, label in entries:
        canvas = Image.new(image.mode, (2 * size, 2 * size), theme.floor)  # a brush has a margin
        brush = Brush(canvas, theme, size)
        is_path = label == "path"
        brush.draw.rectangle(brush.box(CELL, 1, PATH_WIDTH if is_path else 1), colour)
        if label in letters:
            brush.end(CELL, colour, letters[label])
        elif colour == theme.done and theme.cross:
            brush.cross(CELL)
        brush.draw.rectangle(brush.box(CELL), outline=theme.lines)
        image.paste(canvas.crop((size, size, 2 * size, 2 * size)), (x, y))
        draw.text((x + TEXT_START * size, y + size / 2), label, "black", words, anchor="lm")
        x += round(PITCH * size + words.getlength(label))
    if scene.numbers:
        meaning = f"numbers: {scene.numbers.meaning}"
        draw.text((x, y + size / 2), meaning, "black", words, anchor="lm")
