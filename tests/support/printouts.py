"""Reading a maze, its path and its numbers back from the pixels of a picture, a page or a slide."""

from functools import cache
from itertools import pairwise, product

import numpy
from PIL import Image, ImageDraw, ImageFont
from rich.color import Color

from examples import all_cells
from maze_tui.solver.codes import JOIN
from maze_tui.solver.replay import all_steps

WALLS = {(0, 0, 0), (210, 210, 210), (74, 79, 122)}  # of a picture, a page and a slide
PATHS = {(90, 160, 255), (30, 110, 255), (48, 48, 48), (204, 95, 0)}
RIPPLES = {(95, 50, 0), (0, 0, 0)}
NUMBERS = tuple(map(str, range(1, 40)))


def symbols_of(maze, labels):
    """Return what `Printout.symbols` should find, with these labels on the entrance and exits."""
    ends = {maze.entrance: labels[0]} | dict.fromkeys(maze.exits, labels[1])
    return {
        cell: ends.get(cell, "#" if maze.is_wall(cell) else "~" if maze.is_mud(cell) else ".")
        for cell in all_cells(maze)
    }


def moves_of(path):
    return {tuple(sorted(move)) for move in pairwise(path)}


def visit_numbers(solution):
    """Return each cell's place in the order of the visits. The ends show a letter instead."""
    cells = dict.fromkeys(step.cell for step, _ in all_steps(solution) if step.action == JOIN)
    ends = [solution.maze.entrance, *solution.maze.exits]
    return {cell: number for number, cell in enumerate(cells, 1) if cell not in ends}


def colour_of(look):
    return tuple(Color.from_ansi(look.colour.full).get_truecolor())


def shape_of(ink):
    """Return a mask of writing, cut to its box and stretched to one size."""
    return numpy.asarray(ink.crop(ink.getbbox()).resize((24, 16), Image.Resampling.BOX), float)


@cache
def shape_of_text(text):
    ink = Image.new("L", (120, 80))
    ImageDraw.Draw(ink).text((5, 5), text, 255, ImageFont.load_default(50))
    return shape_of(ink.point(lambda shade: 255 * (shade > 127)))


class Printout:
    """The part of an image in which a maze of known size lies."""

    def __init__(self, image, box, maze):
        edges = [int(edge) for edge in box]  # Pillow does not take numpy's integers
        self.image = image.convert("RGB").crop(edges)
        self.maze = maze
        self.side = self.image.width / maze.cols

    @classmethod
    def in_margin(cls, image, maze):
        side = image.width // (maze.cols + 2)
        return cls(image, (side, side, image.width - side, image.height - side), maze)

    @classmethod
    def on_page(cls, image, maze):
        """Find the maze by its upright lines, which are the longest on the page."""
        drawn = numpy.asarray(image) < 255
        longest = 10 * maze.rows  # pixels, at least, and far more than a letter is tall
        edges = numpy.diff(drawn.T.astype(numpy.int8), prepend=0, append=0)
        (xs, tops), (_, bottoms) = numpy.nonzero(edges == 1), numpy.nonzero(edges == -1)
        lines = bottoms - tops >= max(longest, 0.95 * max(bottoms - tops))
        box = xs[lines].min(), tops[lines].min(), xs[lines].max(), bottoms[lines].max()
        return cls(image, box, maze)

    @classmethod
    def on_slide(cls, image, maze):
        """Find the maze by its outer wall, between the caption and the legend."""
        ys, xs = numpy.nonzero((numpy.asarray(image)[60:660] == (74, 79, 122)).all(axis=2))
        return cls(image, (xs.min(), 60 + ys.min(), xs.max() + 1, 61 + ys.max()), maze)

    def square(self, cell, left=0, top=0, right=1, bottom=1):
        row, col = cell
        box = col + left, row + top, col + right, row + bottom
        return self.image.crop([round(at * self.side) for at in box])

    def colours(self, cell, *part):
        """Return the colours in a part of a square, the commonest first."""
        return [colour for _, colour in sorted(self.square(cell, *part).getcolors(4096))[::-1]]

    def ground(self, cell):
        return self.colours(cell, 0.08, 0.25, 0.16, 0.35)[0]

    def writing(self, cell, texts, across, down):
        """Return the one of `texts` that the middle of a square is most like, or None."""
        part = self.square(cell, 0.5 - across, 0.5 - down, 0.5 + across, 0.5 + down).convert("L")
        paper = max(part.getcolors())[1]
        reach = max(abs(shade - paper) for shade in part.getextrema())
        if reach < 80:
            return None
        ink = part.point(lambda shade: 255 * (abs(shade - paper) > reach / 2))
        for corner in product((0, ink.width - 1), (0, ink.height - 1)):  # outside a round bead
            ImageDraw.floodfill(ink, corner, 0)
        shape = shape_of(ink)
        return min(texts, key=lambda text: abs(shape_of_text(text) - shape).sum())

    def symbols(self):
        return {cell: self.symbol(cell) for cell in all_cells(self.maze)}

    def symbol(self, cell):
        if cell == self.maze.entrance or self.maze.is_exit(cell):
            return self.writing(cell, "SE34", 0.35, 0.4)
        if self.ground(cell) in WALLS:
            return "#"
        return "~" if RIPPLES & set(self.colours(cell, 0.22, 0.08, 0.32, 0.19)) else "."

    def moves(self):
        """Return the pairs of neighbours that the path joins, as seen just beside their edge."""
        found = set()
        for row, col in all_cells(self.maze):
            for down, across in (0, 1), (1, 0):
                pair = (row, col), (row + down, col + across)
                spots = [(0.5 + way * across, 0.5 + way * down) for way in (0.42, 0.58)]
                boxes = [(x - 0.02, y - 0.02, x + 0.02, y + 0.02) for x, y in spots]
                if self.maze.holds(pair[1]):
                    found |= {pair for box in boxes if self.colours(pair[0], *box)[0] in PATHS}
        return found

    def numbers(self):
        ends = [self.maze.entrance, *self.maze.exits]
        cells = (cell for cell in all_cells(self.maze) if cell not in ends)
        texts = {cell: self.writing(cell, NUMBERS, 0.28, 0.18) for cell in cells}
        return {cell: int(text) for cell, text in texts.items() if text}
