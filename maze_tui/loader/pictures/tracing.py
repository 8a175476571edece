"""Reading a picture: try the likely regions, inks and layouts, and keep the least doubtful."""

import math
import re
from collections.abc import Iterator

from PIL import Image, ImageChops, ImageOps

from ...errors import MazeError
from ...maze import Cell
from ..sheet import ENDS, Doubt, Placement, Role, Sheet
from .fitting import MIN_SIDE, BlockLayout, layouts
from .own import from_chunk, from_palette
from .pixels import Pixels, Region, count, decode_picture, inks, regions_in, rim, share, sides
from .squares import LETTERS, Squares, gaps_in, read_squares, squares_in

NO_GRID = (
    "no grid of straight, evenly spaced walls fits this picture. If it shows more than the maze, "
    "crop it to the outer wall. A maze that is round, tilted or drawn by hand cannot be read"
)
MAX_GAPS = 4  # a border with more is hardly an outer wall
MOST = 0.9  # a hue on this share of the floor is just the floor's colour
# From the most like an entrance to the most like an exit.
SPOTS = ["green", "cyan", "blue", "first", "second", "yellow", "purple", "orange", "red"]

# How much each fault counts against a reading, when the best of several is chosen.
SLIGHT, NOTABLE, UNUSUAL, UNLIKELY = 1, 2, 3, 5
HOPELESS = 11  # a reading with doubts that count so much is not worth proposing


def read_picture(data: bytes) -> Sheet:
    """Return the squares that a picture shows, with a role for each, and the doubts."""
    image, has_more_frames = decode_picture(data)
    if not (sheet := from_chunk(image) or from_palette(image)):
        pixels = Pixels.of(image)
        del image  # at the limit, it is a third of a gigabyte
        sheet = sheet_of(best_reading(pixels))
    if has_more_frames:
        sheet.notes.append("only the first frame was read")
    return sheet


def best_reading(whole: Pixels) -> Squares:
    """Return the first reading with no fault but light walls, or else the least doubtful."""
    best, least = None, math.inf
    for region in regions_in(whole):
        for squares in readings(whole, region):
            doubt = sum(doubts_about(squares).values())
            has_ends = gaps_in(squares.walls) == 2 or len(squares.tints.spots) >= 2
            weight = doubt if has_ends else doubt + NOTABLE  # though it is no cause to ask the user
            if weight == (UNUSUAL if squares.is_light else 0):
                return squares
            if weight < least and doubt < HOPELESS:
                best, least = squares, weight
    if not best:
        raise MazeError("the picture is blank" if whole.grey.getcolors(1) else NO_GRID)
    return best


def readings(whole: Pixels, region: Region) -> Iterator[Squares]:
    pixels = whole.crop(region.box)
    widened = []
    for ink in inks(pixels):
        mask = ink.mask()
        for layout in layouts(ink, mask):
            if squares := read_squares(region, pixels, ink, mask, layout):
                yield squares
                widened.append(with_outer_wall(squares, whole))
                if count(squares.unclear) <= (0 if layout.doubts else LETTERS):
                    break  # a finer layout would fit too, and mean nothing
    for wider in dict.fromkeys(filter(None, widened)):
        yield from readings(whole, wider)


def with_outer_wall(squares: Squares, whole: Pixels) -> Region | None:
    """Return the region with a square more on each open side: a wall may blend into the margin."""
    region, layout = squares.region, squares.layout
    floor = ImageChops.invert(squares.walls)
    up, left, right, down = (layout.scale if count(floor.crop(s)) > 1 else 0 for s in sides(floor))
    x, y, far_x, far_y = region.box
    width, height = whole.grey.size
    box = max(x - left, 0), max(y - up, 0), min(far_x + right, width), min(far_y + down, height)
    if layout.has_thin_walls or layout.doubts or region.is_widened or box == region.box:
        return None
    blends = whole.is_light_at(*box[:2]) == squares.is_light
    return region._replace(box=box, is_widened=True) if blends else None


def doubts_about(squares: Squares) -> dict[str, int]:
    """Return what speaks against a reading, and how much."""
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
    is_thick = any(share(walls.crop(side)) == 1 for side in sides(walls, 2))
    if gaps > MAX_GAPS or border.count(0) > len(border) / 4 or has_open_side:
        doubts["no outer wall shows where the maze ends, or which shade is the wall"] = UNLIKELY
    elif 255 not in second_ring:
        doubts["the outer wall may be only a frame"] = UNLIKELY
    elif not gaps and second_ring.count(0) <= len(squares.tints.spots):
        doubts["the outer wall may be only a margin"] = UNLIKELY
    elif any(is_a_post(walls, cell) for cell in squares.tints.spots.values()):
        doubts["a mark lies where walls would meet, so the other shade may be the wall"] = UNLIKELY
    elif is_thick and isinstance(layout, BlockLayout):
        doubts["the outer wall is so thick on one side that part of it may be a margin"] = SLIGHT
    elif layout.has_thin_walls and not squares.tints.spots and not all(map(count, corners)):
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
    """Return the subject and the verb of a sentence about the `number` squares of a mask."""
    first = divmod(mask.tobytes().index(255), mask.width)
    if number == 1:
        return f"the square {first} is"
    return f"{number:,} squares, the first at {first}, are"


