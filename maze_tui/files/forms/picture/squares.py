"""Reading each square of a layout, and how far the picture bears that reading out."""

import re
from dataclasses import dataclass, field

from PIL import Image, ImageChops, ImageOps

from ....maze import Cell, check_size
from .layouts import Blocks, Layout
from .marks import Marks, find_marks
from .pixels import NEAR_FLOOR, NEAR_WALL, Ink, Pixels, count, share, sides, solid, where
from .regions import Region, rim

CLEAR, COVERED = 8, 230  # of 255: a square with ink in between is neither floor nor wall
MOST_UNCLEAR = 0.03  # of the squares; with more, the layout does not fit
LETTERS = 4  # so many unclear squares are allowed in any maze
LONE_POSTS = 0.2  # a share of the posts that even a maze with many loops stays below
MAX_GAPS = 4  # a border with more is hardly an outer wall
MIN_SIDE = 3  # squares: a smaller maze has no ring inside its border
SHARP = 6  # pixels: in a smaller square, blur changes the shade
EVEN = 4  # shades that the floor of a drawing may vary by

# How much each fault counts against a reading, when the best of several is chosen.
SLIGHT, NO_ENDS, UNUSUAL, UNLIKELY = 1, 2, 3, 5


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
    doubts: dict[str, int] = field(default_factory=dict)  # each cause, and how much it counts

    def middle(self, cell: Cell) -> tuple[float, float]:
        """Return the x and the y of a square's middle in the whole picture."""
        x, y = self.layout.middle(*cell)
        return self.region.box[0] + x, self.region.box[1] + y

    @property
    def gaps(self) -> int:
        border = rim(self.walls)
        return len(re.findall(b"\xff\0", border + border[:1]))

    @property
    def weight(self) -> int:
        has_ends = self.gaps or self.marks.spots
        return sum(self.doubts.values()) + (0 if has_ends else NO_ENDS)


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
    if count(ImageChops.invert(walls)) <= len(marks.spots):  # there is no floor but the marks
        return None
    grey = grey_squares(ink, layout, cover)
    for cell in marks.spots.values():  # a mark may have an outline, or a letter on it
        for image in walls, unclear, grey:
            image.putpixel(cell[::-1], 0)
    for area in marks.areas.values():
        grey = ImageChops.subtract(grey, area)
    unclear = ImageChops.lighter(unclear, marks.hidden)

    squares = Squares(region, layout, ink.is_light, walls, unclear, grey, marks)
    squares.doubts = doubts_about(squares)
    if is_unevenly_lit(ink, layout, walls):
        squares.doubts["the picture seems to be a photograph"] = SLIGHT
    return squares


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


def first_of(mask: Image.Image) -> Cell:
    return divmod(mask.tobytes().index(255), mask.width)


def is_a_post(walls: Image.Image, cell: Cell) -> bool:
    """Return whether the squares an even number of rows and cols away are walls, bar two ends."""
    row, col = cell
    shifted = walls.crop((col % 2 - 1, row % 2 - 1, walls.width, walls.height))
    posts = cells_of(shifted)
    return count(ImageChops.subtract(posts, shifted)) <= 2 < count(posts) / 4


def is_unevenly_lit(ink: Ink, layout: Layout, walls: Image.Image) -> bool:
    """Return whether the shade of the floor varies from place to place, as in a photograph."""
    if layout.scale < SHARP:
        return False
    floor = cells_of(walls) if layout.has_thin_walls else ImageChops.invert(walls)
    histogram = layout.sample(ink.shades).histogram(floor)[:255]  # marks are 255
    usual = histogram.index(max(histogram))
    even = sum(histogram[max(0, usual - EVEN) : usual + EVEN + 1])
    return sum(histogram) - even > count(floor) / 4


def doubts_about(squares: Squares) -> dict[str, int]:
    walls, layout, gaps = squares.walls, squares.layout, squares.gaps
    doubts = dict.fromkeys(layout.doubts, UNLIKELY)
    if squares.is_light:
        doubts["the walls seem to be the light part"] = UNUSUAL
    if squares.region.is_framed:
        frame = SLIGHT if layout.has_thin_walls else UNUSUAL  # the "frame" may be the outer wall
        doubts["the maze seems to lie inside a frame"] = frame
    if squares.region.leaves_much_out:
        doubts["much of the picture lies outside the maze"] = UNLIKELY

    border = rim(walls)
    second_ring = rim(ImageOps.crop(walls, 1)) if min(walls.size) > MIN_SIDE else b"\0\xff"
    if gaps > MAX_GAPS or border.count(0) > len(border) / 4:
        doubts["no outer wall shows where the maze ends, or which shade is the wall"] = UNLIKELY
    elif 255 not in second_ring:
        doubts["the outer wall may be only a frame"] = UNLIKELY
    elif not gaps and 0 not in second_ring:
        doubts["the outer wall may be only a margin"] = UNLIKELY
    elif any(is_a_post(walls, cell) for cell in squares.marks.spots.values()):
        doubts["a mark lies where walls would meet, so the other shade may be the wall"] = UNLIKELY
    elif isinstance(layout, Blocks) and any(share(walls.crop(box)) == 1 for box in sides(walls, 2)):
        doubts["the outer wall is so thick on one side that part of it may be a margin"] = SLIGHT

    if unclear := count(squares.unclear):
        cause = f"{some(unclear, squares.unclear)} partly drawn on"
        doubts[cause] = SLIGHT if unclear <= LETTERS else UNLIKELY
    if grey := count(squares.grey):
        doubts[f"{some(grey, squares.grey)} neither dark nor light"] = SLIGHT
    return doubts


def some(number: int, mask: Image.Image) -> str:
    if number == 1:
        return f"the square {first_of(mask)} is"
    return f"{number:,} squares, the first at {first_of(mask)}, are"
