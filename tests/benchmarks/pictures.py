"""The speed targets for pictures."""

import io
from functools import partial
from pathlib import Path

from PIL import Image

import maze_tui
from drawings import thin_walls, with_gaps
from maze_tui.loader.pictures.tracing import read_picture
from maze_tui.render.pictures.png import path_on_picture
from samples import best_time, perfect
from targets import in_ms, report


def resized_pictures(seed):
    """File to answer, over Pillow's decoding alone, for 2000 × 2000 pixels."""
    maze = with_gaps(perfect(101, seed))
    picture = thin_walls(maze, 32, 4).resize((2000, 2000), Image.Resampling.LANCZOS)
    for name in "resized.png", "resized.jpg":
        picture.save(name)
        ours, solution = best_time(partial(answer, name))
        assert solution.maze.squares == maze.squares
        decoding, _ = best_time(partial(decode, name))
        detail = in_ms(ours=ours, decoding=decoding)
        report(f"{name} to answer, over decoding", ours / decoding, at_most=20, detail=detail)

    # Decoding and encoding are all that saving has to do; a second fit would add a reading.
    data = Path("resized.png").read_bytes()
    reading, sheet = best_time(partial(read_picture, data))
    saving, _ = best_time(partial(path_on_picture, data, sheet.placement, solution))
    copying, _ = best_time(partial(copy, "resized.png"))
    detail = in_ms(saving=saving, copying=copying, reading=reading)
    extra = (saving - copying) / reading
    report("solved picture, less a plain copy, over reading", extra, at_most=0.7, detail=detail)


def answer(name):
    return maze_tui.solve(maze_tui.load(name), "bfs")


def decode(name):
    with Image.open(name) as image:
        image.load()


def copy(name):
    with Image.open(name) as image:
        image.save(io.BytesIO(), "PNG", compress_level=3)
