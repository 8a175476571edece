"""Drawing scenes, legends and text in pixels, for pictures, pages and frames alike."""

import math
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby, product
from typing import NamedTuple, cast

from PIL import Image, ImageChops, ImageColor, ImageDraw
from PIL.ImageFont import FreeTypeFont, load_default, truetype

from ...loader.pictures import own
from ...maze import EXIT, MUD, MUD_COST, Cell, Maze, recode
from ...solver import codes
from ...solver.codes import DONE, PATH, WAITING, flag_of
from ...solver.solve import COMPASS, MOVES
from .. import theme as screen_theme
from ..scene import Scene

Point = tuple[int, int]
Corners = tuple[int, int, int, int]  # left, top, right, bottom, all inclusive

ROOM_FOR_A_LINE = 8  # pixels a square; in fewer, the path fills its squares
ROOM_FOR_TEXT = 16
DIGIT_WIDTH = 0.6  # as a share of the font's size
LETTERS = "S", "E"  # for the ends where squares carry numbers, as 3 and 4 would pass for those

# As shares of a square's side.
RULE = 0.02  # the lines between squares
OUTLINE = 0.025  # half of the line round a wall
PATH_WIDTH = 1 / 3
THREAD = 0.2  # the path, where it is strung with numbered beads
CROSS_SIZE, CROSS_STROKE = 0.76, 0.04
LETTER_SIZE, NUMBER_SIZE, WIDEST_NUMBER = 0.8, 0.44, 0.78
BEAD, BEAD_PADDING, BEAD_CORNER = 0.6, 0.1, 0.24
RIPPLE_ROWS, RIPPLE_HEIGHT, RIPPLE_LENGTH = (0.14, 0.86), 0.05, 1 / 3  # clear of any number
LEGEND_TYPE, LEGEND_INDENT, LEGEND_PITCH = 0.72, 1.3, 2.1  # an entry is the pitch and its text wide

# Pillow's own font has little but ASCII, so other letters come from one of the system's.
OWN_FONT = ""
SYSTEM_FONTS = ["DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf"]  # Linux
SYSTEM_FONTS += ["Arial Unicode.ttf", "arial.ttf", "msyh.ttc", "malgun.ttf"]  # macOS and Windows
NO_LETTER = "\uffff"  # for which a font draws its sign for a missing letter
TRIAL_SIZE = 20

DEAD_END_INK, EXPLORED_INK, WAITING_INK, CURSOR_INK = range(own.EXIT_INK + 1, own.EXIT_INK + 5)


class Theme(NamedTuple):
    """The colours of a picture. The inks come first, in the order of a saved picture's palette."""

    floor: str
    wall: str
    path: str
    entrance: str
    exit: str
    dead_end: str = "#ffafaf"  # these two are the player's
    explored: str = "#afd7d7"
    waiting: str = "#50c0ff"
    cursor: str = "#af00d7"
    mud: str = "#dcb98c"  # it tints whatever lies on it
    ripples: str = "#5f3200"
    labels: tuple[str, str] = ("3", "4")  # of the entrance and the exits
    lines: str | None = None  # between the squares
    outline: str | None = None  # round the walls
    cross: str | None = None  # on each square that is done with

    def palette(self, with_mud: bool) -> bytes:
        """Return the red, green and blue of each ink, and then of each as it looks on mud."""
        plain = b"".join(bytes(ImageColor.getrgb(str(ink))) for ink in self[: CURSOR_INK + 1])
        inks = Image.frombytes("RGB", (CURSOR_INK + 1, 1), plain)
        muddy = ImageChops.multiply(inks, Image.new("RGB", inks.size, self.mud))
        return plain.ljust(3 * own.MUDDY, b"\0") + muddy.tobytes() if with_mud else plain


