"""Fitting a grid of squares to a picture's walls: as whole pixels, as blocks, or as thin walls.

Going across a maze, walls begin at even intervals, and they end at the same intervals. So each axis
falls into bands that take turns: one from a beginning to an end, then one from there to the next.
"""

import cmath
import math
from collections.abc import Iterator
from itertools import islice, pairwise, product
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from .pixels import BLUR, Box, Ink, count, flip, profile, share, shortened, sides, solid, where

Edges = list[tuple[int, int]]  # where a wall begins (or ends), and along how much of the line
Span = tuple[float, float]
Window = tuple[int, int]  # the pixels along one axis by which a square is judged

MAX_LENGTH = 20_000  # pixels; the search for a pitch would take too long on more
MIN_EDGES = 3  # fewer fit any pitch
SAMPLE = 16  # edges of each kind that are enough to try a pitch on
STEPS = 6  # pitches tried between n and n + 1 of them to the length
IN_STEP = 0.7  # the least agreement that is worth a closer look
SLACK = 0.15  # of a pitch: how far from its place an edge may lie
IN_PLACE = 0.78  # of the edges must lie that near; the rest may be letters or the tips of walls
NARROW = 0.36  # of a pitch: a band is narrow if the next is about twice as wide, or more

ANY = b"\0" + b"\xff" * 255  # turns how much is set into whether any is
MAX_STRETCH = 1.7  # a square that seems longer than this may well be two
TRIES = 3  # spacings, of those that the edges allow
MIN_SIDE = 3  # squares
EVENLY_USED = 0.67  # with edges in fewer of its pitches, a spacing may fit by chance
STRAY = 0.03  # a share that is small enough to be an accident
SMALL = 128  # squares a side: so small a picture may be a pixel a square, whatever it shows
CRISP = 0.01  # the most of such a picture that may lie between its two shades
SLIM = 0.1  # of its walls and of its floor are one square wide, at least, if it is plainly so
GLANCE = 256  # squares a side that are enough to tell


class Spacing(NamedTuple):
    """How the walls repeat along one axis of a picture, in pixels."""

    length: int
    pitch: float
    first: float  # where one of the walls begins
    width: float  # of a wall
    in_use: float  # the share of the pitches in which there is an edge

    @property
    def has_narrow_walls(self) -> bool:
        return self.width < NARROW * self.pitch

    @property
    def has_narrow_floor(self) -> bool:
        return self.pitch - self.width < NARROW * self.pitch

    @property
    def square(self) -> float:
        """The size of a block, or of a cell between thin walls."""
        return self.pitch if self.has_narrow_walls or self.has_narrow_floor else self.pitch / 2

    def inverted(self) -> "Spacing":
        """Return the spacing of the floor, as if that were the walls."""
        return self._replace(first=self.first + self.width, width=self.pitch - self.width)

    def walls(self) -> list[Span]:
        """Return the bands in which walls lie. The outermost may be outside the picture."""
        turns = range(-1, math.ceil(self.length / self.pitch))
        starts = (self.first % self.pitch + turn * self.pitch for turn in turns)
        return [(start, start + self.width) for start in starts]

    def floors(self) -> list[Span]:
        return self.inverted().walls()


class Layout:
    """Squares of exactly `scale` pixels each way."""

    has_thin_walls = False

    def __init__(self, scale: int) -> None:
        self.scale = scale
        self.doubts: list[str] = []
        self.note = f"picture of {scale} {'pixels' if scale > 1 else 'pixel'} a square"

    def sample(self, mask: Image.Image) -> Image.Image:
        """Return a pixel for each square: how much of it is set in `mask`, from 0 to 255."""
        return mask.reduce(self.scale)

    def walls(self, mask: Image.Image) -> Image.Image:
        """Return the sample of a mask of walls."""
        return self.sample(mask)

    def middles(self, size: tuple[int, int]) -> list[list[float]]:
        """Return the x of the middle of each col, and the y of each row."""
        return [[(at + 0.5) * self.scale for at in range(squares)] for squares in size]


