"""The full screens in a real pseudo-terminal: key to painted frame, and the player's memory."""

import os
import shutil
import statistics
import subprocess
import time
from contextlib import chdir, closing, suppress
from pathlib import Path

import pexpect

import maze_tui
from samples import COMMAND, in_ms, report

UP, RIGHT = "\x1b[A", "\x1b[C"
PRESSES = 30
LARGE = 50, 200  # lines and columns
PROMPT = "Choose 0-10"  # the panel above it has "Choose" too


def spawn(size, *arguments):
    env = os.environ | {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"}
    child = pexpect.spawn(COMMAND, list(arguments), dimensions=size, env=env, maxread=1 << 16)
    child.delaybeforesend = None
    child.timeout = 60
    return child


def menu(size, *arguments):
    child = spawn(size, *arguments)
    time_to_show(child, "", PROMPT)
    return closing(child)


def player(size, *arguments):
    child = spawn(size, *arguments)
    if "--check" not in arguments:
        child.expect_exact(PROMPT)
        child.send("3\r")
    child.expect_exact("Step")
    return closing(child)


def painting_time(child, keys, stillness):
    """Send `keys`; return the time until the last output before the screen is still."""
    start = time.perf_counter()
    child.send(keys)
    child.read_nonblocking(1 << 16, child.timeout)
    with suppress(pexpect.TIMEOUT):
        while True:
            last = time.perf_counter()
            child.read_nonblocking(1 << 16, stillness)
    return last - start


def frame_time(size, maze, keys, seed):
    """Return the median time from a step's key to the end of its frame."""
    with player(size, "--generate", maze, "--loops", "10", "--seed", str(seed)) as child:
        painting_time(child, keys + "g20\r", stillness=0.5)
        return statistics.median(painting_time(child, RIGHT, 0.05) for _ in range(PRESSES))


def painted_frames(seed):
    """A plain frame is a maze that fills the window at 1:1."""
    small = frame_time((24, 80), "17x25", "", seed)
    plain = frame_time(LARGE, "41x79", "", seed)
    print(f"{'Key to painted frame':<44}{in_ms(**{'80 × 24': small, '200 × 50': plain})}")
    for work, maze, keys in [
        ("Large squares", "21x39", ""),
        ("The race", "39x47", "r"),
        ("The race on large squares", "19x23", "r"),
    ]:
        seconds = frame_time(LARGE, maze, keys, seed)
        detail = in_ms(ours=seconds)
        report(f"{work}, over a plain frame", seconds / plain, at_most=1.5, detail=detail)


def traced_frames(seed):
    """A student's trace of 100,000 steps, against the same search in the app's own player."""
    size, maze = (24, 80), ["--generate", "451x451", "--loops", "10", "--seed", str(seed)]
    steps = subprocess.check_output(
        [COMMAND, *maze, "--solver", "bfs", "--show", "steps"], stderr=subprocess.DEVNULL
    )
    Path("trace.txt").write_bytes(b"".join(steps.splitlines(keepends=True)[:100_001]))
    with player(size, *maze, "--check", "trace.txt", "--show", "simulation") as child:
        painting_time(child, "ZZZZZg50000\r", stillness=0.5)
        seconds = statistics.median(painting_time(child, RIGHT, 0.05) for _ in range(PRESSES))
    plain = frame_time(size, "17x25", "", seed)
    report(
        "A student's trace, over a plain frame",
        seconds / plain,
        at_most=1.5,
        detail=in_ms(ours=seconds, plain=plain),
    )


def player_memory(seed):
    """An empty room is the worst case: every cell is visited, and can be on the path."""
    side = 4999
    for solver, order in (
        ("bfs", "ESWN"),
        ("astar", "NWSE"),
        ("stack", "NWES"),
        ("dfs", "SENW"),
        ("dijkstra", "ESWN"),
        ("greedy", "ESWN"),
    ):
        room = "--generate", f"{side}x{side}", "--style", "blank"
        with player((24, 80), *room, "--solver", solver, "--order", order) as child:
            child.send("]")
            child.expect_exact("finds a path")
            status = Path(f"/proc/{child.pid}/status").read_text()
        peak = 1024 * int(status.split("VmHWM:")[1].split()[0])
        report(f"Player's peak bytes a cell, {solver}", peak / side**2, at_most=24)


def time_to_show(child, keys, last_words):
    """Send `keys`; return the time until `last_words` have come, and wait until all is still."""
    start = time.perf_counter()
    child.send(keys)
    child.expect_exact(last_words)
    seconds = time.perf_counter() - start
    with suppress(pexpect.TIMEOUT):
        while True:
            child.read_nonblocking(1 << 16, 0.2)
    child.buffer = b""
    return seconds


def painted_pages(seed):
    """Enter to the whole page, or to the first frame of the screen that a large maze opens.

    Each time is that of the first such page in a fresh app, so nothing is kept from an earlier one.
    """
    plain = frame_time(LARGE, "41x79", "", seed)
    for maze in "11x21", "39x79", "201x201", "2001x2001", "4999x4999":
        for item in "1", "2":
            times = []
            for _ in range(3):
                with menu(LARGE, "--generate", maze, "--loops", "10", "--seed", str(seed)) as child:
                    time_to_show(child, item, item)
                    times.append(time_to_show(child, "\r", [PROMPT, " back"]))
            seconds = statistics.median(times)
            detail = in_ms(ours=seconds, plain=plain)
            report(
                f"Item {item} at {maze}, over a plain frame",
                seconds / plain,
                at_most=3,
                detail=detail,
            )


def folder_of_mazes(name, count, seed):
    """Make a folder with so many small mazes. The first of them is a huge picture."""
    Path(name).mkdir()
    maze_tui.save(maze_tui.generate(2001, 2001, seed=seed), f"{name}/0-huge.png")
    maze_tui.save(maze_tui.generate(11, 21, seed=seed), f"{name}/map.txt")
    for number in range(count - 2):
        shutil.copy(f"{name}/map.txt", f"{name}/maze-{number:04}.txt")


def loading_list(seed):
    """A key is timed up to the frame that shows it. The preview follows by itself."""
    opening = {}
    for count in 10, 1000:
        folder_of_mazes(f"folder-{count}", count, seed)
        times = []
        for _ in range(5):
            with chdir(f"folder-{count}"), menu(LARGE) as child:
                time_to_show(child, "4", "4")
                times.append(time_to_show(child, "\r", " back"))
        opening[count] = statistics.median(times)
    detail = in_ms(ten=opening[10], thousand=opening[1000])
    work = "Opening item 4 among 1,000 files, over 10"
    report(work, opening[1000] / opening[10], at_most=2, detail=detail)

    times = []
    for _ in range(5):
        with chdir("folder-1000"), menu(LARGE) as child:
            time_to_show(child, "4\r", " back")
            child.send(UP)  # from map.txt to the picture, which starts to load
            time.sleep(0.1)
            child.read_nonblocking(1 << 16)
            times += [painting_time(child, key, 0.02) for key in "0-hu"]  # these keep it chosen
    seconds, plain = statistics.median(times), frame_time(LARGE, "41x79", "", seed)
    work = "A key in item 4 while a huge picture loads, over a plain frame"
    report(work, seconds / plain, at_most=1.5, detail=in_ms(ours=seconds, plain=plain))


def your_turn(seed):
    """Each Enter answers the question, rightly or not, and paints the reply."""
    maze = "--generate", "2001x2001", "--loops", "10", "--seed", str(seed)
    plain = frame_time(LARGE, "41x79", "", seed)
    for solver in "bfs", "astar":
        with player(LARGE, *maze, "--solver", solver) as child:
            painting_time(child, "g20000\ry", stillness=0.5)
            times = []
            for _ in range(PRESSES):
                painting_time(child, UP, 0.1)  # it picks a cell
                times.append(painting_time(child, "\r", 0.05))
        seconds = statistics.median(times)
        work = f"An answer in your turn with {solver}, over a plain frame"
        report(work, seconds / plain, at_most=1.5, detail=in_ms(ours=seconds, plain=plain))
