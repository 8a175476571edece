"""One ratio for each speed target, with our answers checked against the peers'."""

import json
import multiprocessing
import os
import shutil
import statistics
import subprocess
import sys
import termios
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import maze_tui
import peers
from maze_tui.render.scene import bare_scene
from maze_tui.ui.viewer import MapScreen
from samples import (
    COMMAND,
    best_time,
    field,
    in_ms,
    looped,
    perfect,
    player_on,
    report,
    room,
    session_on,
    with_mud,
)
from screens import (
    PROMPT,
    loading_list,
    painted_frames,
    painted_pages,
    player_memory,
    traced_frames,
    your_turn,
)

PATIENCE = 10  # seconds
KINDS = [perfect, looped, field]
PEER_SCRIPT = """
import json, sys, numpy, pyastar2d
grid = numpy.loadtxt(sys.argv[1], dtype=numpy.int8)
start, goal = (tuple(numpy.argwhere(grid == marker)[0]) for marker in (3, 4))
weights = numpy.where(grid == 1, numpy.float32("inf"), numpy.float32(1))
json.dump({"path": pyastar2d.astar_path(weights, start, goal).tolist()}, sys.stdout)
"""
INTERPRETED_SCRIPT = """
import sys, timeit, maze_tui
assert maze_tui.hook.build_name() == "interpreted"
maze = maze_tui.load(sys.argv[1])
print(min(min(timeit.repeat(lambda: maze_tui.solve(maze, s), number=1, repeat=3))
          for s in ("bfs", "astar")), maze_tui.solve(maze, "bfs").moves)
"""
MEMORY_SCRIPT = """
import sys
from maze_tui.cli import main
main([sys.argv[1], "--json", "--solver", "bfs"])
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], file=sys.stderr)
"""


def output_of(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=True, **options)


def against_peers(work, times_on, at_least, seed):
    """Each kind's ratio is a geometric mean over five mazes, since one maze varies widely."""
    means = []
    for kind in KINDS:
        ratios = []
        for own_seed in range(seed, seed + 5):
            ours, theirs = times_on(kind(1001, own_seed), own_seed)
            fastest = min(theirs, key=theirs.get)
            ratios.append(theirs[fastest] / ours)
        means.append(statistics.geometric_mean(ratios))
        detail = "last: " + in_ms(ours=ours, **{fastest: theirs[fastest]})
        report(f"{work}, {kind.__name__}", means[-1], at_least=2, detail=detail)
    report(f"{work}, mean of the three", statistics.geometric_mean(means), at_least=at_least)


def best_time_afresh(work, maze, solver):
    """A maze remembers where its exits are, so each run gets a copy that is just as loaded."""
    copies = [replace(maze) for _ in range(3)]
    unused = iter(copies)
    return best_time(lambda: work(next(unused), solver), len(copies))


def shortest_paths(seed):
    def times(maze, _):
        question = peers.as_array(maze), maze.entrance, maze.exits[0]
        ours = [best_time_afresh(maze_tui.solve, maze, name) for name in ("bfs", "astar")]
        theirs = {
            n: best_time(partial(peer, *question)) for n, peer in peers.COMPILED_PEERS.items()
        }
        assert len({found.moves for _, found in ours} | {m for _, m in theirs.values()}) == 1
        return min(seconds for seconds, _ in ours), {n: best[0] for n, best in theirs.items()}

    against_peers("Shortest path", times, 5, seed)


def cheapest_paths(seed):
    """A solution works its cost out when it is first asked for, so that is timed too."""

    def least_cost(maze, solver):
        return maze_tui.solve(maze, solver).cost

    def times(dry, own_seed):
        maze = with_mud(dry, own_seed)
        costs = peers.costs_of(maze)
        question = costs, maze.entrance, maze.exits[0]
        ours = [best_time_afresh(least_cost, maze, name) for name in ("astar", "dijkstra")]
        theirs = {
            n: best_time(partial(peer, *question)) for n, peer in peers.WEIGHTED_PEERS.items()
        }
        their_costs = {int(costs[tuple(path[1:].T)].sum()) for _, path in theirs.values()}
        assert len({cost for _, cost in ours} | their_costs) == 1
        return min(seconds for seconds, _ in ours), {n: best[0] for n, best in theirs.items()}

    against_peers("Cheapest path", times, 3.5, seed)


def interpreted(seed):
    """Each kind's ratio is a geometric mean over five mazes."""
    without_builds = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.copytree(Path(maze_tui.__file__).parent, "pure/maze_tui", ignore=without_builds)
    means = {}
    for kind in KINDS:
        ratios = []
        for maze in (kind(1001, seed + offset) for offset in range(5)):
            maze_tui.save(maze, "pure/maze.txt", force=True)
            done = output_of(sys.executable, "-c", INTERPRETED_SCRIPT, "maze.txt", cwd="pure")
            ours, moves = done.stdout.split()
            question = peers.as_array(maze), maze.entrance, maze.exits[0]
            theirs, answer = best_time(partial(peers.with_pathfinding, *question), 1)
            assert answer == int(moves)
            ratios.append(theirs / float(ours))
        means[kind.__name__] = statistics.geometric_mean(ratios)
    detail = ", ".join(f"{kind} {mean:.0f}" for kind, mean in means.items())
    mean = statistics.geometric_mean(means.values())
    report("Shortest path, no C compiler", mean, at_least=10, detail=detail)


