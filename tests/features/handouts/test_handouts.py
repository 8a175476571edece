import csv
import os
import re
import shlex
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from PIL import Image, ImageChops, ImageSequence

import maze_tui
from drawings import thin_walls, walls_of, with_gaps
from driver import CTRL_C, RIGHT, run
from examples import mazes
from maze_tui.features.generate.recipes import Generated, Recipe
from maze_tui.features.handouts.worksheets import like_it
from maze_tui.render.plain import answer_text
from maze_tui.solver.solve import SOLVERS
from maze_tui.ui.session import Session
from maze_tui.ui.terminal import Terminal

A4, LETTER = (595.3, 841.9), (612, 792)  # points


def pages_of(name):
    """Return the pictures in a PDF, found through its table of objects."""
    data, pages = Path(name).read_bytes(), []
    table = data[int(data.split(b"startxref")[-1].split()[0]) :]
    for number, offset in enumerate(re.findall(rb"(\d{10}) 00000 n", table), 1):
        body = data[int(offset) :]
        assert body.startswith(b"%d 0 obj" % number)
        if found := re.match(rb".*\n.*/Width (\d+) /Height (\d+) .*\nstream\n", body):
            pixels = zlib.decompressobj().decompress(body[found.end() :])
            pages.append(Image.frombytes("L", (int(found[1]), int(found[2])), pixels))
    assert b"/Count %d " % len(pages) in data
    return pages


def exercises(count, size, solver="stack", **changes):
    recipe = Recipe(size, "backtracker", 0, 5)._replace(**changes)
    session = Session(Terminal(plain=True, menu=False), solver)
    session.document = Generated(maze_tui.generate(*size), "new", recipe=recipe)
    return like_it(session, recipe, count)


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("maze", ["classic", "no-way-out"])
def test_a_worksheet_and_its_key(solver, maze):
    assert run(maze, "--solver", solver, "--save", "lab.pdf").returncode == 0
    [sheet], [key] = pages_of("lab.pdf"), pages_of("lab-key.pdf")
    assert ImageChops.difference(sheet, key).getbbox()
    assert 1 - sheet.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)) / 255 < 0.1  # of ink
    size = re.search(rb"MediaBox \[0 0 (\S+) (\S+)\]", Path("lab.pdf").read_bytes()).groups()
    for paper in A4, LETTER:
        assert all(float(ours) <= theirs for ours, theirs in zip(size, paper, strict=True))


def test_sheets_are_a_page_each_in_both_files():
    done = run("--generate", "11x15", "--sheets", 3, "--save", "lab.pdf")
    assert "Saved 3 worksheets as lab.pdf, with the answers in lab-key.pdf" in done.stderr
    for name in "lab.pdf", "lab-key.pdf":
        assert len({page.tobytes() for page in pages_of(name)}) == 3


@pytest.mark.parametrize("solver", ["stack", "bfs", "dfs", "wall-follower"])
def test_the_mazes_differ_and_each_makes_the_solver_turn_back(solver):
    solutions = [exercise.outcome.solution for exercise in exercises(30, (11, 15), solver)]
    assert len({solution.maze.squares for solution in solutions}) == 30
    assert all(solution.visited > len(solution.path) for solution in solutions)


def test_the_command_on_a_page_makes_its_maze_again():
    for exercise in exercises(2, (9, 12), style="prim", loops=12.5):
        run(*shlex.split(exercise.origin)[1:], "--save", "again.txt", "--force")
        assert maze_tui.load("again.txt") == exercise.outcome.maze


def test_easy_mazes_will_do_where_there_are_no_others():
    assert len(exercises(4, (9, 9), "down-right")) == 4
    with pytest.raises(maze_tui.MazeError, match="only 1 different maze"):
        exercises(2, (3, 9))


def test_a_maze_too_large_is_refused_with_sizes_that_fit():
    done = run("--generate", "101x101", "--save", "lab.pdf")
    assert (done.returncode, os.listdir()) == (2, [])
    sizes = re.findall(r"(\d+) × (\d+)", done.stderr.split("fits")[1])
    assert len(sizes) == 2
    for rows, cols in sizes:
        Path("room.txt").write_text("3" + "\n".join(["0" * int(cols)] * int(rows))[1:-1] + "4")
        assert run("room.txt", "--save", "lab.pdf", "--force").returncode == 0


