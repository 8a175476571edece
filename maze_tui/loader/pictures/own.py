"""The pictures that this app saves, which load back exactly."""

import struct
import zlib
from contextlib import suppress

from PIL import Image, ImageChops

from ...maze import EXIT, MAX_CELLS, MUD, OUTSIDE, WALL, Maze, recode
from ..sheet import Role, Sheet
from .pixels import where

# A maze drawn by the app has these colours, in this order, and a margin of one square.
FLOOR_INK, WALL_INK, PATH_INK, ENTRANCE_INK, EXIT_INK = range(5)
MUDDY = 16  # is added to the ink of a square that lies in mud
COLOURS = "#ffffff", "#000000", "#5aa0ff", "#46be64", "#ff6e64"
PALETTE = list(bytes.fromhex("".join(COLOURS).replace("#", "")))

# A path drawn on somebody else's picture comes with the maze in this PNG chunk. The last capital
# tells an editor to drop the chunk when it changes the pixels.
CHUNK = b"maZE"
COLS = struct.Struct(">I")


def sheet_of_inks(inks: bytes, cols: int) -> Sheet:
    symbols = {WALL_INK: ord("#"), ENTRANCE_INK: ord("g"), EXIT_INK: ord("r")}
    symbols |= dict.fromkeys(range(MUDDY, 2 * MUDDY), ord("~"))
    cells = recode(inks, symbols, ord(".")).decode()
    names = {"#": "dark", ".": "light", "g": "green", "r": "red", "~": "brown"}
    roles: dict[str, Role] = {"#": "wall", ".": "open", "g": "entrance", "r": "exit", "~": "mud"}
    return Sheet(cells, cols, names, roles, notes=["picture saved by maze-tui"], is_saved=True)


def from_palette(image: Image.Image) -> Sheet | None:
    if image.mode != "P" or (image.getpalette() or [])[: len(PALETTE)] != PALETTE:
        return None
    inks = image.point(list(range(256)), "L")
    left, top, right, bottom = where(inks, ENTRANCE_INK.__eq__).getbbox() or (0, 0, 0, 0)
    scale = right - left
    if not scale or any(side % scale for side in (*image.size, left, top, bottom)):
        return None
    cols, rows = image.width // scale, image.height // scale
    corner = (1 - scale) / 2  # of each square, which no path or digit reaches
    to_corners = (scale, 0, corner, 0, scale, corner)
    squares = inks.transform((cols, rows), Image.Transform.AFFINE, to_corners)
    redrawn = where(squares, WALL_INK.__eq__).resize(image.size, Image.Resampling.NEAREST)
    was_drawn_on = ImageChops.difference(redrawn, where(inks, WALL_INK.__eq__)).getbbox()
    if was_drawn_on or min(rows, cols) <= 2:
        return None
    return sheet_of_inks(squares.crop((1, 1, cols - 1, rows - 1)).tobytes(), cols - 2)


def chunk_of(maze: Maze) -> bytes:
    codes = {WALL: WALL_INK, EXIT: EXIT_INK, MUD: MUDDY, OUTSIDE: OUTSIDE}
    inks = recode(maze.squares, codes, FLOOR_INK)
    inks[maze.start] = ENTRANCE_INK
    return COLS.pack(maze.cols) + zlib.compress(inks.replace(bytes([OUTSIDE]), b""))


def from_chunk(image: Image.Image) -> Sheet | None:
    for name, data, *_ in getattr(image, "private_chunks", []):
        with suppress(struct.error, zlib.error):
            (cols,) = COLS.unpack_from(data)
            unpacker = zlib.decompressobj()
            inks = unpacker.decompress(data[COLS.size :], MAX_CELLS + 1) if name == CHUNK else b""
            if unpacker.eof and cols and inks and len(inks) % cols == 0:
                return sheet_of_inks(inks, cols)
    return None
