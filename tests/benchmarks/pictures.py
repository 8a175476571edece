"""The speed target for pictures."""

from functools import partial

from PIL import Image

import maze_tui
from drawings import thin_walls, with_gaps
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


def answer(name):
    return maze_tui.solve(maze_tui.load(name), "bfs")


def decode(name):
    with Image.open(name) as image:
        image.load()
