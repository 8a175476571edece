"""What speaks against a reading of a picture, and how much."""

from PIL import Image, ImageChops, ImageOps

from ....maze import Cell
from .layouts import Blocks
from .pixels import count, share, sides
from .regions import rim
from .squares import LETTERS, Squares, cells_of, gaps_in

MAX_GAPS = 4  # a border with more is hardly an outer wall
MIN_SIDE = 3  # squares: a smaller maze has no ring inside its border

# How much each fault counts against a reading, when the best of several is chosen.
SLIGHT, NOTABLE, UNUSUAL, UNLIKELY = 1, 2, 3, 5
HOPELESS = 11  # a reading with doubts that count so much is not worth proposing


def weight_of(squares: Squares, doubts: dict[str, int]) -> int:
    """Return how much counts against a reading: 0 if there is no need to look for a better one."""
    weight = sum(doubts.values())
    if gaps_in(squares.walls) != 2 and len(squares.marks.spots) < 2:
        weight += NOTABLE
    if weight:  # with the wrong shade as the wall, the floor falls into many pieces
        weight += min(max(pieces(ImageChops.invert(squares.walls)) - 2, 0), UNLIKELY)
    return weight


def pieces(mask: Image.Image) -> int:
    """Return the number of pieces of a mask, less the holes in them, by Euler's formula."""
    mask = ImageOps.expand(mask, 1)
    across = ImageChops.darker(mask, ImageChops.offset(mask, 1, 0))
    down = ImageChops.darker(mask, ImageChops.offset(mask, 0, 1))
    fours = ImageChops.darker(across, ImageChops.offset(across, 0, 1))
    return count(mask) - count(across) - count(down) + count(fours)


def doubts_about(squares: Squares) -> dict[str, int]:
    walls, layout, gaps = squares.walls, squares.layout, gaps_in(squares.walls)
    doubts = dict.fromkeys(layout.doubts, UNLIKELY)
    if squares.is_light:
        doubts["the walls seem to be the light part"] = UNUSUAL
    if squares.region.is_framed:
        frame = SLIGHT if layout.has_thin_walls else UNUSUAL  # the "frame" may be the outer wall
        doubts["the maze seems to lie inside a frame"] = frame
    if squares.region.is_titled:
        doubts["the top of the picture seems to be a title"] = SLIGHT
    if squares.region.is_widened and not squares.is_light:  # light walls are a doubt already
        doubts["the outer wall seems to blend into the margin"] = SLIGHT
    if squares.region.leaves_much_out:
        doubts["much of the picture lies outside the maze"] = UNLIKELY + SLIGHT

    border = rim(walls)
    second_ring = rim(ImageOps.crop(walls, 1)) if min(walls.size) > MIN_SIDE else b"\0\xff"
    right, bottom = walls.width - 2, walls.height - 2
    corners = (walls.crop((x, y, x + 2, y + 2)) for x in (0, right) for y in (0, bottom))
    has_open_side = any(share(walls.crop(side)) < 0.5 for side in sides(walls))
    if gaps > MAX_GAPS or border.count(0) > len(border) / 4 or has_open_side:
        doubts["no outer wall shows where the maze ends, or which shade is the wall"] = UNLIKELY
    elif 255 not in second_ring:
        doubts["the outer wall may be only a frame"] = UNLIKELY
    elif not gaps and second_ring.count(0) <= len(squares.marks.spots):
        doubts["the outer wall may be only a margin"] = UNLIKELY
    elif any(is_a_post(walls, cell) for cell in squares.marks.spots.values()):
        doubts["a mark lies where walls would meet, so the other shade may be the wall"] = UNLIKELY
    elif isinstance(layout, Blocks) and any(share(walls.crop(box)) == 1 for box in sides(walls, 2)):
        doubts["the outer wall is so thick on one side that part of it may be a margin"] = SLIGHT
    elif layout.has_thin_walls and not squares.marks.spots and not all(map(count, corners)):
        doubts["a corner is open, so an end could be any of its squares"] = SLIGHT

    if unclear := count(squares.unclear):
        cause = f"{some(unclear, squares.unclear)} partly drawn on"
        doubts[cause] = NOTABLE if unclear <= LETTERS else UNLIKELY
    if grey := count(squares.grey):
        doubts[f"{some(grey, squares.grey)} neither dark nor light"] = SLIGHT
    if squares.is_unevenly_lit:
        doubts["the picture seems to be a photograph"] = HOPELESS if grey > LETTERS else SLIGHT
    return doubts


def some(number: int, mask: Image.Image) -> str:
    first = divmod(mask.tobytes().index(255), mask.width)
    if number == 1:
        return f"the square {first} is"
    return f"{number:,} squares, the first at {first}, are"


def is_a_post(walls: Image.Image, cell: Cell) -> bool:
    """Return whether the squares an even number of rows and cols away are walls, bar two ends."""
    row, col = cell
    shifted = walls.crop((col % 2 - 1, row % 2 - 1, walls.width, walls.height))
    posts = cells_of(shifted)
    return count(ImageChops.subtract(posts, shifted)) <= 2 < count(posts) / 4
