"""Thin walls drawn as lines between posts. R × C cells become 2R+1 × 2C+1 squares."""

import math
import re
from itertools import pairwise

from ...errors import MazeError, Place
from ...maze import check_size
from ..text import GLANCE, indent_of
from .cells import WALL, thin_walled, woven
from .sheet import Block, Doubt, Sheet
from .strokes import BOX_PARTS, IN_ASCII, from_low_boxes, from_underscores

LINE_PARTS = "+-|_" + BOX_PARTS
LINES_ALIKE = str.maketrans(dict.fromkeys(LINE_PARTS, "-"))

OTHER_POST = re.compile(r"[o.:](?=-)|(?<=-)[o.:]")
BLANK_POST = re.compile(r" (?=-)|(?<=-) ")
ON_THE_LATTICE = re.compile(r"[+|]")
POSTS_AS_WALLS = str.maketrans(dict.fromkeys("+-|o.: ", WALL))
LINES_AS_WALLS = str.maketrans(dict.fromkeys("+-|", WALL))
MOST_MARKS = 4  # in a drawing of one empty room


def other_posts(rows: list[str]) -> str:
    """Return the characters that stand for `+`, as `o` does in micromouse files."""
    return "".join(
        set(OTHER_POST.findall("\n".join(row for row in rows[:GLANCE] if "+" not in row)))
    )


def is_drawn(rows: list[str]) -> bool:
    """Return whether rows are mostly lines with space between, and not a table's bars."""
    lines = [row.strip()[:GLANCE].translate(IN_ASCII) for row in rows[:GLANCE]]
    glance = "".join(lines)
    drawn = sum(map(glance.count, "+-|_" + other_posts(lines)))
    has_a_top = any("|" not in line and re.search("[-_+]", line) for line in lines)
    inside = "".join(line[1:-1] for line in lines[1:-1]).replace(" ", "")
    if len(inside) > MOST_MARKS and set(inside).isdisjoint("+-|_"):
        return False  # a frame around a maze of other symbols
    return (
        has_a_top and "|" in glance and " " in glance and 2 * drawn > len(glance.replace(" ", ""))
    )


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
        posts = merged([line[::pitch] for line in band])
        between = merged([line[at::pitch] for line in band for at in range(1, pitch)])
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


def merged(slices: list[str]) -> str:
    """Return for each square a character that one of its slices shows, if any does."""
    drawn = [piece for piece in dict.fromkeys(slices) if not piece.isspace()] or slices[:1]
    return "".join(map(max, *drawn)) if len(drawn) > 1 else drawn[0]
