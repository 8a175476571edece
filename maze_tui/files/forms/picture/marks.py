"""Colour on the floor of a maze: spots, which may be its ends, and lines or areas."""

from typing import NamedTuple

from PIL import Image, ImageChops

from ....maze import Cell
from .layouts import Layout
from .pixels import Pixels, hue_of, where

SPECK = 4  # of 255: a hue that covers less of every square is noise
FRINGE = 3  # a square with less than a third of a hue's best cover is only touched by it
SPOT = 3  # squares a side: a cell and the strips round it
FILLED = 190  # of 255: a square with so much of a hue is of that hue
PAST_THE_MIDDLE = 132  # of 255: a mark on so much of a strip would hide a wall in it
VIVID = 60  # the weakest channel of a vivid colour is below this


class Marks(NamedTuple):
    """The masks have a pixel for each square."""

    spots: dict[str, Cell]  # by hue
    areas: dict[str, Image.Image]
    hidden: Image.Image  # where a spot spills over, and would hide a wall


def find_marks(pixels: Pixels, hues: list[str], layout: Layout, walls: Image.Image) -> Marks:
    """Return the marks in `hues`. The commonest come first, so a blurred rim is no second mark."""
    marks = Marks({}, {}, Image.new("L", walls.size))
    taken = walls.copy()

    def cover_of(hue: str, weakest: int) -> Image.Image:
        mask = pixels.where(lambda colour: hue_of(colour) == hue and min(colour) < weakest)
        return ImageChops.subtract(layout.sample(mask), taken)

    for hue in hues:
        cover, vivid = cover_of(hue, 256), cover_of(hue, VIVID)
        # A vivid start may lie among paler squares of its hue that a search has explored.
        paler = ImageChops.subtract(cover, vivid)
        is_among_paler = min(max(vivid.tobytes()), max(paler.tobytes())) > FILLED
        if not is_among_paler and (spot := spot_in(cover, layout)):
            hidden = where(cover, lambda ink: ink > PAST_THE_MIDDLE)
            hidden.putpixel(spot[::-1], 0)
            marks.hidden.paste(hidden, mask=hidden)
            taken.paste(255, mask=where(cover, bool))
        elif (area := well_covered(cover)).getbbox():
            marks.areas[hue] = area
            spot = spot_in(vivid, layout)
            taken.paste(255, mask=where(cover, lambda ink: ink > FILLED))
        if spot:
            marks.spots[hue] = spot
    return marks


def well_covered(cover: Image.Image) -> Image.Image:
    best = max(cover.tobytes())
    return where(cover, lambda ink: ink >= max(SPECK, best / FRINGE))


def spot_in(cover: Image.Image, layout: Layout) -> Cell | None:
    """Return the best covered square, if all that is covered lies close round it."""
    box = well_covered(cover).getbbox()
    if not box or max(box[2] - box[0], box[3] - box[1]) > SPOT:
        return None
    left, top, right, bottom = box

    def merit(cell: Cell) -> tuple[bool, int, bool]:
        """Between thin walls, prefer a cell, unless more of the spot is in a gap beside it."""
        (row, col), ink = cell, cover.tobytes()[cell[0] * cover.width + cell[1]]
        is_a_cell = row % 2 == col % 2 == 1
        is_a_gap = (row + col) % 2 and (row in (0, cover.height - 1) or col in (0, cover.width - 1))
        fits = is_a_cell or bool(is_a_gap and ink > PAST_THE_MIDDLE)
        return layout.has_thin_walls and fits, ink, is_a_cell

    return max(((row, col) for row in range(top, bottom) for col in range(left, right)), key=merit)
