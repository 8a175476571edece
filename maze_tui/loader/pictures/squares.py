"""Reading each square of a layout: wall or floor, how clearly so, and any colour on it.

The masks here have a pixel for each square.
"""

import re
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps

from ...maze import Cell, check_size
from .fitting import MIN_SIDE, Layout
from .pixels import NEAR_FLOOR, NEAR_WALL, Ink, Pixels, Region, count, rim, share, solid, where

CLEAR, COVERED = 8, 230  # of 255: a square with ink in between is neither floor nor wall
MOST_UNCLEAR = 0.03  # of the squares; with more, the layout does not fit
LETTERS = 4  # so many unclear squares are allowed in any maze
LONE_POSTS = 0.2  # a share of the posts that even a maze with many loops stays below
SHARP = 6  # pixels: in a smaller square, blur changes the shade
EVEN = 4  # shades that the floor of a drawing may vary by
SPECK = 4  # of 255: a hue that covers less of every square is noise
FRINGE = 3  # a square with less than a third of a hue's best cover is only touched by it
SPOT = 3  # squares a side: a cell and the strips round it
FILLED = 190  # of 255: a square with so much of a hue is of that hue
PAST_THE_MIDDLE = 132  # of 255: a mark on so much of a strip would hide a wall in it


class Tints(NamedTuple):
    """The colour on a picture's squares: small spots, and larger areas."""

    spots: dict[str, Cell]  # by hue; they may be the ends
    areas: dict[str, Image.Image]  # and lines
    hidden: Image.Image  # where a spot spills over, and would hide a wall


class Squares(NamedTuple):
    """One reading of a picture."""

    region: Region
    layout: Layout
    is_light: bool
    walls: Image.Image
    unclear: Image.Image  # partly drawn on
    grey: Image.Image  # of a shade between the walls' and the floor's
    tints: Tints
    is_unevenly_lit: bool


def read_squares(
    region: Region, pixels: Pixels, ink: Ink, mask: Image.Image, layout: Layout
) -> Squares | None:
    """Return the squares of `layout`, or None if the `mask` of walls does not keep to them."""
    cover = layout.walls(mask)
    check_size(cover.height, cover.width)
    walls = solid(cover)
    unclear = where(cover, lambda ink: CLEAR < ink < COVERED)
    if layout.has_thin_walls:  # a filled cell is a mark
        filled = ImageChops.darker(walls, squares_in(walls))
        walls = ImageChops.subtract(walls, filled)
        unclear = ImageChops.lighter(unclear, filled)
    allowed = min(LETTERS, *cover.size)
    if not layout.doubts:
        allowed += int(MOST_UNCLEAR * cover.width * cover.height)
    if not 0 < share(walls) < 1 or count(unclear) > allowed:
        return None

    if layout.has_thin_walls:  # where no wall meets a post, none is drawn, but it is no cell
        posts = ImageOps.expand(squares_in(ImageOps.crop(walls, 1)), 1)
        if count(ImageChops.subtract(posts, walls)) > LETTERS + LONE_POSTS * count(posts):
            layout.doubts.append("the corridors are wider than the cells, so the grid may be wrong")
        walls = ImageChops.lighter(walls, posts)
    arrows = Image.new("L", walls.size)
    if (ink.mark_hues or count(unclear)) and not layout.doubts:
        arrows = arrow_squares(pixels, ink, ImageChops.subtract(walls, unclear))
    tints = find_tints(pixels, ink.mark_hues, layout, walls, arrows)
    if layout.has_thin_walls:
        walls = mended(walls, cover, tints)
    unclear = ImageChops.subtract(unclear, ImageChops.subtract(arrows, walls))
    grey = grey_squares(ink, layout, cover)
    for cell in tints.spots.values():  # a mark may have an outline, or a letter on it
        for image in walls, unclear, grey:
            image.putpixel(cell[::-1], 0)
    for area in tints.areas.values():
        grey = ImageChops.subtract(grey, area)
    unclear = ImageChops.lighter(unclear, tints.hidden)

    is_photo = is_unevenly_lit(ink, layout, walls)
    return Squares(region, layout, ink.is_light, walls, unclear, grey, tints, is_photo)


def arrow_squares(pixels: Pixels, ink: Ink, walls: Image.Image) -> Image.Image:
    """Return the mask of the floor beside two gaps, if a line runs out through either of them."""
    if gaps_in(walls) == 2 and min(walls.size) >= MIN_SIDE:
        drawn = ImageChops.lighter(ink.mask(NEAR_FLOOR), pixels.in_hues(*ink.mark_hues))
        pieces = {gaps_in(drawn), gaps_in(ImageOps.crop(drawn, 1))}  # the very edge may be blurred
        if pieces & {3, 4}:  # a line cuts its gap in two
            gaps = ImageChops.subtract(border_of(walls), walls)
            return ImageChops.subtract(gaps.filter(ImageFilter.MaxFilter(3)), walls)
    return Image.new("L", walls.size)


