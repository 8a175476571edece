"""Mazes drawn as other programs draw them, and what then happens to such pictures."""

import io
from itertools import product

from PIL import Image, ImageDraw, ImageOps

import maze_tui
from maze_tui.maze import OPEN, WALL, Grid, Maze

FILTERS = [Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS]


def with_gaps(maze, ends=None):
    """Return a generated maze with its ends moved out: to `ends`, or to the top and the bottom."""
    grid = Grid.from_flat(bytes(WALL if wall else OPEN for wall in walls_of(maze)), maze.cols)
    squares, ends = bytearray(grid.squares), ends or [(0, 1), (maze.rows - 1, maze.cols - 2)]
    for end in ends:
        squares[maze.index(end)] = OPEN
    return Maze.on(Grid(maze.rows, maze.cols, bytes(squares)), *ends)


def walls_of(maze):
    return [maze.is_wall(cell) for cell in product(range(maze.rows), range(maze.cols))]


def thin_walls(maze, pitch, width, ink="black", paper="white", margin=20, outer=None, dots=()):
    """Return the maze in lines. `dots` are the colours of its entrance and its exit."""
    size = maze.cols // 2 * pitch + 2 * margin, maze.rows // 2 * pitch + 2 * margin
    image = Image.new("RGB", size, paper)
    draw = ImageDraw.Draw(image)
    for row, col in product(range(maze.rows), range(maze.cols)):
        if (row + col) % 2 and maze.is_wall((row, col)):
            is_outer = row in (0, maze.rows - 1) or col in (0, maze.cols - 1)
            thick = outer if outer and is_outer else width
            left, top = (margin + at // 2 * pitch - thick // 2 for at in (col, row))
            right, bottom = left + col % 2 * pitch + thick - 1, top + row % 2 * pitch + thick - 1
            draw.rectangle((left, top, right, bottom), ink)
    for (row, col), colour in zip([maze.entrance, maze.exits[0]], dots, strict=False):
        x, y, radius = margin + col * pitch / 2, margin + row * pitch / 2, pitch / 4
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)
    return image


def blocks(maze, side, ink="black", paper="white", margin=0, lines=None, fills=None):
    """Return the maze in squares. `fills` gives some cells colours of their own."""
    image = Image.new("RGB", (maze.cols * side, maze.rows * side))
    draw = ImageDraw.Draw(image)
    for row, col in product(range(maze.rows), range(maze.cols)):
        colour = (fills or {}).get((row, col), ink if maze.is_wall((row, col)) else paper)
        box = col * side, row * side, (col + 1) * side - 1, (row + 1) * side - 1
        draw.rectangle(box, colour, lines)
    return ImageOps.expand(image, margin, "white")


def with_arrows(image, points, size, colours):
    """Return the picture with an arrow down through each point, as long as `size`."""
    draw = ImageDraw.Draw(image)
    for (x, y), colour in zip(points, colours, strict=True):
        tip, head = y + size / 2, size / 8
        draw.line((x, tip - size, x, tip - head), colour, 2)
        draw.polygon([(x, tip), (x - head, tip - 2 * head), (x + head, tip - 2 * head)], colour)
    return image


def in_a_window(image, bar):
    """Return a screenshot of a window that shows `image`, under a bar of that colour."""
    window = ImageOps.expand(ImageOps.expand(image, (0, 30, 0, 0), bar), 1, "grey")
    ImageDraw.Draw(window).text((10, 9), "pygame window", "grey")
    return window


def worn(image, dice):
    """Return the picture resized, a little stretched, and perhaps through JPEG."""
    scale = dice.uniform(0.8, 1.8)
    size = round(image.width * scale * dice.uniform(1, 1.08)), round(image.height * scale)
    image = image.resize(size, dice.choice(FILTERS))
    return Image.open(io.BytesIO(encoded(image, "JPEG"))) if dice.random() < 0.5 else image


def encoded(image, kind="PNG"):
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


def random_maze(dice):
    size = dice.randrange(13, 41, 2), dice.randrange(13, 41, 2)
    return maze_tui.generate(*size, dice.choice(["prim", "wilson"]), seed=dice.randrange(10**6))


def load(image, **options):
    image.save("maze.png")
    return maze_tui.load("maze.png", **options)


def same(one, other):
    return (walls_of(one), one.entrance, one.exits) == (
        walls_of(other),
        other.entrance,
        other.exits,
    )


MAZE = with_gaps(maze_tui.generate(13, 17, seed=3))
ENDS = ("green", "red")
