"""PNG files: a maze as this app draws it, or a path on the picture that the maze came from."""

import io
import math
from collections.abc import Iterator
from itertools import pairwise

from PIL import Image, ImageDraw
from PIL.PngImagePlugin import PngInfo

from ...maze import Cells, Maze
from ...render.scene import Scene, bare_scene, outcome_scene
from ...ui.save import Output, Request
from . import own
from .drawing import Theme, draw_scene
from .pixels import MAX_PIXELS, Pixels, decode_picture
from .tracing import best_reading

PICTURE = Theme(
    *own.COLOURS, done="#ffd8cc", waiting="#ffffff", cursor="#ffffff", labels=("3", "4")
)
PAGE_PIXELS = 2000  # along the longer side, where the maze allows
LARGEST_SQUARE, SMALLEST_SQUARE = 64, 3  # the latter yields to the limit on a picture's pixels
LINE_COLOURS = {"blue": "#1e6eff", "purple": "#d000d0", "orange": "#ff8000"}
LINE_WIDTH = 0.4  # of a square


def picture_file(request: Request) -> Output:
    def content() -> Iterator[bytes]:
        yield picture_of_maze(request.session.maze)

    return request.one_file(content())


def solved_picture_file(request: Request) -> Output:
    def content() -> Iterator[bytes]:
        session, picture = request.session, None
        source, as_read = session.document.source, session.document.as_read
        if source and source.is_picture and as_read and as_read.has_the_walls_of(session.maze):
            picture = path_on_picture(source.data, session.maze, session.solution.path)
        yield picture or picture_of(outcome_scene(session.outcome))

    return request.one_file(content())


def picture_of_maze(maze: Maze) -> bytes:
    return picture_of(bare_scene(maze))


def picture_of(scene: Scene) -> bytes:
    maze = scene.grid
    scale = max(1, min(LARGEST_SQUARE, PAGE_PIXELS // max(maze.rows, maze.cols)))
    scale = max(scale, min(SMALLEST_SQUARE, math.isqrt(MAX_PIXELS // 2 // len(maze.squares))))
    return as_png(draw_scene(scene, PICTURE, scale, "P"), dpi=(300, 300))


def path_on_picture(data: bytes, maze: Maze, path: Cells) -> bytes | None:
    """Return the picture in `data` with `path` on it, or None if this app drew that picture."""
    image, _ = decode_picture(data)
    if own.own_sheet(image):
        return None
    pixels = Pixels.of(image)
    squares = best_reading(pixels)
    unused = (colour for hue, colour in LINE_COLOURS.items() if hue not in pixels.hues)
    colour = next(unused, LINE_COLOURS["purple"])

    image = image.convert("RGB")
    draw, width = ImageDraw.Draw(image), max(1, round(LINE_WIDTH * squares.layout.scale))
    for one, other in pairwise(path):
        start, stop = map(squares.middle, sorted([one, other]))
        left, top, right, bottom = (round(at - width / 2) for at in start + stop)
        draw.rectangle((left, top, right + width - 1, bottom + width - 1), colour)
    chunks = PngInfo()
    chunks.add(own.CHUNK, own.chunk_of(maze))
    return as_png(image, pnginfo=chunks, icc_profile=None)


def as_png(image: Image.Image, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3, **options)
    return file.getvalue()