def test_neither_file_is_written_unless_both_may_be():
    Path("lab-key.pdf").write_text("mine")
    assert "lab-key.pdf exists already" in run("classic", "--save", "lab.pdf").stderr
    Path("other-key.pdf").mkdir()
    assert run("classic", "--save", "other.pdf", "--force").returncode == 2
    assert sorted(os.listdir()) == ["lab-key.pdf", "other-key.pdf"]
    assert Path("lab-key.pdf").read_text() == "mine"


def test_ctrl_c_stops_the_sheets_and_leaves_no_file(launch):
    app = launch("--generate", "31x31", "--sheets", 500, "--save", "lab.pdf")
    app.sees("Saving", "%").press(CTRL_C)
    assert (app.status(), os.listdir()) == (130, [])


def test_the_menu_offers_sheets_for_a_generated_maze(launch):
    app = launch("--generate", "9x11", "--seed", 4).choose("9").answer("Save what", "worksheet")
    app.answer("How many", "2").answer("File name", "lab").sees("Saved 2 worksheets")
    assert len(pages_of("lab-key.pdf")) == 2


@pytest.mark.parametrize(("size", "frames"), [("5x7", None), ("61x61", 151)])
def test_an_animation_has_a_frame_a_step_up_to_a_limit(size, frames):
    options = "--generate", size, "--seed", 2, "--solver", "bfs"
    run(*options, "--show", "simulation", "--save", "a.gif")
    steps = len(run(*options, "--show", "steps").stdout.splitlines()) - 1
    with Image.open("a.gif") as image:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(image)]
    assert len(durations) == (frames or steps + 1)
    assert sum(durations) <= 24_000


def test_the_answer_as_text():
    Path("a.txt").write_text("3 0 1\n0 0 4\n")
    run("a.txt", "--show", "simulation", "--save", "answer.txt")
    assert Path("answer.txt").read_text() == "S*#\n.*E\n"


@pytest.mark.parametrize("solver", ["stack", "bfs"])
@given(maze=mazes())
def test_the_answer_loads_back_as_the_same_maze(solver, maze):
    Path("answer.txt").write_bytes(b"".join(answer_text(maze, maze_tui.solve(maze, solver).path)))
    assert maze_tui.load("answer.txt") == maze


def trace_of(*arguments):
    run(*arguments, "--show", "steps", "--save", "trace.csv", "--force")
    return list(csv.reader(Path("trace.csv").read_text().splitlines()))


def test_the_trace_holds_the_stack_after_each_step():
    heading, *rows = trace_of("classic")
    assert heading == ["step", "action", "row", "col", "direction", "size", "stack (top first)"]
    assert rows[1] == ["2", "push", "3", "2", "W", "2", "(3, 2) (3, 3)"]
    assert [row[1] for row in rows].count("pop") == 8


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_trace_is_a_table_with_no_formula(solver):
    heading, *rows = trace_of("loops", "--solver", solver)
    for row in rows:
        assert len(row) == len(heading)
        assert row[-1].count("(") == (int(row[-2]) if int(row[-2]) <= 20 else 0)
        assert not any(field.startswith(("=", "+", "-", "@")) for field in row)


def test_the_trace_of_astar_has_the_costs():
    heading, first, *_, last = trace_of("classic", "--solver", "astar")
    assert heading[5:8] == ["g", "h", "f"]
    assert (first[5:8], last[5:8]) == (["0", "4", "4"], ["8", "0", "8"])


def test_the_solved_picture_shows_the_dead_ends():
    run("classic", "--show", "simulation", "--save", "a.png")
    image = Image.open("a.png").convert("RGB")
    dead_end, unvisited = (
        image.getpixel((64 * col + 96, 64 * row + 96)) for row, col in [(7, 4), (1, 1)]
    )
    assert unvisited == (255, 255, 255) != dead_end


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


def test_a_picture_whose_walls_were_edited_is_drawn_afresh(launch):
    thin_walls(with_gaps(maze_tui.generate(9, 9, seed=2)), 30, 3).save("a.png")
    app = launch("a.png").choose("7").sees("Cursor (0, 1)")
    app.press(RIGHT + " ").sees("unsaved").press("q")
    app.choose("9").answer("Save what", "solved").answer("File name", "").sees("Saved")
    assert Image.open("a-solved.png").size == (11 * 64, 11 * 64)
