"""The ends of a maze in a picture: gaps, marks and arrows."""

import random

import pytest
from PIL import ImageDraw, ImageFont

import maze_tui
from drawings import (
    ENDS,
    MAZE,
    blocks,
    load,
    random_maze,
    same,
    thin_walls,
    walls_of,
    with_arrows,
    with_gaps,
    worn,
)


@pytest.mark.parametrize("seed", range(8))
def test_green_is_the_entrance_and_red_the_exit(seed):
    dice = random.Random(seed)
    maze = random_maze(dice)
    maze = maze_tui.Maze.on(maze, (maze.rows - 2, 3), (5, dice.randrange(1, maze.cols, 2)))
    fills = {maze.entrance: "lime", maze.exits[0]: "red"}
    assert same(load(worn(thin_walls(maze, 30, 3, dots=ENDS), dice)), maze)
    assert same(load(worn(blocks(maze, 12, fills=fills), dice)), maze)
    assert same(load(blocks(maze, 1, fills=fills)), maze)


def test_other_marks_are_only_proposed_as_the_ends():
    maze = maze_tui.generate(21, 21, seed=1)
    lettered = thin_walls(maze, 30, 2)
    for at, letter in (35, "S"), (305, "E"):
        font = ImageFont.load_default(18)
        ImageDraw.Draw(lettered).text((at, at), letter, "black", font, anchor="mm")
    for image in lettered, thin_walls(maze, 30, 2, dots=["blue", "orange"]):
        with pytest.raises(maze_tui.MazeError, match="taken as the entrance"):
            load(image)
        assert same(load(image, guess=True), maze)


def test_a_mark_that_may_hide_a_wall_is_a_doubt():
    maze = maze_tui.generate(21, 21, seed=1)
    fills = {maze.entrance: "lime", (19, 19): "red", (19, 18): "red", (18, 19): "red"}
    with pytest.raises(maze_tui.MazeError, match="drawn on"):
        load(blocks(maze, 10, fills=fills))


def test_open_corners_are_only_proposed():
    image = thin_walls(maze_tui.generate(11, 11, seed=1), 20, 2)
    for box in (0, 0, 39, 39), (101, 101, 140, 140):
        image.paste("white", box)
    with pytest.raises(maze_tui.MazeError, match="a corner is open"):
        load(image)
    assert maze_tui.solve(load(image, guess=True)).path


def test_a_black_arrow_does_not_close_a_gap():
    image = thin_walls(MAZE, 40, 2, margin=40)
    ImageDraw.Draw(image).polygon([(49, 36), (71, 36), (60, 52)], "black")
    assert same(load(image, guess=True), MAZE)


@pytest.mark.parametrize("radius", [16, 18, 20])
@pytest.mark.parametrize("maze", [MAZE, maze_tui.generate(13, 17, seed=3)], ids=["gap", "cell"])
def test_a_dot_over_walls_leaves_the_outer_wall_as_it_was(maze, radius):
    image = thin_walls(maze, 30, 2, margin=30)
    for (row, col), colour in zip([maze.entrance, *maze.exits], ENDS, strict=True):
        x, y = 30 + col * 15, 30 + row * 15
        ImageDraw.Draw(image).ellipse((x - radius, y - radius, x + radius, y + radius), colour)
    read = load(image, guess=True)
    assert (read.entrance, read.exits) == (maze.entrance, maze.exits)
    assert walls_of(read)[: maze.cols] == walls_of(maze)[: maze.cols]


def test_a_square_that_just_hides_a_thin_wall_is_a_doubt():
    maze = maze_tui.generate(13, 17, seed=3)
    image = thin_walls(maze, 20, 1, dots=ENDS)
    image.paste("green", (21, 21, 41, 41))
    with pytest.raises(maze_tui.MazeError, match="drawn on"):
        load(image)


@pytest.mark.parametrize("size", [(9, 11), (21, 31)])
@pytest.mark.parametrize("side", ["top", "left", "bottom"])
def test_both_gaps_may_be_on_one_side(size, side):
    rows, cols = size
    ends = {
        "top": [(0, 1), (0, cols - 2)],
        "left": [(1, 0), (rows - 2, 0)],
        "bottom": [(rows - 1, 3), (rows - 1, 7)],
    }
    maze = with_gaps(maze_tui.generate(rows, cols, seed=1), ends[side])
    for image in thin_walls(maze, 20, 2), blocks(maze, 8, margin=10), blocks(maze, 1):
        assert same(load(image), maze)


@pytest.mark.parametrize("colours", [("black", "black"), ("red", "red"), ENDS])
@pytest.mark.parametrize(("size", "pitch"), [((11, 11), 40), ((13, 21), 24)])
def test_arrows_through_the_gaps_raise_no_doubt(size, pitch, colours):
    maze = with_gaps(maze_tui.generate(*size, seed=2))
    ends, margin = [maze.entrance, *maze.exits], 2 * pitch
    in_lines = [(margin + col * pitch / 2, margin + row * pitch / 2) for row, col in ends]
    image = thin_walls(maze, pitch, 2, margin=margin)
    assert same(load(with_arrows(image, in_lines, 1.2 * pitch, colours)), maze)
    in_blocks = [(margin + (col + 0.5) * pitch, margin + (row + 0.5) * pitch) for row, col in ends]
    image = blocks(maze, pitch, margin=margin)
    assert same(load(with_arrows(image, in_blocks, 1.8 * pitch, colours)), maze)


def test_letters_in_the_gaps_are_not_taken_for_arrows():
    image = blocks(MAZE, 30, margin=30)
    for (row, col), letter in zip([MAZE.entrance, *MAZE.exits], "ES", strict=True):
        middle, font = (45 + 30 * col, 45 + 30 * row), ImageFont.load_default(22)
        ImageDraw.Draw(image).text(middle, letter, "black", font, anchor="mm")
    with pytest.raises(maze_tui.MazeError, match="drawn on"):
        load(image)


@pytest.mark.parametrize(("colour", "end"), [("red", "exit"), ("lime", "entrance")])
def test_a_lone_red_mark_is_the_exit_and_a_lone_green_mark_the_entrance(colour, end):
    image = blocks(maze_tui.generate(13, 17, seed=3), 10, fills={(5, 7): colour})
    with pytest.raises(maze_tui.MazeError, match=f"mark is taken as the {end}"):
        load(image)
    maze = load(image, guess=True)
    assert {"entrance": [maze.entrance], "exit": list(maze.exits)}[end] == [(5, 7)]