def draw_scene(scene: Scene, theme: Theme, scale: int, mode: str) -> Image.Image:
    """Return the scene at `scale` pixels a square, with a margin of one square."""
    maze = scene.grid
    assert isinstance(maze, Maze)
    inks = inks_in(scene)
    if scale >= ROOM_FOR_A_LINE:  # the brush then draws the path as a line, over the floor
        inks[PATH] = own.FLOOR_INK
    table = {mark: inks.get(flag_of(mark), own.FLOOR_INK) for mark in range(256)}
    squares = recode(scene.marks, table, own.FLOOR_INK)
    if scene.cursor:
        squares[maze.index(scene.cursor)] = CURSOR_INK
    squares[maze.start] = own.ENTRANCE_INK

    def layer(pixels: bytearray) -> Image.Image:
        return Image.frombytes("L", (maze.stride, maze.rows + 2), bytes(pixels))

    image = ImageChops.add(layer(squares), layer(recode(maze.squares, {MUD: own.MUDDY}, 0)))
    image.paste(own.EXIT_INK, mask=layer(recode(maze.squares, {EXIT: 255}, 0)))
    image.putpalette(theme.palette(maze.has_mud))
    size = image.width * scale, image.height * scale
    image = image.convert(mode).resize(size, Image.Resampling.NEAREST)
    if scale >= ROOM_FOR_A_LINE:
        Brush(image, theme, scale).add_details(scene, maze)
    return image


def inks_in(scene: Scene) -> dict[int, int]:
    """Return the ink for each flag of a mark."""
    done = DEAD_END_INK if scene.meanings.get(DONE) is screen_theme.DEAD_END else EXPLORED_INK
    walls = dict.fromkeys([codes.SOLID, codes.SINGLED_OUT], own.WALL_INK)
    return walls | {PATH: own.PATH_INK, DONE: done, WAITING: WAITING_INK}


def marked(scene: Scene, flag: int) -> Iterator[Cell]:
    """Yield the cells whose highest flag is `flag`."""
    has_flag = scene.marks.translate(bytes(flag_of(mark) == flag for mark in range(256)))
    return (scene.grid.cell(found.start()) for found in re.finditer(b"\1", has_flag))


@cache
def ripples(scale: int) -> Image.Image:
    """Return the mask of the pattern on a square of mud."""
    mask = Image.new("1", (scale, scale))
    for row, x in product(RIPPLE_ROWS, range(1, scale - 1)):
        y = scale * (row + RIPPLE_HEIGHT * math.sin(math.tau * x / scale / RIPPLE_LENGTH))
        half = max(0.5, scale * RIPPLE_HEIGHT / 2)
        mask.paste(1, (x, round(y - half), x + 1, round(y + half)))
    return mask


class Brush:
    """Draws within squares. Sizes are shares of a square's side."""

    def __init__(self, image: Image.Image, theme: Theme, scale: int) -> None:
        self.draw = ImageDraw.Draw(image)
        self.theme = theme
        self.scale = scale

    def middle(self, cell: Cell) -> tuple[float, float]:
        return (cell[1] + 1.5) * self.scale, (cell[0] + 1.5) * self.scale

    def box(self, cell: Cell, width: float = 1, height: float | None = None) -> Corners:
        x, y = self.middle(cell)
        across, down = width * self.scale / 2, (height or width) * self.scale / 2
        return round(x - across), round(y - down), round(x + across) - 1, round(y + down) - 1

    def thickness(self, share: float) -> int:
        return max(1, round(share * self.scale))

    def add_details(self, scene: Scene, maze: Maze) -> None:
        theme = self.theme
        for found in re.finditer(bytes([MUD]), maze.squares):
            self.ripple(maze.cell(found.start()))
        if theme.lines:
            self.rule(maze)
        if theme.outline:
            self.outline_walls(maze)
        if theme.cross:
            for cell in marked(scene, DONE):
                self.cross(cell)
        for cell in marked(scene, PATH):
            if (mark := scene.marks[maze.index(cell)]) != codes.PATH_END:
                move = MOVES[COMPASS[codes.direction_of(mark)]]
                self.join(cell, move, THREAD if scene.numbers else PATH_WIDTH)
        if scene.numbers:
            for flag in DONE, WAITING, PATH:
                for cell in marked(scene, flag):
                    self.number(cell, scene.number(cell), flag, cell == scene.cursor)
        self.end(maze.entrance, theme.entrance, theme.labels[0])
        for cell in maze.exits:
            self.end(cell, theme.exit, theme.labels[1])

    def ripple(self, cell: Cell) -> None:
        self.draw.bitmap(self.box(cell)[:2], ripples(self.scale), self.theme.ripples)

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
            self.draw.rectangle(self.box(cell, width, size), self.theme.floor)
        colour = self.theme.floor if flag == PATH or is_cursor else "#000000"
        self.draw.text(self.middle(cell), text, colour, font(size * self.scale), anchor="mm")

    def end(self, cell: Cell, colour: str, label: str) -> None:
        self.draw.rectangle(self.box(cell), colour)
        if self.scale >= ROOM_FOR_TEXT:
            letters = font(LETTER_SIZE * self.scale)
            self.draw.text(self.middle(cell), label, self.theme.floor, letters, anchor="mm")


