"""Reading a picture: try the likely regions, inks and layouts, and keep the least doubtful."""

import math
import re
from collections.abc import Iterator
from itertools import chain, islice

from PIL import Image, ImageChops

from ....errors import MazeError
from ....maze import Cell
from ..sheet import BOTH_ENDS, Doubt, Role, Sheet
from .decoding import decode
from .doubts import HOPELESS, SLIGHT, UNLIKELY, UNUSUAL, doubts_about, weight_of
from .fitting import layouts
from .own import own_sheet
from .pixels import Pixels, count, inks, sides
from .regions import LIGHT, Region, below_title, distinct, regions, unframed
from .squares import LETTERS, Squares, gaps_in, read_squares

NO_GRID = (
    "no grid of straight, evenly spaced walls fits this picture. "
    "A maze that is round, tilted, drawn by hand or photographed cannot be read"
)
# From the most like an entrance to the most like an exit.
SPOTS = ["green", "cyan", "blue", "first", "second", "yellow", "purple", "orange", "red"]
MOST = 0.9  # a hue on this share of the floor is just the floor's colour


def read_picture(data: bytes) -> Sheet:
    """Return the squares that a picture shows, with a role for each, and the doubts."""
    image, has_more_frames = decode(data)
    if not (sheet := own_sheet(image)):
        pixels = Pixels.of(image)
        del image  # at the limit, it is a third of a gigabyte
        sheet = sheet_of(best_reading(pixels))
    if has_more_frames:
        sheet.notes.append("only the first frame was read")
    return sheet


def best_reading(whole: Pixels) -> Squares:
    """Return the first reading with no fault but light walls, or else the least doubtful."""
    best, least = None, math.inf
    for region in distinct(chain(unframed(whole), below_title(whole), regions(whole))):
        for squares in readings(whole, region, least):
            doubts = doubts_about(squares)
            weight = weight_of(squares, doubts)
            if weight == (UNUSUAL if squares.is_light else 0):
                return squares
            if weight < least and sum(doubts.values()) < HOPELESS:
                best, least = squares, weight
    if not best:
        raise MazeError("the picture is blank" if whole.grey.getcolors(1) else NO_GRID)
    return best


def readings(whole: Pixels, region: Region, to_beat: float) -> Iterator[Squares]:
    """Yield the readings of a region, without those that could not weigh less than `to_beat`."""
    to_beat -= SLIGHT if region.is_framed or region.is_titled else 0
    if to_beat <= 0:
        return
    pixels, widened = whole.crop(region.box), []
    for ink in inks(pixels):
        if ink.is_light and to_beat <= SLIGHT:
            continue
        mask = ink.mask()
        for layout in islice(layouts(ink, mask), None if to_beat > UNLIKELY else 1):
            if squares := read_squares(region, pixels, ink, mask, layout):
                yield squares
                widened.append(with_outer_wall(squares, whole))
                if count(squares.unclear) <= (0 if layout.doubts else LETTERS):
                    break  # a finer layout would fit too, and mean nothing
    for wider in distinct(filter(None, widened)):
        yield from readings(whole, wider, min(to_beat, UNLIKELY))


def with_outer_wall(squares: Squares, whole: Pixels) -> Region | None:
    """Return the region with a square more on each open side: a wall may blend into the margin."""
    region, layout, floor = squares.region, squares.layout, ImageChops.invert(squares.walls)
    up, left, right, down = (layout.scale if count(floor.crop(s)) > 1 else 0 for s in sides(floor))
    (x, y, far_x, far_y), (width, height) = region.box, whole.grey.size
    box = max(x - left, 0), max(y - up, 0), min(far_x + right, width), min(far_y + down, height)
    if layout.has_thin_walls or layout.doubts or region.is_widened or box == region.box:
        return None
    blends = (whole.grey.crop(box).tobytes()[0] >= LIGHT) == squares.is_light
    return region._replace(box=box, is_widened=True) if blends else None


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
    for hue, area in squares.marks.areas.items():
        paint(hue[0].upper(), f"{hue} area" if hue in squares.marks.spots else hue, "open", area)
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
        sheet.doubts.append(Doubt(", and ".join(meanings), options=BOTH_ENDS))

    sheet.cells = symbols.tobytes().decode()
    sheet.names = {char: name for char, name in sheet.names.items() if char in sheet.cells}
    sheet.roles = {char: sheet.roles[char] for char in sheet.names}
    return sheet


def spots_of(squares: Squares) -> dict[str, Cell]:
    """Return the marks that may be the ends. Letters or icons will do, if nothing else shows."""
    spots = dict(squares.marks.spots)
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
