"""PNG files: a maze as this app draws it, or a path on the picture that the maze came from."""

import io
import math
from itertools import pairwise

from PIL import Image, ImageDraw
from PIL.PngImagePlugin import PngInfo

from ...loader.pictures import own
from ...loader.pictures.pixels import MAX_PIXELS, Pixels, decode_picture
from ...loader.sheet import Placement
from ...maze import Cell
from ...solver.solve import Solution
from ..scene import Scene
from .drawing import ROOM_FOR_A_LINE, Theme, draw_scene

PICTURE = Theme(*own.COLOURS)
PAGE_PIXELS = 2000  # along the longer side, where the maze allows
LARGEST_SQUARE, SMALLEST_SQUARE = 64, 3  # the latter yields to the limit on a picture's pixels
LINE_COLOURS = {"blue": "#1e6eff", "purple": "#d000d0", "orange": "#ff8000"}
LINE_WIDTH = 0.4  # of a square


def picture_of(scene: Scene) -> bytes:
    scale = enlargement(scene.grid.cols, scene.grid.rows, square=1)
    return as_png(draw_scene(scene, PICTURE, scale, "P"), dpi=(300, 300))


def enlargement(width: int, height: int, square: int) -> int:
    """Return how many times larger to save a picture whose squares have so many pixels a side."""
    to_fill_a_page = min(LARGEST_SQUARE // square, PAGE_PIXELS // max(width, height))
    within_the_limit = math.isqrt(MAX_PIXELS // 2 // ((width + 2) * (height + 2)))
    return max(1, to_fill_a_page, min(SMALLEST_SQUARE // square, within_the_limit))


def path_on_picture(data: bytes, placement: Placement, solution: Solution) -> bytes:
    """Return the picture in `data` with the path on it, and the maze in a chunk."""
    picture, _ = decode_picture(data)
    hues = Pixels.of(picture).hues
    unused = (colour for hue, colour in LINE_COLOURS.items() if hue not in hues)
    colour = next(unused, LINE_COLOURS["purple"])
    zoom = enlargement(*picture.size, placement.side) if placement.side < ROOM_FOR_A_LINE else 1
    size = zoom * picture.width, zoom * picture.height
    picture = picture.convert("RGB").resize(size, Image.Resampling.NEAREST)

    def between(first: Cell, last: Cell, share: float) -> tuple[int, ...]:
        """Return the box, `share` of a square wide, that covers the middles of two cells."""
        width = max(1, round(share * zoom * placement.side))
        middles = [(placement.xs[col], placement.ys[row]) for row, col in (first, last)]
        left, top, right, bottom = (round(zoom * at - width / 2) for xy in middles for at in xy)
        return left, top, right + width - 1, bottom + width - 1

    line = Image.new("1", size)
    draw = ImageDraw.Draw(line)
    for move in pairwise(solution.path):
        draw.rectangle(between(min(move), max(move), LINE_WIDTH), 1)
    for cell in placement.spots:
        draw.rectangle(between(cell, cell, 1), 0)
    picture.paste(colour, mask=line)
    chunks = PngInfo()
    chunks.add(own.CHUNK, own.chunk_of(solution.maze))
    return as_png(picture, pnginfo=chunks, icc_profile=None)


def as_png(image: Image.Image, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3, **options)
    return file.getvalue()