def draw_legend(image: Image.Image, at: Point, scene: Scene, theme: Theme, size: int) -> None:
    """Draw a row of sample squares of `size` pixels, with their meanings, from the corner `at`."""
    inks = inks_in(scene)
    entries = {"wall": "wall", "entrance": "entrance", "exit": "exit"}  # by their field in a theme
    if scene.grid.has_mud:
        entries["mud"] = f"mud (costs {MUD_COST})"
    for flag in filter(scene.meanings.get, [PATH, WAITING, DONE]):
        entries[Theme._fields[inks[flag]]] = scene.meanings[flag].label
    if scene.cursor_look:
        entries["cursor"] = scene.cursor_look.label

    x, y = at
    draw = ImageDraw.Draw(image)
    words = font(LEGEND_TYPE * size)
    for field, label in entries.items():
        image.paste(sample_square(field, theme, size), (x, y))
        draw.text((x + LEGEND_INDENT * size, y + size / 2), label, "black", words, anchor="lm")
        x += round(LEGEND_PITCH * size + words.getlength(label))
    if scene.numbers:
        meaning = f"numbers: {scene.numbers.meaning}"
        draw.text((x, y + size / 2), meaning, "black", words, anchor="lm")


def sample_square(field: str, theme: Theme, size: int) -> Image.Image:
    """Return the legend's square for the colour that a theme has in this `field`."""
    square = Image.new("RGB", (size, size), theme.floor)
    colour = getattr(theme, field)
    brush = Brush(square, theme, size)
    cell = -1, -1  # the corner of a brush's margin
    brush.draw.rectangle(brush.box(cell, 1, PATH_WIDTH if field == "path" else 1), colour)
    if field == "entrance":
        brush.end(cell, colour, theme.labels[0])
    elif field == "exit":
        brush.end(cell, colour, theme.labels[1])
    elif field == "mud":
        brush.ripple(cell)
    elif field in ("dead_end", "explored") and theme.cross:
        brush.cross(cell)
    brush.draw.rectangle(brush.box(cell), outline=theme.lines)
    return square


@cache
def font(size: float, name: str = OWN_FONT) -> FreeTypeFont:
    size = max(1, round(size))
    return truetype(name, size) if name else cast(FreeTypeFont, load_default(size))


def write_line(draw: ImageDraw.ImageDraw, at: Point, text: str, size: int, room: int) -> None:
    """Write on the baseline that starts `at`, smaller than `size` if `room` is too short."""
    x, y = at
    runs = runs_of(text.replace("×", "x"))
    length = sum(font(size, name).getlength(run) for name, run in runs)
    size = int(size * room / max(room, length))
    for name, run in runs:
        draw.text((x, y), run, "black", font(size, name), "ls")
        x += round(font(size, name).getlength(run))


def runs_of(text: str) -> list[tuple[str, str]]:
    """Return the stretches of a text, each after the name of a font that has its letters."""
    if text.isascii():
        return [(OWN_FONT, text)]
    text = unicodedata.normalize("NFC", text)
    fonts = letters_by_font(text)
    fullest_first = sorted(fonts, key=lambda name: -len(fonts[name]))

    def font_for(letter: str) -> str | None:
        return next((name for name in fullest_first if letter in fonts[name]), None)

    runs = [(name, "".join(letters)) for name, letters in groupby(text, font_for)]
    return [(OWN_FONT, plainly(run)) if name is None else (name, run) for name, run in runs]


def letters_by_font(text: str) -> dict[str, set[str]]:
    return {name: letters_in(name, text) for name in [OWN_FONT, *SYSTEM_FONTS]}


def letters_in(name: str, text: str) -> set[str]:
    """Return the letters of `text` that a font has: none, if it is not installed."""
    try:
        shape_of = font(TRIAL_SIZE, name).getmask
    except OSError:
        return set()
    return {letter for letter in text if bytes(shape_of(letter)) != bytes(shape_of(NO_LETTER))}


def plainly(letters: str) -> str:
    """Return letters that no font has without their accents, or else an ellipsis in their place."""
    bare = unicodedata.normalize("NFKD", letters.replace("ß", "ss"))
    return bare.encode("ascii", "ignore").decode() or "…"