class BlockLayout(Layout):
    """Squares where the edges in the picture put them, each judged by its middle."""

    def __init__(self, xs: list[Window], ys: list[Window], scale: float) -> None:
        super().__init__(max(1, round(scale)))
        self.xs, self.ys = xs, ys

    def sample(self, mask: Image.Image) -> Image.Image:
        return flip(squeeze(flip(squeeze(mask, self.ys)), self.xs))

    def middles(self, size: tuple[int, int]) -> list[list[float]]:
        return [[sum(window) / 2 for window in axis] for axis in (self.xs, self.ys)]


class ThinWalls(BlockLayout):
    """Cells, and between them strips in which a wall may lie anywhere, at any thickness."""

    has_thin_walls = True

    def __init__(self, x: Spacing, y: Spacing) -> None:
        super().__init__(cells_and_strips(x), cells_and_strips(y), min(x.pitch, y.pitch) / 2)
        self.cut_off: list[Box] = []  # outer walls that are not drawn: the picture's edge will do
        self.note = "thin-wall picture"

    def walls(self, mask: Image.Image) -> Image.Image:
        # A strip is squeezed across and then along. The other order gives too much, never less.
        rows_first = flip(squeeze(flip(squeeze(mask, self.ys, ANY)), self.xs, ANY))
        cols_first = squeeze(flip(squeeze(flip(mask), self.xs, ANY)), self.ys, ANY)
        squares = ImageChops.darker(rows_first, cols_first)
        for side in self.cut_off:
            squares.paste(255, side)
        return squares


