"""Thin walls: posts with `-` and `|` between them. R × C cells are 2R+1 × 2C+1 squares."""

import re
from collections.abc import Collection

from ..errors import MazeError, Place
from ..maze import MAX_CELLS, TOO_LARGE
from .dialect import GLANCE, guess_dialect
from .lines import find_grid
from .shape import SECOND_MAZE
from .sheet import THIN_WALLS, Sheet
from .symbols import Splitter
from .text import Line, nth_line, split_blocks

POST_LINE = re.compile(r"\s*([+o])(?:[- ]++\1)++\s*")
ADVICE = "To read each character as one square, say what they mean, as in --symbol +=wall."


def post_of(sample: list[str], named: Collection[str]) -> str | None:
    """Return the character for a post, if more of `sample` is lattice than any other grid."""
    posts = [found[1] for line in sample if (found := POST_LINE.fullmatch(line))]
    if not posts or {posts[0], "-", "|"} & set(named) or any("+++" in line for line in sample):
        return None  # then the characters are squares
    rest = [line for line in sample if line.lstrip()[0] not in posts[0] + "|"]
    rival = guess_dialect(rest, named)
    return posts[0] if len(sample) - len(rest) > (rival.support if rival else 1) else None


class Lattice:
    def __init__(self, text: str, post: str) -> None:
        self.text, self.post = text, post
        self.above, self.start, self.stop, self.below = find_grid(text, self.is_part)
        first = nth_line(text, self.start, 0).text.rstrip()
        self.indent = len(first) - len(first.lstrip())
        self.width = len(first) - self.indent
        self.pitch = first.find(post, self.indent + 1) - self.indent
        if not POST_LINE.fullmatch(first) or (self.width - 1) % self.pitch:
            raise self.fault(0, 0, "the top wall is not a line of evenly spaced posts")
        second = re.compile(rf"\n *{re.escape(post)}").search(text, self.start, self.stop)
        self.height = text.count("\n", self.start, second.start() + 1) if second else 0
        if self.height < 2:
            raise self.fault(1, 0, "a line of cells should come between two lines of posts")
        self.line_count = text.count("\n", self.start, self.stop) + 1
        squares = (self.line_count // self.height * 2 + 1) * (self.width // self.pitch * 2 + 1)
        if squares > MAX_CELLS or self.line_count * self.width > 16 * MAX_CELLS:
            raise MazeError(TOO_LARGE)
        self.splitter = Splitter(text, "", digits=False)

    def is_part(self, candidate: Line) -> bool:
        line = candidate.text.strip()[:GLANCE]
        drawn = sum(map(line.count, self.post + "-|"))
        if "-" in line and self.post in line and 2 * drawn > len(line.replace(" ", "")):
            return True
        return line[0] in self.post + "|" and not re.search(r"^\w\w|\w{3}", line)

    def fault(self, line: int, col: int, problem: str) -> MazeError:
        place = Place.at(self.text, self.offset(line, col))
        return MazeError(f"in this thin-wall drawing, {problem}", place, ADVICE)

    def offset(self, line: int, col: int) -> int:
        found = nth_line(self.text, self.start, line)
        return min(found.offset + self.indent + col, found.end)

    def offset_of_square(self, row: int, col: int) -> int:
        line = row // 2 * self.height + row % 2
        first = col // 2 * self.pitch + col % 2
        inside = nth_line(self.text, self.start, line).text[self.indent + first :][: self.pitch]
        return self.offset(line, first + len(inside) - len(inside.lstrip()))

    def rows(self) -> list[str]:
        rows: list[str] = []
        band: list[str] = []  # the lines since the last line of posts
        blocks = split_blocks(self.text, "\n", self.start, self.stop)
        for number, raw in enumerate(line for block in blocks for line in block):
            line = self.splitter.split(raw.rstrip())
            if line[: self.indent].strip():
                raise self.fault(number, -self.indent, "this lies left of the maze")
            line = line[self.indent :].ljust(self.width)
            if len(line) > self.width:
                raise self.fault(number, self.width, "this lies right of the maze")
            if number % self.height:
                band.append(line)
                continue
            if band:
                rows.append(self.squares(number - len(band), band, self.post + "-", "|"))
            if (posts := line[:: self.pitch]).strip(self.post):
                missing = len(posts) - len(posts.lstrip(self.post))
                raise self.fault(number, missing * self.pitch, "a post is missing")
            rows.append(self.squares(number, [line], "", self.post))
            band = []
        if band:
            raise self.fault(self.line_count - 1, 0, "the bottom line of posts is missing")
        for at in range(3, len(rows) - 3, 2):
            if rows[at].isspace() and " " not in rows[at - 1] + rows[at + 1]:
                raise MazeError(SECOND_MAZE, Place.at(self.text, self.offset_of_square(at + 1, 0)))
        return rows

    def squares(self, number: int, band: list[str], banned: str, upright: str) -> str:
        """Return the row of squares that the lines of `band`, from line `number` on, draw."""
        on_posts = [line[:: self.pitch] for line in band]
        between = [line[at :: self.pitch] for line in band for at in range(1, self.pitch)]
        row = bytearray(len(on_posts[0]) * 2 - 1)
        row[::2] = self.merge(number, on_posts, banned).replace(upright, "#").encode()
        row[1::2] = self.merge(number, between, banned + self.post + "|").replace("-", "#").encode()
        return row.decode()

    def merge(self, number: int, slices: list[str], banned: str) -> str:
        """Return for each square the one symbol that any of its characters shows."""
        drawn = list({piece for piece in slices if piece.strip()}) or slices[:1]
        merged = "".join(map(max, *drawn)) if len(drawn) > 1 else drawn[0]
        strays = [piece.index(char) for piece in drawn for char in banned if char in piece]
        if len(drawn) > 1:
            squares = enumerate(zip(*drawn, strict=True))
            strays += [at for at, chars in squares if len(set(chars) - {" "}) > 1]
        if strays:
            raise self.fault(number, min(strays) * self.pitch, "something here is out of line")
        return merged


def read_lattice(text: str, post: str) -> Sheet:
    lattice = Lattice(text, post)
    rows, names = lattice.rows(), lattice.splitter.names
    sheet = Sheet(text, THIN_WALLS, rows, lattice.offset_of_square, names, separated=True)
    sheet.exact, sheet.above, sheet.below = True, lattice.above, lattice.below
    return sheet
