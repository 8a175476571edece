"""Finding how the walls are spaced along one axis.

Going across a maze, walls begin at even intervals, and they end at the same intervals. So the axis
falls into bands that take turns: one from a beginning to an end, then one from there to the next.
"""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageChops

from .pixels import BLUR, profile, shortened

Edges = list[tuple[int, int]]  # where a wall begins (or ends), and along how much of the line
Span = tuple[float, float]

MAX_LENGTH = 20_000  # pixels; the search for a pitch would take too long on more
MIN_EDGES = 3  # fewer fit any pitch
SAMPLE = 16  # edges of each kind that are enough to try a pitch on
STEPS = 6  # pitches tried between n and n + 1 of them to the length
IN_STEP = 0.7  # the least agreement that is worth a closer look
SLACK = 0.15  # of a pitch: how far from its place an edge may lie
IN_PLACE = 0.78  # of the edges must lie that near; the rest may be letters or the tips of walls
NARROW = 0.36  # of a pitch: a band is narrow if the next is about twice as wide, or more


class Spacing(NamedTuple):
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


def spacings(walls: Image.Image) -> Iterator[Spacing]:
    """Yield the spacings that the upright edges in a mask keep to, the widest first."""
    length = walls.width
    if not 2 * BLUR + MIN_EDGES <= length <= MAX_LENGTH:
        return
    walls = shortened(walls)
    before = walls.crop((0, 0, length - 1, walls.height))
    after = walls.crop((1, 0, length, walls.height))
    # The outer faces of the outer walls are left out, as those may be of any thickness.
    begins = [edge for edge in edges_in(ImageChops.subtract(after, before)) if edge[0] > BLUR]
    ends = [
        edge for edge in edges_in(ImageChops.subtract(before, after)) if edge[0] < length - BLUR
    ]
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


def edges_in(changes: Image.Image) -> Edges:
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
