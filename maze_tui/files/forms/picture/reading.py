"""Reading a picture: try the likely regions, inks and layouts, and keep the least doubtful."""

import math
import re
from collections.abc import Iterator

from PIL import Image, ImageChops

from ....errors import MazeError
from ....maze import Cell
from ..sheet import Doubt, Role, Sheet
from .decoding import decode
from .fitting import layouts
from .own import own_sheet
from .pixels import Ink, Pixels, count, inks
from .regions import Region, distinct, regions
from .squares import LETTERS, SLIGHT, UNUSUAL, Squares, read_squares

NO_GRID = (
    "no grid of straight, evenly spaced walls fits this picture. "
    "A maze that is round, tilted, drawn by hand or photographed cannot be read"
)
# From the most like an entrance to the most like an exit.
SPOTS = ["green", "cyan", "blue", "first", "second", "yellow", "purple", "orange", "red"]
MOST = 0.9  # a hue on this share of the floor is just the floor's colour
ENDS = "--entrance ROW,COL --exit ROW,COL"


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
    best, least = None, math.inf
    for region in distinct(regions(whole)):
        pixels = whole.crop(region.box)
        for ink in inks(pixels):
            if least <= (UNUSUAL if ink.is_light else 0) + (SLIGHT if region.is_framed else 0):
                continue  # it could not win
            for squares in readings(region, pixels, ink):
                if not squares.weight:
                    return squares
                if squares.weight < least:
                    best, least = squares, squares.weight
    if not best:
        raise MazeError("the picture is blank" if whole.grey.getcolors(1) else NO_GRID)
    return best


def readings(region: Region, pixels: Pixels, ink: Ink) -> Iterator[Squares]:
    mask = ink.mask()
    for layout in layouts(ink, mask):
        if squares := read_squares(region, pixels, ink, mask, layout):
            yield squares
            if count(squares.unclear) <= (0 if layout.doubts else LETTERS):
                return  # a finer layout would fit too, and mean nothing


def sheet_of(squares: Squares) -> Sheet:
    walls, layout = squares.walls, squares.layout
    sheet = Sheet("", walls.width, notes=[layout.note], has_thin_walls=layout.has_thin_walls)
    sheet.is_traced = True
    sheet.doubts = [Doubt(cause) for cause in squares.doubts]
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
        sheet.doubts.append(Doubt(", and ".join(meanings), options=ENDS))

    sheet.cells = symbols.tobytes().decode()
    sheet.names = {char: name for char, name in sheet.names.items() if char in sheet.cells}
    sheet.roles = {char: sheet.roles[char] for char in sheet.names}
    return sheet


def spots_of(squares: Squares) -> dict[str, Cell]:
    """Return the marks that may be the ends. Letters or icons will do, if nothing else shows."""
    spots = dict(squares.marks.spots)
    letters = ImageChops.subtract(squares.unclear, squares.walls)
    if squares.gaps < 2 and len(spots) + count(letters) == 2:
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
