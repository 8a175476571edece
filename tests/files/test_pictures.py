import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageOps

import maze_tui
from examples import CASES, all_cells
from maze_tui.files.saving import save_picture

MAZE = maze_tui.load(CASES / "gaps-left-right.txt")


def draw(thin, thick):
    def spread(count):
        return [at for at in range(count) for _ in range(thick if at % 2 else thin)]

    rows, cols = spread(MAZE.rows), spread(MAZE.cols)
    pixels = bytes(0 if MAZE.is_wall((row, col)) else 255 for row in rows for col in cols)
    return Image.frombytes("L", (len(cols), len(rows)), pixels)


@pytest.mark.parametrize(("thin", "thick"), [(1, 1), (7, 7), (2, 14), (3, 10)])
@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("a.png", "1"),
        ("a.png", "P"),
        ("a.PNG", "RGBA"),
        ("a.gif", "L"),
        ("a.bmp", "RGB"),
        ("a.jpg", "L"),
    ],
)
def test_pictures_read_as_the_maze(thin, thick, name, mode):
    ImageOps.expand(draw(thin, thick), (3, 5, 8, 1), 255).convert(mode).save(name)
    assert maze_tui.load(name) == MAZE


def test_sixteen_bit_grey():
    draw(1, 1).convert("I").point(lambda value: value * 200 + 3000).convert("I;16").save("a.png")
    assert maze_tui.load("a.png") == MAZE


@pytest.mark.parametrize("side", [9, 301])
@pytest.mark.parametrize("solved", [False, True])
def test_a_saved_picture_has_the_same_walls(side, solved):
    maze = maze_tui.generate(side, side + 4, seed=1)
    save_picture(maze, maze_tui.solve(maze).path if solved else None, "a.png")
    assert len(Image.open("a.png").getcolors()) == 4 + solved
    again = maze_tui.load("a.png", entrance=maze.entrance, exit=maze.exits[0])
    assert all(again.is_wall(cell) == maze.is_wall(cell) for cell in all_cells(maze))


def test_bad_pictures():
    Image.new("1", (20_000, 20_000)).save("huge.png")
    Image.new("1", (9, 9), 1).save("blank.png")
    Path("cut.png").write_bytes((CASES / "picture-scaled.png").read_bytes()[:120])
    for name, message in ("huge", "past the limit"), ("blank", "nothing dark"), ("cut", "damaged"):
        with pytest.raises(maze_tui.MazeError, match=message):
            maze_tui.load(f"{name}.png")


def test_without_pillow_the_message_says_how_to_install_it():
    program = "import sys; sys.modules['PIL'] = None; from maze_tui.cli import main; exit(main())"
    command = [sys.executable, "-c", program, CASES / "picture-1px.png", "--json"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert 'pip install ".[image]"' in done.stderr
