"""Real programs with the usual bugs, and what the player first shows of each."""

import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import maze_tui
import runs
from driver import END, HOME, LEFT, RIGHT, run
from examples import CASES
from maze_tui.features.check.judging import verdicts
from maze_tui.features.check.judging.judge import Judge
from maze_tui.features.check.watching.lanes import ProgramLane
from maze_tui.solver.codes import SOLID, unmarked
from programs import PROGRAMS, compile_c

WATCH = "map.txt", "--check", "out.txt", "--show", "simulation"


@pytest.fixture(autouse=True)
def classic(in_an_empty_folder):
    shutil.copy(CASES / "classic.txt", "map.txt")


def run_program(program):
    if program.isupper():
        compile_c(PROGRAMS / "stack.c", f"-D{program}")
        command = ["./solver", "map.txt"]
    else:
        command = [sys.executable, PROGRAMS / "searches.py", "map.txt", *program.split()]
    with open("out.txt", "w") as output:
        subprocess.run(command, stdout=output, stderr=output)


def lane_for(text, solver="stack"):
    maze = maze_tui.load("map.txt")
    return ProgramLane(Judge(maze, solver), maze_tui.check(maze, text, solver=solver))


@pytest.mark.parametrize(
    ("program", "advice"),
    [
        ("NO_MARKING", "3: Yours comes back to (3, 3). Is each cell marked"),
        ("NO_POP", "a dead end. Is it popped"),
        ("TIGHT_BOUND", "From (7, 5), yours does not go on to (8, 5). Is a direction missing, or"),
        ("bfs no-marking", "6: Yours comes back to (3, 3). Is each cell marked"),
        ("bfs queue-as-stack", "5: Yours takes (2, 3), but (3, 2) has waited longer."),
        ("bfs no-wall-test", "3: (3, 4) is a wall. Is each cell tested for a wall"),
        ("recursion no-pop", "it jumps to (8, 4). Are dead ends left out"),
        ("recursion no-marking", "Yours comes back to (3, 3). Is each cell marked"),
    ],
)
def test_each_usual_bug_is_pointed_out(program, advice):
    if program == "TIGHT_BOUND":
        maze_tui.save(maze_tui.load("map.txt", exit=(8, 5)), "map.txt", force=True)
    run_program(program)
    solver = "bfs" if program.startswith("bfs") else "stack"
    assert advice in run(*WATCH, "--solver", solver).stdout


@pytest.mark.parametrize("program", ["RIGHT", "bfs", "recursion"])
def test_a_right_program_gets_no_advice(program):
    run_program(program)
    done = run(*WATCH)
    assert (done.returncode, "At step" in done.stdout) == (0, False)


def test_a_step_outside_the_maze_shows_where_it_went(launch):
    Path("map.txt").write_text("3 0 0 0\n0 1 1 0\n0 0 1 1\n1 0 0 4\n")
    run_program("LOOSE_BOUND")
    app = launch(*WATCH).sees("Step 5 of", "paused", "› push (0, 4)", "(0, 4) is outside the maze")
    app.sees("breaks here").press(END).sees("Wrong: broken at move 4")
    assert app.press("q").status() == 1


def test_the_player_opens_at_the_cause_and_races_the_textbook(launch):
    run_program("bfs queue-as-stack")
    app = launch(*WATCH, "--solver", "bfs").sees("Step 5 of 47", "› dequeue (2, 3)", "Queue (front")
    opening = app.sees("has waited longer", "should be next", "q back").text
    app.press(LEFT).sees("Step 4 of", "› enqueue (2, 3)").press(HOME + "p")
    app.until(lambda: app.text == opening, opening)
    app.press("r").sees("Yours against BFS").press("g5\r").sees("(3, 2) has waited longest")
    app.press(END).sees("Yours is right", "Breadth-first search finds a path of 8 moves")