def counting(seed):
    for kind, side in (room, 9), (room, 11), (field, 15), (looped, 41), (perfect, 101):
        maze = kind(side, seed)
        question = peers.as_array(maze), maze.entrance, maze.exits[0]
        ours, count = best_time(partial(maze_tui.count_paths, maze))
        theirs, answer = with_patience(partial(peers.count_with_graphillion, *question))
        assert count.exact and answer in (count.paths, None)
        work = f"Counting, {kind.__name__} {side} × {side}"
        detail = in_ms(ours=ours, Graphillion=theirs) + (
            " and unfinished" if answer is None else ""
        )
        report(work, theirs / ours, at_least=2, detail=detail)


def with_patience(work):
    """Time `work` in a process of its own, since on some mazes the peer would fill the memory."""
    with multiprocessing.Pool(1) as pool:
        try:
            return pool.apply_async(best_time, (work, 1)).get(PATIENCE)
        except multiprocessing.TimeoutError:
            return PATIENCE, None


def generating(seed):
    ours, maze = best_time(partial(maze_tui.generate, 401, 401, seed=seed))
    theirs, grid = best_time(partial(peers.generate_with_mazelib, 401), 1)
    assert grid.sum() == peers.as_array(maze).sum()  # every perfect maze has as many walls
    report("Generating 401 × 401", theirs / ours, 2, detail=in_ms(ours=ours, mazelib=theirs))


def time_to_prompt():
    """It is launched as the imports are: pexpect would add the time to fork this large process."""
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    env, shown = os.environ | {"TERM": "xterm-256color"}, b""
    start = time.perf_counter()
    with subprocess.Popen([COMMAND], stdin=theirs, stdout=theirs, stderr=theirs, env=env) as child:
        os.close(theirs)
        while PROMPT.encode() not in shown:
            shown += os.read(ours, 1 << 16)
        seconds = time.perf_counter() - start
        child.kill()
    os.close(ours)
    return seconds


def start_up(seed):
    """The three take turns, so that a busy spell of the machine slows them alike."""
    imports = menu = small = float("inf")
    importing = partial(output_of, sys.executable, "-c", "import rich.console, prompt_toolkit")
    for _ in range(15):
        imports = min(imports, best_time(importing, 1)[0])
        menu = min(menu, time_to_prompt())
        small = min(small, best_time(partial(output_of, COMMAND, "classic", "--json"), 1)[0])
    report(
        "Start to the first prompt",
        menu / imports,
        at_most=1.15,
        detail=in_ms(ours=menu, imports=imports),
    )
    report("--json on a small maze", small / imports, at_most=0.5, detail=in_ms(ours=small))


def file_to_json(seed):
    maze_tui.save(looped(2001, seed), "looped.txt")
    ours, done = best_time(lambda: output_of(COMMAND, "looped.txt", "--json", "--solver", "bfs"), 5)
    theirs, other = best_time(lambda: output_of(sys.executable, "-c", PEER_SCRIPT, "looped.txt"), 5)
    assert len(json.loads(done.stdout)["path"]) == len(json.loads(other.stdout)["path"])
    report("File to --json, 2001 × 2001", theirs / ours, 3, detail=in_ms(ours=ours, script=theirs))


def frame_time(maze, player, zoom):
    session = session_on(maze, "bfs")
    screen = (
        player_on(maze, "bfs")
        if player
        else MapScreen(session.terminal, "sample", bare_scene(maze))
    )
    screen.frame(80, 24)
    screen.viewport.zoom, screen.has_zoomed = zoom, True
    if player:
        screen.seek(screen.length // 2)
    return best_time(lambda: screen.frame(80, 24), 20)[0]


def frames(seed):
    small, large = looped(201, seed), looped(2001, seed)
    for name in "viewer", "player":
        for zoom in 0, 2:
            few, many = (frame_time(maze, name == "player", zoom) for maze in (small, large))
            work = f"Frame of the {name}, zoom 1:{max(1, 2 * zoom)}"
            report(work, many / few, at_most=1.5, detail=in_ms(small=few, large=many))


def scaling(seed):
    costs = []
    for side in 21, 1001, 3165:
        maze_tui.save(looped(side, seed), "scale.txt", force=True)
        seconds, _ = best_time(lambda: maze_tui.solve(maze_tui.load("scale.txt"), "bfs"))
        kibibytes = output_of(sys.executable, "-c", MEMORY_SCRIPT, "scale.txt").stderr.split()[-1]
        costs.append((seconds, 1024 * int(kibibytes)))
    (_, idle), (short, less), (long, more) = costs
    report("Ten times the cells: time to load and solve", long / short, at_most=12)
    report("Ten times the cells: memory", (more - idle) / (less - idle), at_most=12)
    report("Peak bytes a cell", (more - idle) / 3165**2, at_most=24)


# The screens go early: forking for a pseudo-terminal slows down as this process grows.
TARGETS = [
    start_up,
    painted_frames,
    painted_pages,
    loading_list,
    your_turn,
    traced_frames,
    player_memory,
    shortest_paths,
    cheapest_paths,
    interpreted,
    counting,
    generating,
    file_to_json,
    frames,
    scaling,
]
