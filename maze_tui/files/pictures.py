"""Mazes as pictures, in and out. This needs Pillow, which is the optional extra `image`."""

import io
import math
import warnings
from itertools import accumulate, groupby, pairwise

from ..errors import MazeError
from ..maze import OPEN, OUTSIDE, WALL, Cells, Grid, Maze, check_size, recode

try:
    from PIL import Image, ImageDraw, ImageFont, ImageOps
except ImportError:
    advice = 'In the maze-tui folder, run: pip install ".[image]"'
    raise MazeError(f"pictures need the optional extra 'image' (Pillow). {advice}") from None

MAX_PIXELS = 80_000_000
FORMATS = ["PNG", "GIF", "BMP", "JPEG", "WEBP", "TIFF", "PPM"]

# All but the wall are light, so that the path and the ends read back as open.
WHITE, BLACK, PATH_COLOUR, ENTRANCE_COLOUR, EXIT_COLOUR = range(5)
PALETTE = [255, 255, 255, 0, 0, 0, 90, 160, 255, 70, 190, 100, 255, 110, 100]
PAGE_PIXELS = 2000  # along the longer side, where the maze allows


def read_picture(data: bytes) -> tuple[Grid, str]:
    """Return the grid that a picture shows, and how its pixels were read."""
    walls = dark_pixels(data)
    if not (box := walls.getbbox()):
        raise MazeError("this does not look like a maze: the picture has nothing dark in it")
    walls = walls.crop(box)
    heights, widths = runs_of(walls), runs_of(walls.transpose(Image.Transpose.TRANSPOSE))
    scale = math.gcd(*heights, *widths)
    if alternates(heights) and alternates(widths):
        ys, xs = (list(accumulate(runs[:-1], initial=0)) for runs in (heights, widths))
        check_size(len(ys), len(xs))
        walls = keep_rows(keep_rows(walls, ys), xs)
        how = "thin-wall picture"
    else:
        check_size(walls.height // scale, walls.width // scale)
        size = (walls.width // scale, walls.height // scale)
        walls = walls.resize(size, Image.Resampling.NEAREST)
        how = f"picture of {scale} pixel{'s' * (scale > 1)} a square"
    return Grid.from_flat(walls.tobytes(), walls.width), how


def dark_pixels(data: bytes) -> Image.Image:
    """Return an image with WALL where the picture is dark, and OPEN where it is light or clear."""
    too_large = MazeError(f"the picture is past the limit of {MAX_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):  # 16 bits a pixel
                image = image.convert("I").point(lambda value: value / 256)
            if image.has_transparency_data:
                shade, opacity = image.convert("LA").split()
                image = Image.new("L", image.size, 255)
                image.paste(shade, mask=opacity)
            return image.convert("L").point([WALL] * 128 + [OPEN] * 128)
    except Image.DecompressionBombError:
        raise too_large from None
    except (MazeError, MemoryError):
        raise
    except Exception as error:  # each of Pillow's decoders has its own ways to fail
        raise MazeError("this is not a picture that can be read: it may be damaged") from error


def runs_of(image: Image.Image) -> list[int]:
    """Return the lengths of the runs of identical pixel rows."""
    pixels, width = image.tobytes(), image.width
    rows = (pixels[start : start + width] for start in range(0, len(pixels), width))
    return [sum(1 for _ in run) for _, run in groupby(rows)]


def alternates(runs: list[int]) -> bool:
    """Return whether the runs go thin, thick, thin and so on, ending thin."""
    return len(runs) > 2 and len(runs) % 2 == 1 and max(runs[::2]) < min(runs[1::2])


def keep_rows(image: Image.Image, ys: list[int]) -> Image.Image:
    """Return the pixel rows `ys`, transposed, so that a second call does the columns."""
    pixels, width = image.tobytes(), image.width
    kept = b"".join(pixels[y * width : (y + 1) * width] for y in ys)
    return Image.frombytes("L", (width, len(ys)), kept).transpose(Image.Transpose.TRANSPOSE)


def picture_of(maze: Maze, path: Cells | None) -> bytes:
    """Return a PNG file of the maze, with `path` on it if one is given."""
    scale = max(1, min(64, PAGE_PIXELS // max(maze.rows, maze.cols)))
    scale = max(scale, min(3, math.isqrt(MAX_PIXELS // 2 // len(maze.squares))))
    colours = recode(maze.squares, {WALL: BLACK, OUTSIDE: WHITE}, WHITE)  # the ring is the margin
    for index in path.indices if path and scale < 8 else ():
        colours[index] = PATH_COLOUR
    image = Image.frombytes("P", (maze.stride, maze.rows + 2), bytes(colours))
    image.putpalette(PALETTE)
    image = image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)

    draw = ImageDraw.Draw(image)

    def box(row: int, col: int, inset: int = 0) -> tuple[int, int, int, int]:
        x, y = (col + 1) * scale, (row + 1) * scale
        return x + inset, y + inset, x + scale - 1 - inset, y + scale - 1 - inset

    if path and scale >= 8:
        for one, other in pairwise(path):
            corners = box(*min(one, other), scale // 3)[:2] + box(*max(one, other), scale // 3)[2:]
            draw.rectangle(corners, PATH_COLOUR)
    font = ImageFont.load_default(scale * 0.8) if scale >= 16 else None
    for cells, colour, digit in (
        ([maze.entrance], ENTRANCE_COLOUR, "3"),
        (maze.exits, EXIT_COLOUR, "4"),
    ):
        for row, col in cells:
            draw.rectangle(box(row, col), colour)
            if font:
                middle = (col + 1.5) * scale, (row + 1.5) * scale
                draw.text(middle, digit, WHITE, font, anchor="mm")
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(300, 300), compress_level=3)
    return file.getvalue()