def test_item_10_plays_a_path_with_no_trace_as_a_walk(launch):
    app = launch().check("(3,3) (3,2) (4,2) (4,3) (4,4) (4,5) (4,6)")
    app.answer("watch it", "").sees("Your moves", "move 2: south", "› move 3: east")
    app.sees("Step 4 of 7", "(4, 3) is a wall")
    assert app.text.count("(4, 2)") == 1
    app.press(RIGHT).sees("The path is at (4, 4)").press("q").asks("Choose 0-10")


def test_a_program_that_never_stops_is_cut_off_and_can_be_watched_from_a_pipe(launch):
    with_a_low_limit = (
        f"import {verdicts.__name__} as v, maze_tui.cli as c; v.MAX_BYTES = 9999; exit(c.main())"
    )
    program = f"'{sys.executable}' '{PROGRAMS}/searches.py' map.txt bfs no-dequeue 2>&-"
    watcher = f"'{sys.executable}' -c '{with_a_low_limit}' map.txt --check - --show simulation"
    app = launch("-c", f"{program} | {watcher}", command="sh")
    app.sees("› visit (3, 3)", "Is a cell removed when it is taken?").press("q").sees(
        "may never stop"
    )
    assert app.status() == 1


@pytest.mark.parametrize("program", ["bfs no-marking", "bfs no-wall-test", "bfs queue-as-stack"])
def test_the_list_is_the_programs_own_forwards_and_backwards(program):
    run_program(program)
    text = Path("out.txt").read_text()
    lane, queue, forward = lane_for(text, "bfs"), [], []
    for position, (kind, cell) in enumerate(lane.printed, 1):
        if kind == "joins":
            queue.append(cell)
        else:
            queue.remove(cell)
        lane.seek(position)
        assert [entry.cell for entry in lane.replay.front(999)] == queue
        forward.append((list(queue), bytes(lane.replay.marks)))
    assert lane.replay.marks.count(SOLID) == unmarked(lane.replay.maze).count(SOLID)
    for position in range(len(forward), 0, -3):
        lane.seek(position)
        cells = [entry.cell for entry in lane.replay.front(999)]
        assert (cells, lane.replay.marks) == forward[position - 1]


def test_printed_lines_stay_text():
    lane = lane_for("push (3, 3) \x1b]0;x\x07\npush (3, 2)\npush (4, 2)\n")
    lane.seek(1)
    assert all(line.plain.isprintable() for line in [*lane.code(), lane.sentence()])


def test_a_run_is_saved_as_an_animation_and_only_one_is_watched():
    run_program("recursion")
    assert run("map.txt", "--check", "out.txt", "--save", "run.gif").returncode == 0
    with Image.open("run.gif") as animation:
        assert animation.n_frames == 26
    assert run("map.txt", "--check", "out.txt", "map.txt", "--show", "simulation").returncode == 2
    assert run("map.txt", "--check", "out.txt", "--show", "steps").returncode == 2


def test_a_right_astar_plays_from_the_start_with_g_h_and_f_and_races_astar(launch):
    maze = maze_tui.load("map.txt")
    program = runs.Program(maze, random.Random(2), words=runs.WORDS[0])
    text = program.output(lambda it: runs.best_first(it, runs.ESTIMATES["manhattan"]))
    Path("out.txt").write_text(text)
    app = launch(*WATCH, "--solver", "astar").sees("playing", "Frontier (best first)")
    app.press("g4\r").sees("cell     g   h   f", "(3, 2)   1   5   6", "(2, 3)   1   5   6")
    app.press("r").sees("Yours against A*").press("q").sees("Right: a shortest")
    assert app.status() == 0 and "At step" not in app.text


def test_in_a_race_the_solver_keeps_step_with_the_kinds_that_are_printed(launch):
    run_program("bfs")
    lines = Path("out.txt").read_text().splitlines(keepends=True)
    Path("out.txt").write_text("".join(line for line in lines if "dequeue" not in line))
    app = launch(*WATCH).sees("Your program").press("r").sees("Yours against BFS").press("g9\r")
    cell = [line for line in lines if "enqueue" in line][8].removeprefix("enqueue ").strip()
    app.sees("Step 9 of", f"printed: enqueue {cell}", f"BFS    {cell}, ")