def layouts(ink: Ink, walls: Image.Image) -> Iterator[Layout]:
    """Yield the layouts that may fit the mask of `walls`, the likeliest first."""
    flipped = flip(walls)
    exact = Layout(math.gcd(common_run(walls), common_run(flipped)))
    squares = where(exact.sample(walls), bool) if exact.scale > 1 else walls
    glance = ImageOps.crop(squares, tuple(max(0, side - GLANCE) // 2 for side in squares.size))
    slim = min(slim_share(glance), slim_share(ImageChops.invert(glance)))

    def is_crisp() -> bool:
        return exact.scale > 1 or ink.share_between() <= CRISP

    if slim >= SLIM and is_crisp():
        yield exact
        return
    for x, y in spacing_pairs(walls, flipped):
        if layout := fit_grid(walls, x, y):
            if is_stretched(x, y) or min(x.in_use, y.in_use) < EVENLY_USED:
                layout.doubts.append("the walls are not evenly spaced")
            yield layout
    if (max(squares.size) <= SMALL or slim >= SLIM / 10) and is_crisp():
        exact.doubts.append(f"no grid shows, so it is taken as a {exact.note}")
        yield exact


def spacings(walls: Image.Image) -> Iterator[Spacing]:
    """Yield the spacings that the upright edges in a mask keep to, the widest first."""
    length = walls.width
    if not 2 * BLUR + MIN_EDGES <= length <= MAX_LENGTH:
        return
    walls = shortened(walls)
    before = walls.crop((0, 0, length - 1, walls.height))
    after = walls.crop((1, 0, length, walls.height))
    # The outer faces of the outer walls are left out, as those may be of any thickness.
    begins = [(at, ink) for at, ink in edges_in(after, before) if at > BLUR]
    ends = [(at, ink) for at, ink in edges_in(before, after) if at < length - BLUR]
    kinds = [begins, ends]
    if len(begins + ends) < MIN_EDGES or not all(kinds):
        return
    samples = [sample_of(edges) for edges in kinds]
    most_turns = min(length // 2, 4 * len(begins + ends))
    before_last = last = 0.0
    for step in range(STEPS, STEPS * most_turns + 2):
        score = agreement(samples, length * STEPS / step)
        is_peak = before_last <= last > score and last >= IN_STEP
        if is_peak and agreement(kinds, length * STEPS / (step - 1)) >= IN_STEP:
            nearby = (length * STEPS / (step - fine / STEPS) for fine in range(2 * STEPS + 1))
            pitch = max(nearby, key=lambda pitch: agreement(kinds, pitch))
            if spacing := confirmed(kinds, pitch, length):
                yield spacing
        before_last, last = last, score


def edges_in(inked: Image.Image, blank: Image.Image) -> Edges:
    changes = ImageChops.subtract(inked, blank)
    return [(at, ink) for at, ink in enumerate(profile(changes), 1) if ink]


def sample_of(edges: Edges) -> Edges:
    """Return a few of the longer edges, from all along the axis."""
    mean = sum(ink for _, ink in edges) / len(edges)
    longer = [edge for edge in edges if edge[1] >= mean / 2]
    return longer[:: math.ceil(len(longer) / SAMPLE)]


def pull(edges: Edges, pitch: float) -> complex:
    """Wind the axis round a circle, one turn a pitch, and add up the edges as arrows."""
    turn = math.tau / pitch
    return sum([cmath.rect(ink, at * turn) for at, ink in edges], 0j)


def agreement(kinds: list[Edges], pitch: float) -> float:
    """Return 1 if the edges of each kind are whole pitches apart, and nearer 0 the less so."""
    total = sum(ink for edges in kinds for _, ink in edges)
    return sum(abs(pull(edges, pitch)) for edges in kinds) / total


def confirmed(kinds: list[Edges], pitch: float, length: int) -> Spacing | None:
    """Return the spacing of this pitch, if nearly all the edges are where it puts them."""
    begin, end = (cmath.phase(pull(edges, pitch)) / math.tau * pitch for edges in kinds)
    slack = max(SLACK * pitch, min(1, pitch / 4))  # a resized edge is rounded to a pixel
    in_place = total = 0
    used = set()
    for edges, first in zip(kinds, (begin, end), strict=True):
        for at, ink in edges:
            total += ink
            if abs(math.remainder(at - first, pitch)) <= slack:
                in_place += ink
                used.add(math.floor((at - begin) / pitch + 2 * SLACK))
    if in_place < IN_PLACE * total:
        return None
    in_use = len(used) / (max(used) - min(used) + 1)
    return Spacing(length, pitch, begin, (end - begin) % pitch, in_use)


def spacing_pairs(walls: Image.Image, flipped: Image.Image) -> Iterator[tuple[Spacing, Spacing]]:
    """Yield the widest pair, or one that makes squarer squares. The others are seldom needed."""
    xs, ys = spacings(walls), spacings(flipped)
    if not (x := next(xs, None)) or not (y := next(ys, None)):
        return
    if not is_stretched(x, y):
        yield x, y
    pairs = list(product([x, *islice(xs, TRIES - 1)], [y, *islice(ys, TRIES - 1)]))
    others = pairs if is_stretched(x, y) else pairs[1:]
    yield from sorted(others, key=lambda pair: is_stretched(*pair))[:TRIES]


def common_run(mask: Image.Image) -> int:
    """Return the largest number that divides the length of every run of equal rows."""
    pixels, width, run = mask.tobytes(), mask.width, mask.height
    for y in range(1, mask.height):
        start = y * width
        if pixels[start - width : start] != pixels[start : start + width]:
            run = math.gcd(run, y)
        if run == 1:
            break
    return run


def slim_share(mask: Image.Image) -> float:
    """Return about what share of the set pixels have a gap on both sides."""
    mask = ImageOps.expand(mask, 1)
    slim = sum(image.tobytes().count(b"\0\xff\0") for image in (mask, flip(mask)))
    return slim / (count(mask) or 1)


def is_stretched(x: Spacing, y: Spacing) -> bool:
    return max(x.square / y.square, y.square / x.square) > MAX_STRETCH


def fit_grid(walls: Image.Image, x: Spacing, y: Spacing) -> Layout | None:
    """Return the layout for these spacings. Narrow bands are squares too, or just grid lines."""
    xs, ys = windows_in(x, wide_bands(x)), windows_in(y, wide_bands(y))
    if min(len(xs), len(ys)) < 2 or max(len(xs), len(ys)) < MIN_SIDE:
        return None
    blocks = BlockLayout(xs, ys, min(x.square, y.square))
    if x.has_narrow_walls and y.has_narrow_walls:
        thin = ThinWalls(x, y)
        squares = solid(thin.walls(walls))
        if has_walls_and_ways(squares):
            thin.cut_off = [side for side in sides(squares) if share(squares.crop(side)) < 0.5]
            if thin.cut_off:
                thin.doubts.append("a side has no outer wall, so one was added")
            return thin
    elif x.has_narrow_floor and y.has_narrow_floor:
        lines = ThinWalls(x.inverted(), y.inverted())
        if has_walls_and_ways(solid(lines.walls(ImageChops.invert(walls)))):
            xs, ys = (windows_in(axis, sorted(axis.walls() + axis.floors())) for axis in (x, y))
            blocks = BlockLayout(xs, ys, blocks.scale / 2)
            blocks.doubts.append("the floor is so narrow that it may be the walls")
    return blocks


def wide_bands(axis: Spacing) -> list[Span]:
    if axis.has_narrow_walls:
        return axis.floors()
    return axis.walls() if axis.has_narrow_floor else sorted(axis.walls() + axis.floors())


def windows_in(axis: Spacing, bands: list[Span]) -> list[Window]:
    """Return the middle of each band of which a good part is in the picture."""
    windows = []
    for start, stop in bands:
        low, high = max(start, 0), min(stop, axis.length)
        if high - low > (stop - start) / 3:
            margin = max(SLACK * (high - low), min(BLUR, (high - low) / 4))
            windows.append(inside(low, high, margin))
    return windows


def inside(start: float, stop: float, margin: float) -> Window:
    """Return the whole pixels that lie `margin` within a band, or else its middle pixel."""
    low, high = round(start + margin), round(stop - margin)
    middle = int((start + stop) / 2)
    return (low, high) if low < high else (middle, middle + 1)


def cells_and_strips(axis: Spacing) -> list[Window]:
    """Return a strip, a cell, a strip and so on, which leave out no pixel between them."""
    cuts = [0]
    for start, stop in axis.floors():
        low, high = max(start, 0), min(stop, axis.length)
        if high - low > (stop - start) / 2:
            cuts += inside(low, high, SLACK * axis.pitch)
    windows = pairwise([*cuts, axis.length])
    return [(min(start, stop - 1), stop) if stop else (0, 1) for start, stop in windows]


def has_walls_and_ways(squares: Image.Image) -> bool:
    """Return whether only some of the ways between empty cells are shut. Grid lines shut all."""
    ways = b""
    for image in squares, flip(squares):
        pixels, width = image.tobytes(), image.width
        for start in range(width, len(pixels), 2 * width):
            row = pixels[start : start + width]
            triples = zip(row[1::2], row[2::2], row[3::2], strict=False)
            ways += bytes(way for left, way, right in triples if not left and not right)
    return STRAY < ways.count(255) / (len(ways) or 1) < 1 - STRAY


def squeeze(mask: Image.Image, windows: list[Window], strips: bytes | None = None) -> Image.Image:
    """Return the mean row of each window, with the even ones translated by `strips`."""
    rows = [mask.reduce((1, b - a), (0, a, mask.width, b)).tobytes() for a, b in windows]
    rows[::2] = [row.translate(strips) for row in rows[::2]]
    return Image.frombytes("L", (mask.width, len(windows)), b"".join(rows))