def border_of(squares: Image.Image) -> Image.Image:
    inside = max(0, squares.width - 2), max(0, squares.height - 2)
    return ImageOps.expand(Image.new("L", inside), 1, 255)


def mended(walls: Image.Image, cover: Image.Image, tints: Tints) -> Image.Image:
    """Return thin walls without an arrow that plugs a gap, and with what a dot partly covers."""
    border = border_of(walls)
    broken = where(cover, lambda ink: CLEAR < ink < 255)
    if gaps_in(walls) < 2 and not tints.spots and any(cover.histogram()[CLEAR + 1 : COVERED]):
        walls = ImageChops.subtract(walls, ImageChops.darker(broken, border))
    covered = ImageChops.darker(tints.hidden, ImageChops.lighter(broken, border))
    return ImageChops.lighter(walls, ImageChops.subtract(covered, squares_in(walls)))


def grey_squares(ink: Ink, layout: Layout, cover: Image.Image) -> Image.Image:
    """Return the mask of the squares that another threshold would read the other way."""
    grey = ImageChops.subtract(layout.walls(ink.mask(NEAR_FLOOR)), cover)
    if not layout.has_thin_walls:  # which any blur makes pale
        pale = ImageChops.subtract(cover, layout.walls(ink.mask(NEAR_WALL)))
        grey = ImageChops.lighter(grey, pale)
    return solid(grey)


def squares_in(squares: Image.Image) -> Image.Image:
    """Return the mask of the squares whose row and col are both odd."""
    cols, rows = squares.size
    two_rows = bytes(cols) + (b"\0\xff" * cols)[:cols]
    return Image.frombytes("L", squares.size, two_rows * (rows // 2 + 1))


def is_unevenly_lit(ink: Ink, layout: Layout, walls: Image.Image) -> bool:
    """Return whether the shade of the floor varies from place to place, as in a photograph."""
    if layout.scale < SHARP:
        return False
    floor = squares_in(walls) if layout.has_thin_walls else ImageChops.invert(walls)
    histogram = layout.sample(ink.shades).histogram(floor)[:255]  # marks are 255
    usual = histogram.index(max(histogram))
    even = sum(histogram[max(0, usual - EVEN) : usual + EVEN + 1])
    return sum(histogram) - even > count(floor) / 4


def gaps_in(walls: Image.Image) -> int:
    border = rim(walls)
    return len(re.findall(b"\xff\0", border + border[:1]))


def find_tints(
    pixels: Pixels, hues: list[str], layout: Layout, walls: Image.Image, arrows: Image.Image
) -> Tints:
    """Return the marks in `hues`. The commonest come first, so a blurred rim is no second mark."""
    tints = Tints({}, {}, Image.new("L", walls.size))
    taken = walls.copy()
    for hue in hues:
        cover = ImageChops.subtract(layout.sample(pixels.in_hues(hue)), taken)
        at_gaps = ImageChops.darker(cover, ImageChops.darker(arrows, border_of(walls)))
        is_an_arrow = count(at_gaps) and not count(ImageChops.subtract(well_covered(cover), arrows))
        if is_an_arrow and count(at_gaps) > 1:
            continue  # a hue that both ends have tells neither
        if spot := spot_in(at_gaps if is_an_arrow else cover, layout):
            tints.spots[hue] = spot
            hidden = where(cover, lambda ink: ink > PAST_THE_MIDDLE)
            hidden.putpixel(spot[::-1], 0)
            tints.hidden.paste(hidden, mask=hidden)
            taken.paste(255, mask=where(cover, bool))
        elif (area := well_covered(cover)).getbbox():
            tints.areas[hue] = area
            taken.paste(255, mask=where(cover, lambda ink: ink > FILLED))
    return tints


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
        row, col = cell
        ink = cover.tobytes()[row * cover.width + col]
        is_a_cell = row % 2 == col % 2 == 1
        is_a_gap = (row + col) % 2 and (row in (0, cover.height - 1) or col in (0, cover.width - 1))
        fits = is_a_cell or bool(is_a_gap and ink > PAST_THE_MIDDLE)
        return layout.has_thin_walls and fits, ink, is_a_cell

    return max(((row, col) for row in range(top, bottom) for col in range(left, right)), key=merit)
