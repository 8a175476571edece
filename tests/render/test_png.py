from pathlib import Path

import pytest
from PIL import Image

import maze_tui
from drawings import blocks, thin_walls, walls_of, with_gaps
from driver import DOWN, RIGHT, run
from maze_tui.cli import main
from maze_tui.loader.pictures import tracing
from maze_tui.render import theme
from maze_tui.render.pictures import png
from printouts import Printout, colour_of, moves_of, symbols_of

SOLVED = "--show", "simulation", "--save", "solved.png"


@pytest.mark.parametrize(("solver", "look"), [("stack", theme.DEAD_END), ("bfs", theme.EXPLORED)])
def test_the_solved_picture_shows_the_maze_the_path_and_the_cells_tried(solver, look):
    Path("marsh.txt").write_text("3 0 5 0 0\n0 1 1 1 1\n5 5 0 0 4\n")
    run("marsh.txt", "--solver", solver, *SOLVED)
    maze = maze_tui.load("marsh.txt")
    picture = Printout.in_margin(Image.open("solved.png"), maze)
    assert picture.symbols() == symbols_of(maze, "34")
    assert picture.moves() == moves_of(maze_tui.solve(maze, solver).path)
    assert picture.ground((0, 3)) == colour_of(look) != picture.ground((0, 2))


@pytest.mark.parametrize("scale", [1, 2, 3, 7, 8, 9, 10, 15, 16, 33, 64])
def test_mud_loads_back_at_every_scale(scale, monkeypatch):
    monkeypatch.setattr(png, "enlargement", lambda *_, **__: scale)
    maze = maze_tui.generate(11, 15, loops=20, seed=1, mud=40)
    maze_tui.save(maze, "plain.png")
    main(["plain.png", "--solver", "dijkstra", *SOLVED])
    assert Image.open("solved.png").width == 17 * scale
    assert maze_tui.load("plain.png") == maze_tui.load("solved.png") == maze


def test_a_colour_that_was_taken_as_mud_loads_back_as_mud():
    maze = with_gaps(maze_tui.generate(11, 11, seed=1))
    blocks(maze, 10, fills=dict.fromkeys(maze_tui.solve(maze).path[4:14], "orange")).save("a.png")
    run("a.png", "--symbol", "orange=mud", "--guess", *SOLVED)
    assert Image.open("solved.png").size == (110, 110)
    assert maze_tui.solve(maze_tui.load("solved.png")).cost == maze_tui.solve(maze).moves + 40


def test_a_picture_of_a_few_pixels_is_enlarged_and_keeps_its_marks():
    maze = maze_tui.generate(9, 11, seed=2)
    blocks(maze, 1, fills={maze.entrance: "lime", maze.exits[0]: "red"}).save("a.png")
    run("a.png", *SOLVED)
    image = Image.open("solved.png")
    assert image.size == (11 * 64, 9 * 64)
    picture = Printout(image, (0, 0, *image.size), maze)
    assert picture.square(maze.entrance).getcolors() == [(64 * 64, (0, 255, 0))]
    assert picture.square(maze.exits[0]).getcolors() == [(64 * 64, (255, 0, 0))]
    assert picture.moves() >= moves_of(maze_tui.solve(maze).path[1:-1])
    assert maze_tui.load("solved.png") == maze


def test_saving_fits_no_grid_again(monkeypatch):
    thin_walls(with_gaps(maze_tui.generate(9, 9, seed=2)), 30, 3).save("a.png")
    fits, best_reading = [], tracing.best_reading
    monkeypatch.setattr(tracing, "best_reading", lambda *it: fits.append(1) or best_reading(*it))
    assert (main(["a.png", *SOLVED]), len(fits)) == (0, 1)


def test_the_path_is_drawn_on_the_picture_that_the_maze_came_from():
    maze = with_gaps(maze_tui.generate(11, 15, seed=2))
    picture = thin_walls(maze, 30, 3, "brown", "ivory")
    picture.save("a.png")
    run("a.png", "--entrance", "5,5", "--show", "simulation", "--save", "solved.png")
    solved, again = Image.open("solved.png"), maze_tui.load("solved.png")
    assert (walls_of(again), again.entrance) == (walls_of(maze), (5, 5))
    path = set(maze_tui.solve(again).path)
    for row in range(maze.rows):
        for col in range(maze.cols):
            middle = 20 + 15 * col, 20 + 15 * row
            assert (solved.getpixel(middle) != picture.getpixel(middle)) == ((row, col) in path)


@pytest.mark.parametrize("keys", [RIGHT + " ", DOWN + "m"], ids=["walls", "mud"])
def test_a_picture_that_was_edited_is_drawn_afresh(launch, keys):
    thin_walls(with_gaps(maze_tui.generate(9, 9, seed=2)), 30, 3).save("a.png")
    app = launch("a.png").choose("7").sees("Cursor (0, 1)")
    app.press(keys).sees("unsaved").press("q")
    app.choose("9").answer("Save what", "solved").answer("File name", "").sees("Saved")
    assert Image.open("a-solved.png").size == (11 * 64, 11 * 64)
