"""Reading each square of a layout, and how far the picture bears that reading out."""

import re
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageOps

from ....maze import Cell, check_size
from .layouts import Layout
from .marks import Marks, find_marks
from .pixels import NEAR_FLOOR, NEAR_WALL, Ink, Pixels, count, share, solid, where
from .regions import Region, rim

CLEAR, COVERED = 8, 230  # of 255: a square with ink in between is neither floor nor wall
MOST_UNCLEAR = 0.03  # of the squares; with more, the layout does not fit
LETTERS = 4  # so many unclear squares are allowed in any maze
LONE_POSTS = 0.2  # a share of the posts that even a maze with many loops stays below
SHARP = 6  # pixels: in a smaller square, blur changes the shade
EVEN = 4  # shades that the floor of a drawing may vary by


@dataclass
class Squares:
    """One reading of a picture. The masks have a pixel for each square."""

    region: Region
    layout: Layout
    is_light: bool
    walls: Image.Image
    unclear: Image.Image  # partly drawn on
    grey: Image.Image  # of a shade between the walls' and the floor's
    marks: Marks
    is_unevenly_lit: bool

    def middle(self, cell: Cell) -> tuple[float, float]:
        """Return the x and the y of a square's middle in the whole picture."""
        x, y = self.layout.middle(*cell)
        return self.region.box[0] + x, self.region.box[1] + y


def gaps_in(walls: Image.Image) -> int:
    border = rim(walls)
    return len(re.findall(b"\xff\0", border + border[:1]))


def read_squares(
    region: Region, pixels: Pixels, ink: Ink, mask: Image.Image, layout: Layout
) -> Squares | None:
    """Return the squares of `layout`, or None if the `mask` of walls does not keep to them."""
    cover = layout.walls(mask)
    check_size(cover.height, cover.width)
    walls = solid(cover)
    unclear = where(cover, lambda ink: CLEAR < ink < COVERED)
    if layout.has_thin_walls:  # a filled cell is a mark
        filled = ImageChops.darker(walls, cells_of(walls))
        walls, unclear = ImageChops.subtract(walls, filled), ImageChops.lighter(unclear, filled)
    allowed = min(LETTERS, *cover.size)
    if not layout.doubts:
        allowed += int(MOST_UNCLEAR * cover.width * cover.height)
    if not 0 < share(walls) < 1 or count(unclear) > allowed:
        return None

    if layout.has_thin_walls:  # where no wall meets a post, none is drawn, but it is no cell
        posts = ImageOps.expand(cells_of(ImageOps.crop(walls, 1)), 1)
        if count(ImageChops.subtract(posts, walls)) > LETTERS + LONE_POSTS * count(posts):
            layout.doubts.append("the corridors are wider than the cells, so the grid may be wrong")
        walls = ImageChops.lighter(walls, posts)
    marks = find_marks(pixels, ink.mark_hues, layout, walls)
    if layout.has_thin_walls:
        walls = mended(walls, cover, marks)
    if count(ImageChops.invert(walls)) <= len(marks.spots):  # there is no floor but the marks
        return None
    grey = grey_squares(ink, layout, cover)
    for cell in marks.spots.values():  # a mark may have an outline, or a letter on it
        for image in walls, unclear, grey:
            image.putpixel(cell[::-1], 0)
    for area in marks.areas.values():
        grey = ImageChops.subtract(grey, area)
    unclear = ImageChops.lighter(unclear, marks.hidden)

    is_photo = is_unevenly_lit(ink, layout, walls)
    return Squares(region, layout, ink.is_light, walls, unclear, grey, marks, is_photo)


def mended(walls: Image.Image, cover: Image.Image, marks: Marks) -> Image.Image:
    """Return thin walls without an arrow that plugs a gap, and with what a dot partly covers."""
    border = ImageOps.expand(Image.new("L", ImageOps.crop(walls, 1).size), 1, 255)
    broken = where(cover, lambda ink: CLEAR < ink < 255)
    if gaps_in(walls) < 2 and not marks.spots and any(cover.histogram()[CLEAR + 1 : COVERED]):
        walls = ImageChops.subtract(walls, ImageChops.darker(broken, border))
    covered = ImageChops.darker(marks.hidden, ImageChops.lighter(broken, border))
    return ImageChops.lighter(walls, ImageChops.subtract(covered, cells_of(walls)))


def grey_squares(ink: Ink, layout: Layout, cover: Image.Image) -> Image.Image:
    """Return the mask of the squares that another threshold would read the other way."""
    grey = ImageChops.subtract(layout.walls(ink.mask(NEAR_FLOOR)), cover)
    if not layout.has_thin_walls:  # which any blur makes pale
        pale = ImageChops.subtract(cover, layout.walls(ink.mask(NEAR_WALL)))
        grey = ImageChops.lighter(grey, pale)
    return solid(grey)


def cells_of(squares: Image.Image) -> Image.Image:
    """Return the mask of the squares whose row and col are both odd."""
    cols, rows = squares.size
    two_rows = bytes(cols) + (b"\0\xff" * cols)[:cols]
    return Image.frombytes("L", squares.size, two_rows * (rows // 2 + 1))


def is_unevenly_lit(ink: Ink, layout: Layout, walls: Image.Image) -> bool:
    """Return whether the shade of the floor varies from place to place, as in a photograph."""
    if layout.scale < SHARP:
        return False
    floor = cells_of(walls) if layout.has_thin_walls else ImageChops.invert(walls)
    histogram = layout.sample(ink.shades).histogram(floor)[:255]  # marks are 255
    usual = histogram.index(max(histogram))
    even = sum(histogram[max(0, usual - EVEN) : usual + EVEN + 1])
    return sum(histogram) - even > count(floor) / 4
