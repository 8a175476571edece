from pathlib import Path

import pytest
from PIL import Image, ImageSequence

import maze_tui
from driver import run
from examples import case
from maze_tui.render import theme
from printouts import Printout, colour_of, moves_of, symbols_of, visit_numbers

MARSH = """\
1 1 1 1 1 1 1
1 3 0 5 0 0 1
1 0 1 1 1 1 1
1 5 5 0 0 4 1
1 1 1 1 1 1 1
"""


def frames_of(*options):
    run(*options, "--show", "simulation", "--save", "a.gif")
    with Image.open("a.gif") as image:
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(image)]


@pytest.mark.parametrize(("solver", "look"), [("stack", theme.DEAD_END), ("bfs", theme.EXPLORED)])
def test_the_frames_show_the_maze_and_the_search_in_the_colours_of_the_player(solver, look):
    Path("marsh.txt").write_text(MARSH)
    maze = maze_tui.load("marsh.txt")
    frames = [
        Printout.on_slide(frame, maze) for frame in frames_of("marsh.txt", "--solver", solver)
    ]
    assert all(frame.symbols() == symbols_of(maze, "SE") for frame in frames)
    assert (frames[0].moves(), frames[0].numbers()) == (set(), {})
    assert frames[-1].moves() == moves_of(maze_tui.solve(maze, solver).path)
    assert frames[-1].ground((1, 4)) == colour_of(look)


def test_the_frames_number_the_cells_as_they_are_visited():
    maze = case("classic")
    shown = [Printout.on_slide(frame, maze).numbers() for frame in frames_of("classic")]
    numbers = visit_numbers(maze_tui.solve(maze))
    assert shown[-1] == numbers
    assert shown[2] == {cell: number for cell, number in numbers.items() if number <= 3}


def test_a_frame_is_the_size_of_a_slide():
    Path("a.txt").write_text("3 4\n")
    assert {frame.size for frame in frames_of("a.txt")} == {(1280, 720)}


def test_with_no_room_for_numbers_the_ends_are_3_and_4():
    maze = maze_tui.generate(27, 5, seed=1)
    last = Printout.on_slide(frames_of("--generate", "27x5", "--seed", 1)[-1], maze)
    assert last.symbols() == symbols_of(maze, "34")


@pytest.mark.parametrize(("size", "frames"), [("5x7", None), ("61x61", 151)])
def test_an_animation_has_a_frame_a_step_up_to_a_limit(size, frames):
    options = "--generate", size, "--seed", 2, "--solver", "bfs"
    run(*options, "--show", "simulation", "--save", "a.gif")
    steps = len(run(*options, "--show", "steps").stdout.splitlines()) - 1
    with Image.open("a.gif") as image:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(image)]
    assert len(durations) == (frames or steps + 1)
    assert sum(durations) <= 24_000


@pytest.mark.parametrize("text", [MARSH, MARSH.replace("5", "0")], ids=["mud", "none"])
def test_the_legend_shows_mud_only_where_there_is_some(text):
    Path("a.txt").write_text(text)
    legend = frames_of("a.txt")[0].crop((0, 665, 1280, 720))
    has_brown = any(n > 100 and colour == (220, 185, 140) for n, colour in legend.getcolors())
    assert has_brown == ("5" in text)