def is_a_post(walls: Image.Image, cell: Cell) -> bool:
    """Return whether the squares an even number of rows and cols away are walls, bar two ends."""
    row, col = cell
    shifted = walls.crop((col % 2 - 1, row % 2 - 1, walls.width, walls.height))
    posts = squares_in(shifted)
    return count(ImageChops.subtract(posts, shifted)) <= 2 < count(posts) / 4


def sheet_of(squares: Squares) -> Sheet:
    walls, layout = squares.walls, squares.layout
    sheet = Sheet("", walls.width, notes=[layout.note], has_thin_walls=layout.has_thin_walls)
    sheet.is_traced = True
    sheet.doubts = [Doubt(cause) for cause in doubts_about(squares)]
    symbols = Image.new("L", walls.size)

    def paint(char: str, name: str, role: Role, mask: Image.Image) -> None:
        symbols.paste(ord(char), mask=mask)
        sheet.names[char], sheet.roles[char] = name, role

    floor = ImageChops.invert(walls)
    wall_shade, floor_shade = ("light", "dark") if squares.is_light else ("dark", "light")
    paint("#", wall_shade, "wall", walls)
    paint(".", floor_shade, "open", floor)
    paint("=", f"{wall_shade}ish", "wall", ImageChops.darker(squares.grey, walls))
    paint("-", f"{floor_shade}ish", "open", ImageChops.darker(squares.grey, floor))
    paint("%", "blotted", "wall", ImageChops.darker(squares.unclear, walls))
    paint("?", "drawn on", "open", ImageChops.darker(squares.unclear, floor))
    for hue, area in squares.tints.areas.items():
        paint(hue[0].upper(), hue, "open", area)
        if count(area) < MOST * count(floor):
            sheet.doubts.append(Doubt(f"a {hue} line or area is taken as floor"))

    spots = spots_of(squares)
    roles = end_roles(list(spots))
    for name, cell in spots.items():
        char = str(SPOTS.index(name))
        symbols.putpixel(cell[::-1], ord(char))
        sheet.names[char], sheet.roles[char] = name, roles.get(name, "open")
    if spots and set(spots) != {"green", "red"}:
        meanings = (f"the {name} mark is taken as the {role}" for name, role in roles.items())
        sheet.doubts.append(Doubt(", and ".join(meanings), ends=ENDS))
    elif spots and gaps_in(with_doors_shut(walls, list(spots.values()))) == 1:
        sheet.doubts.append(Doubt("a gap in the outer wall is no end, so the maze may be cut off"))

    left, top, _, _ = squares.region.box
    xs, ys = layout.middles(walls.size)
    xs, ys = [left + x for x in xs], [top + y for y in ys]
    sheet.placement = Placement(xs, ys, layout.scale, list(spots.values()))
    sheet.cells = symbols.tobytes().decode()
    sheet.names = {char: name for char, name in sheet.names.items() if char in sheet.cells}
    sheet.roles = {char: sheet.roles[char] for char in sheet.names}
    return sheet


def with_doors_shut(walls: Image.Image, ends: list[Cell]) -> Image.Image:
    shut = walls.copy()
    for row, col in ends:
        shut.paste(255, (col - 1, row - 1, col + 2, row + 2))
    return shut


def spots_of(squares: Squares) -> dict[str, Cell]:
    """Return the marks that may be the ends. Letters or icons will do, if nothing else shows."""
    spots = dict(squares.tints.spots)
    letters = ImageChops.subtract(squares.unclear, squares.walls)
    if gaps_in(squares.walls) < 2 and len(spots) + count(letters) == 2:
        found = re.finditer(b"\xff", letters.tobytes())
        places = [divmod(at.start(), letters.width) for at in found]
        spots.update(zip(["first", "second"], places, strict=False))
    return spots


def end_roles(names: list[str]) -> dict[str, Role]:
    """Return which spots to take as the ends: green and red, or else those most like them."""
    names = sorted(names, key=SPOTS.index)
    if len(names) > 1:
        return {names[0]: "entrance", names[-1]: "exit"}
    return {name: "exit" if name == "red" else "entrance" for name in names}
