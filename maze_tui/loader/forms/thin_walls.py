"""Thin walls, drawn as lines between posts. R × C cells become 2R+1 × 2C+1 squares."""

import math
import re
import unicodedata
from itertools import pairwise

from ...errors import MazeError, Place
from ...maze import check_size
from ..sheet import Block, Doubt, Sheet
from ..text import BOX_PARTS, GLANCE, LINE_PARTS, indent_of

WALL = "+"  # in the sheet, for any line
WIDEST_CELL = 8  # characters

OTHER_POST = re.compile(r"[o.:](?=-)|(?<=-)[o.:]")
BLANK_POST = re.compile(r" (?=-)|(?<=-) ")
ON_THE_LATTICE = re.compile(r"[+|]")
POSTS_AS_WALLS = str.maketrans(dict.fromkeys("+-|o.: ", WALL))
LINES_AS_WALLS = str.maketrans(dict.fromkeys("+-|", WALL))
MOST_MARKS = 4  # in a drawing of one empty room


def sheet_of_drawing(block: Block) -> Sheet | None:
    """Return the maze that the rows draw, if they are a drawing."""
    if not is_drawn(block.rows):
        return None
    glance = "".join(block.rows[:GLANCE])
    posted: Block | None = block
    if not set(glance).isdisjoint(BOX_PARTS):
        posted = from_low_boxes(block)
    elif glance.count("_") > glance.count("-"):
        posted = from_underscores(block)
    try:
        return Lattice(posted).sheet() if posted else None
    except IrregularError as irregular:
        sheet = block._replace(rows=[row.rstrip() for row in block.rows]).padded().sheet()
        sheet.roles = {char: "wall" for char in sheet.counts if sheet.symbol(char) in LINE_PARTS}
        cause = "these lines are not evenly spaced, so each character is taken as a square"
        sheet.doubts.append(Doubt(cause, irregular.place))
        return sheet


def is_drawn(rows: list[str]) -> bool:
    """Return whether rows are mostly lines with space between, and not a table's bars."""
    lines = [row.strip()[:GLANCE].translate(IN_ASCII) for row in rows[:GLANCE]]
    glance = "".join(lines)
    drawn = sum(map(glance.count, "+-|_" + other_posts(lines)))
    has_a_top = any("|" not in line and re.search("[-_+]", line) for line in lines)
    inside = "".join(line[1:-1] for line in lines[1:-1]).replace(" ", "")
    if len(inside) > MOST_MARKS and set(inside).isdisjoint("+-|_"):
        return False  # a frame around a maze of other symbols
    has_uprights = "|" in glance or any(part in row for row in rows[:GLANCE] for part in "┌┐├┤┬╷")
    return has_a_top and has_uprights and " " in glance and 2 * drawn > len(glance.replace(" ", ""))


def other_posts(rows: list[str]) -> str:
    """Return the characters that stand for `+`, as `o` does in micromouse files."""
    without_plus = "\n".join(row for row in rows[:GLANCE] if "+" not in row)
    return "".join(set(OTHER_POST.findall(without_plus)))


class IrregularError(MazeError):
    """The lines of a drawing follow no lattice."""


