"""Outputs as people paste them: wrapped, shortened, or after a run that failed."""

import json
import textwrap

import pytest

import maze_tui
from examples import CASES

MAZES = [maze_tui.generate(15, 25, "wilson", loops=20, seed=seed) for seed in range(12)]
MAZE = maze_tui.load(CASES / "typed" / "maze.txt")
SHORT, LONG = (list(maze_tui.solve(MAZE, solver).path) for solver in ("bfs", "stack"))
TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 3\nOSError: mpa.txt\n'

SPELLINGS = {
    "python": lambda path: f"Path: {path}",
    "arrows": lambda path: "Route found: " + " -> ".join(f"({r},{c})" for r, c in path),
    "square": lambda path: " ".join(f"[{r} {c}]" for r, c in path),
    "named": lambda path: "Path: " + ", ".join(f"{{row={r}, col={c}}}" for r, c in path),
    "bare": lambda path: "Path: " + " -> ".join(f"{r},{c}" for r, c in path),
}


def cut_at(width, text):
    return "\n".join(text[start : start + width] for start in range(0, len(text), width))


def verdict_on(text, maze=MAZE, **options):
    return maze_tui.check(maze, text, **options).verdict


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("wrap", [cut_at, lambda width, text: textwrap.fill(text, width)])
def test_a_line_break_inside_a_cell_changes_nothing(spelling, wrap):
    for width, maze in zip(range(72, 84), MAZES, strict=True):
        path = list(maze_tui.solve(maze, "bfs").path)
        text = wrap(width, SPELLINGS[spelling](path))
        assert maze_tui.check(maze, text).path == path, text
        assert verdict_on(wrap(width, SPELLINGS[spelling](path[:9] + path[11:])), maze) == "wrong"


def test_a_number_below_a_list_is_no_part_of_its_last_cell():
    text = f"{SPELLINGS['bare'](SHORT)}\n{len(SHORT)}\n"
    assert verdict_on(text) == "right"


@pytest.mark.parametrize("gap", [", ..., ", " … ", "\n...\n", " -> ... -> "])
def test_a_shortened_path_is_unclear_unless_what_shows_is_broken(gap):
    def shortened(start):
        return f"Path: {str(start)[1:-1]}{gap}{str(SHORT[-3:])[1:-1]}"

    assert verdict_on(shortened(SHORT[:4])) == "unclear"
    assert verdict_on(shortened([*SHORT[:2], (2, 2)])) == ("unclear" if "\n" in gap else "wrong")


@pytest.mark.parametrize("place", range(1, len(SHORT)))
def test_a_remark_before_one_cell_of_a_column_does_not_cut_the_path_short(place):
    lines = [str(cell) for cell in SHORT]
    lines[place] = f"junction {lines[place]}"
    assert verdict_on("\n".join(lines)) != "wrong"


def test_a_column_that_stops_short_is_wrong_above_a_remark_on_another_cell():
    lines = [*map(str, SHORT[:4]), f"junction {SHORT[0]}"]
    assert verdict_on("\n".join(lines)) == "wrong"


def test_dots_in_prose_excuse_no_gap():
    assert verdict_on(f"Solving...\nPath: {SHORT[:4] + SHORT[8:]}\nDone...") == "wrong"


def test_only_the_true_corners_of_a_path_are_unclear():
    triples = zip(SHORT, SHORT[1:], SHORT[2:], strict=False)
    corners = [SHORT[0], *(b for a, b, c in triples if a[0] != c[0] and a[1] != c[1]), SHORT[-1]]
    assert verdict_on(f"Path: {corners}") == "unclear"
    assert verdict_on("Path: (1, 1) (1, 19) (9, 19)") == "wrong"  # straight through the walls
    assert verdict_on(f"Path: {SHORT[:4] + SHORT[5:]}") == "wrong"  # one cell is missing


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (f"{TRACEBACK}$ python3 a.py map.txt\nPath: {SHORT}", "unclear"),
        (f"Segmentation fault\n$ ./a.out\nPath: {SHORT}", "unclear"),
        (f"{TRACEBACK}Path: {SHORT[:3] + SHORT[6:]}", "wrong"),
        (f"Path: {SHORT}\n{TRACEBACK}", "wrong"),
        (f"{TRACEBACK}Path: {SHORT}\n{TRACEBACK}", "wrong"),
    ],
)
def test_a_crash_counts_unless_a_right_answer_follows_it(text, verdict):
    assert verdict_on(text) == verdict


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (f"Shortest path: {SHORT}", "right"),
        (f"Shortest path: {LONG}", "unclear"),
        (f"The shortest route is:\n{LONG}", "unclear"),
        (f"Path: {LONG}\nShortest length: {len(LONG) - 1}", "unclear"),
        (f"Path: {LONG}\nIt has {len(LONG) - 1} moves; the shortest is {len(SHORT) - 1}", "right"),
        (f"Path (not the shortest): {LONG}", "right"),
        (f"1. Find a shortest path\n2. Find any path\nChoice: 2\nPath: {LONG}", "right"),
        (f"Shortest path: {SHORT}\nDFS path: {LONG}", "right"),
    ],
)
def test_a_path_that_is_called_the_shortest_must_be_one(text, verdict):
    assert verdict_on(text) == verdict


def test_with_mud_the_cheapest_path_may_be_called_the_shortest():
    swamp = maze_tui.load(next(f for f in maze_tui.loader.file.bundled() if "swamp" in f))
    cheapest = maze_tui.solve(swamp, "dijkstra")
    text = f"Shortest path: {list(cheapest.path)}\nShortest distance: {cheapest.cost}"
    assert verdict_on(text, swamp) == "right"


@pytest.mark.parametrize(
    "report",
    [
        "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector",
        "libc++abi.dylib: terminating with uncaught exception of type int",
        "Assertion failed: (top > 0), function pop, file lab.c, line 12.",
        "lab(4711,0x1f0) malloc: *** error for object 0x60: pointer being freed was not allocated",
        "zsh: abort      ./lab",
        "zsh: segmentation fault ./lab map.txt",
        "zsh: trace trap  ./lab",
        "[1]    4711 abort      ./lab",
        "Abort trap: 6",
    ],
)
def test_the_crash_reports_of_macos_and_zsh(report):
    assert verdict_on(f"Path: {SHORT}\n{report}") == "wrong"


@pytest.mark.parametrize(
    "words", ["Press q to abort", "No assertion failed: all is well", "A trap!"]
)
def test_words_like_them_are_no_crash(words):
    assert verdict_on(f"Path: {SHORT}\n{words}") == "right"


def test_an_exception_on_macos_may_be_the_answer():
    thrown = "libc++abi: terminating due to uncaught exception of type std::runtime_error: no path"
    sealed = maze_tui.load(CASES / "walled-in.txt")
    assert verdict_on(f"{thrown}\nzsh: abort      ./lab", sealed) == "right"


@pytest.mark.parametrize(
    "case", json.loads((CASES / "typed" / "cases.json").read_text()), ids=lambda case: case["check"]
)
def test_the_case_files(case):
    assert verdict_on((CASES / "typed" / case["check"]).read_text()) in case["verdicts"]