class Lattice:
    """The evenly spaced posts of a drawing in `+`, `-` and `|`."""

    def __init__(self, block: Block) -> None:
        self.block = block
        lines = [row.translate(IN_ASCII).rstrip() for row in block.rows]
        as_posts = str.maketrans(dict.fromkeys(other_posts(lines), "+"))
        self.lines = [line if "|" in line else line.translate(as_posts) for line in lines]
        if not any("+" in line for line in self.lines):  # the posts are left blank
            self.lines = [BLANK_POST.sub("+", line + " ").rstrip() for line in self.lines]
        posts = [at for at, line in enumerate(self.lines) if "-" in line or "+" in line]
        self.top, self.bottom = posts[0], posts[-1]
        self.height = self.even_height(posts)
        firsts = [found.start() for line in self.lines if (found := ON_THE_LATTICE.search(line))]
        self.left = min(firsts)
        self.pitch = self.even_pitch(firsts[0])
        right = max(max(map(line.rfind, "+-|")) for line in self.lines)
        self.cols = math.ceil((right - self.left) / self.pitch)

    def even_height(self, posts: list[int]) -> int:
        for at, line in enumerate(self.lines):
            if "|" in line and not self.top <= at <= self.bottom:
                raise self.fault("a line of posts is missing here", at, line.index("|"))
        steps = [below - above for above, below in pairwise(posts)]
        if (height := math.gcd(*steps)) < 2:
            odd = next((at for at, step in enumerate(steps) if step != steps[0]), 0)
            raise IrregularError("", self.block.locate(posts[odd], 0))
        return height if len(steps) > 1 or height % 2 else 2  # a room shows no inner posts

    def even_pitch(self, origin: int) -> int:
        """Return the spacing of the posts. If all lines but one agree, that one is damaged."""
        pitch, narrowing = spacing(self.lines, origin)
        for at in narrowing:
            others = self.lines[:at] + self.lines[at + 1 :]
            first = next(filter(None, map(ON_THE_LATTICE.search, others)), None)
            if first and (wider := spacing(others, first.start())[0]) > pitch:
                self.refuse_strays(at, first.start(), wider, others)
        if pitch < 2:
            raise IrregularError("", self.block.locate(narrowing[-1] if narrowing else 0, 0))
        return pitch

    def refuse_strays(self, at: int, origin: int, pitch: int, others: list[str]) -> None:
        """A post may end a wall anywhere, unless the other lines show every post."""
        posts = [line[origin::pitch] for line in others if "+" in line]
        shows_every_post = all(len(line) > 2 and not line.strip("+") for line in posts)
        for part in ON_THE_LATTICE.finditer(self.lines[at]):
            if (part.start() - origin) % pitch and (part[0] == "|" or shows_every_post):
                raise self.fault("this is out of line with the posts", at, part.start())

    def fault(self, problem: str, line: int, column: int) -> MazeError:
        return MazeError(f"in this thin-wall drawing, {problem}", self.block.locate(line, column))

    def sheet(self) -> Sheet:
        check_size(2 * (self.bottom - self.top) // self.height + 1, 2 * self.cols + 1)
        left, right = self.left, self.left + self.cols * self.pitch + 1
        inside = [line[left:right].ljust(right - left) for line in self.lines]
        rows = []
        for at in range(self.top, self.bottom + 1, self.height):
            if at > self.top:
                rows.append(self.squares(inside[at - self.height + 1 : at], LINES_AS_WALLS))
            rows.append(self.squares([inside[at]], POSTS_AS_WALLS))
        sheet = thin_walled(Block(rows, {}, self.locate))

        for at, line in enumerate(self.lines):
            outside = line[:left] + line[right:] if self.top <= at <= self.bottom else line
            if outside.strip():
                place = self.block.locate(at, line.index(outside.strip()[0]))
                sheet.doubts.append(Doubt("this lies outside the walls, and is ignored", place))
                break
        return sheet

    def squares(self, band: list[str], on_posts: dict[int, str]) -> str:
        """Return the row of squares that the lines of `band` draw."""
        pitch = self.pitch
        posts = united([line[::pitch] for line in band])
        between = united([line[at::pitch] for line in band for at in range(1, pitch)])
        return woven(posts.translate(on_posts), between.translate(LINES_AS_WALLS))

    def locate(self, row: int, col: int) -> Place | None:
        line = self.top + row // 2 * self.height + row % 2
        column = self.left + col // 2 * self.pitch + col % 2
        cell = self.lines[line][column : column + self.pitch - 1]
        return self.block.locate(line, column + indent_of(cell))


def spacing(lines: list[str], origin: int) -> tuple[int, list[int]]:
    """Return the widest spacing on which all posts and uprights lie, and the lines that set it."""
    pitch, narrowing = 0, []
    for at, line in enumerate(lines):
        on_pitch = line[origin % pitch :: pitch] if pitch else ""
        if sum(map(on_pitch.count, "+|")) < sum(map(line.count, "+|")):
            offsets = (found.start() - origin for found in ON_THE_LATTICE.finditer(line))
            pitch = math.gcd(pitch, *offsets)
            narrowing.append(at)
    return pitch, narrowing


def united(slices: list[str]) -> str:
    """Return for each square a character that one of its slices shows, if any does."""
    drawn = [piece for piece in dict.fromkeys(slices) if not piece.isspace()] or slices[:1]
    return "".join(map(max, *drawn)) if len(drawn) > 1 else drawn[0]


def woven(even: str, odd: str) -> str:
    """Return the characters of `even` with those of `odd` between them."""
    characters = [" "] * (len(even) + len(odd))
    characters[::2], characters[1::2] = even, odd
    return "".join(characters)


def thin_walled(block: Block) -> Sheet:
    """Return the sheet for rows of squares in which WALL stands for any line."""
    sheet = block.sheet()
    sheet.names[WALL] = "line"
    sheet.roles = {WALL: "wall", " ": "open"}
    sheet.has_thin_walls = True
    sheet.notes = ["thin walls"]
    return sheet


def arms_of(part: str) -> frozenset[str]:
    """Return which ways a box-drawing character points, as its Unicode name says."""
    name = unicodedata.name(part).replace("VERTICAL", "UP DOWN").replace("HORIZONTAL", "LEFT RIGHT")
    return frozenset(name.split()) & {"UP", "DOWN", "LEFT", "RIGHT"}


STROKES = {frozenset(["UP", "DOWN"]): "|", frozenset(["LEFT", "RIGHT"]): "-"}
IN_ASCII = str.maketrans({part: STROKES.get(arms_of(part), "+") for part in BOX_PARTS})


def from_low_boxes(block: Block) -> Block:
    """Where box-drawing has posts on every line, put in the lines of cells between them."""
    lines = [row.translate(IN_ASCII) for row in block.rows]
    posts = [at for at, line in enumerate(lines) if "+" in line or "-" in line]
    if math.gcd(*(at - posts[0] for at in posts)) > 1:
        return block
    rows = []
    for row, line in zip(block.rows, lines, strict=True):
        rows.append(line.replace("|", "+"))
        rows.append("".join("|" if c in BOX_PARTS and "DOWN" in arms_of(c) else " " for c in row))
    return Block(rows[:-1], {}, lambda row, col: block.locate(row // 2, col))


def from_underscores(block: Block) -> Block | None:
    """Give the `_` along the bottom of each line a line of posts of its own."""
    lines = block.rows
    uprights = {found.start() for line in lines for found in re.finditer(r"\|", line)}
    left = min(uprights)
    spacing = math.gcd(*(column - left for column in uprights))
    pitches = (pitch for pitch in range(min(spacing, WIDEST_CELL), 1, -1) if spacing % pitch == 0)
    pitch = next((pitch for pitch in pitches if has_whole_floors(lines, left, pitch)), None)
    if not pitch:
        return None
    floors = [at for at, line in enumerate(lines) if "_" in line]
    bars = [re.sub(r"[^|]", " ", line).rstrip() for line in lines[floors[0] + 1 :]]
    is_tall = len(floors) > 2 and all((at - floors[0]) % 2 == 0 for at in floors)
    height = 2 if is_tall and bars[::2] == bars[1::2] else 1  # a cell may take two lines
    width = max(len(line.rstrip()) for line in lines) + 1

    rows, origins = [], []
    for at, line in enumerate(lines):
        rows.append(line.replace("_", " ").replace(".", " "))
        origins.append(at)
        if floors[0] <= at <= floors[-1] and (at - floors[0]) % height == 0:
            floor = list(re.sub(r"[^_]", " ", line).replace("_", "-").ljust(width))
            for column in range(left, max(uprights) + 1, pitch):
                floor[column] = "+"
            rows.append("".join(floor))
            origins.append(at)
    return Block(rows, {}, lambda row, col: block.locate(origins[row], col))


def has_whole_floors(lines: list[str], left: int, pitch: int) -> bool:
    """Return whether every floor spans its cell, if cells are this wide."""
    cells = (line[at + 1 : at + pitch] for line in lines for at in range(left, len(line), pitch))
    return pitch <= 2 or not any(set(cell) == {"_", " "} for cell in cells)
