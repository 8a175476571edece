"""Wrong needs hard evidence, and right needs all that the text claims to be true."""

import pytest

import maze_tui
from examples import maze_of

ROOM = maze_tui.parse("######\n#S   #\n#    #\n#   E#\n######")
SHUT = maze_of("30014")
PATH = "Path: (1, 1) (1, 2) (1, 3) (1, 4) (2, 4) (3, 4)"
DENIALS = [
    "No path.",
    "Sorry, there is no way out of this maze :(",
    "BFS: no solution exists",
    "Exit not reachable from (0, 0) to (0, 4)",
    "The mouse could not find a way to the cheese",
    "No route was found after 12 steps!",
    "Queue is empty. This maze cannot be solved.",
    "solvable = False",
]
REMARKS = [
    "Iterative, so no stack overflow",
    "Fixed the segmentation fault",
    "We never got trapped",
    "There is no path shorter than this",
    "If there is no path, -1 is printed",
    "Dead ends with no way out: 2",
    "Unreachable: 0",
    "Alternative route: none",
    "No exception was thrown",
    "Queue length: 40",
    "Explored 31 cells in 57 steps",
    "Finished after 57 steps",
    "Maze size: 30",
    "2. Shortest path",
]
CRASHES = [
    "Segmentation fault (core dumped)",
    "run.sh: line 3:  4711 Segmentation fault      ./solver",
    "Unhandled exception. System.NullReferenceException: no object",
    "Stack overflow.",
    "thread 'main' panicked at src/main.rs:4:5:",
    "panic: runtime error: index out of range [5] with length 5",
    "*** stack smashing detected ***: terminated",
    "IndexError: list index out of range",
]
LENGTHS = [
    "Length: {}",
    "Shortest length: {}",
    "The path has {} steps.",
    "Enter a file: Shortest distance = {}",
    "Solved in {} moves, 9 cells visited",
    "Path ({} cells)",
]


def verdict_on(text, maze=ROOM, **settings):
    return maze_tui.check(maze, text, **settings).verdict


@pytest.mark.parametrize("sentence", DENIALS)
def test_a_whole_sentence_denies_a_path(sentence):
    assert (verdict_on(sentence, SHUT), verdict_on(sentence)) == ("right", "wrong")
    assert verdict_on(f"{PATH}\n{sentence}") != "right"


@pytest.mark.parametrize("remark", REMARKS)
def test_a_remark_decides_nothing(remark):
    assert verdict_on(f"{PATH}\n{remark}") == verdict_on(f"{remark}\n{PATH}") == "right"
    assert verdict_on(remark) == verdict_on(remark, SHUT) == "unclear"


@pytest.mark.parametrize("line", CRASHES)
def test_a_runtimes_own_line_is_a_crash(line):
    assert "crashed" in maze_tui.check(ROOM, f"{PATH}\n{line}").reason


@pytest.mark.parametrize("template", LENGTHS)
def test_a_stated_length_must_count_the_path(template):
    texts = [f"{PATH}\n{template.format(length)}" for length in range(3, 8)]
    assert list(map(verdict_on, texts)) == ["unclear", "right", "right", "right", "unclear"]
    told = [verdict_on(text, convention="cells") for text in texts]
    assert told == ["wrong", "wrong", "wrong", "right", "wrong"]
    reason = maze_tui.check(ROOM, texts[-1]).reason
    assert "of 7" in reason and "5 moves" in reason


@pytest.mark.parametrize("template", [*LENGTHS, "{}", "Steps: {}"])
def test_a_length_alone_decides_only_with_its_unit(template):
    reason = maze_tui.check(ROOM, template.format(9)).reason
    assert "5 moves" in reason and "--as" not in reason  # that would only make it wrong
    for length, unit in (5, "moves"), (6, "cells"):
        assert f"--as {unit} settles" in maze_tui.check(ROOM, template.format(length)).reason
    verdicts = [verdict_on(template.format(length), convention="moves") for length in (5, 6)]
    assert verdicts == ["right", "wrong"]
    assert verdict_on(template.format(5), SHUT, convention="moves") == "wrong"


def test_each_path_may_have_its_own_length():
    longer = "Path: (1, 1) (2, 1) (2, 2) (1, 2) (1, 3) (1, 4) (2, 4) (3, 4)"
    assert verdict_on(f"{longer}\nLength: 7\n{PATH}\nLength: 5") == "right"
    assert verdict_on(f"{longer}\nLength: 17\n{PATH}\nLength: 5") == "unclear"


@pytest.mark.parametrize("label", ["Path: ", ""])
def test_a_path_that_lacks_one_cell_counts_beside_a_whole_one(label):
    whole = PATH.replace("Path: ", label)
    assert verdict_on(f"{whole.replace(' (1, 3)', '')}\n{whole}") == "unclear"


def test_a_map_that_shows_the_listed_path_may_touch_itself():
    cells = "Path: (1,1) (2,1) (3,1) (3,2) (2,2) (1,2) (1,3) (2,3) (2,4) (3,4)"
    assert verdict_on(f"{cells}\n######\n#S**.#\n#****#\n#**.E#\n######") == "right"
    assert verdict_on(f"{cells}\n######\n#S***#\n#****#\n#**.E#\n######") == "unclear"


def test_dots_are_the_path_where_stars_are_the_floor():
    assert verdict_on("######\n#S...#\n#***.#\n#***E#\n######") == "right"


@pytest.mark.parametrize(
    ("solver", "through", "around"),
    [
        ("stack", None, None),
        ("greedy", None, None),
        ("bfs", None, "not shortest"),
        ("dijkstra", "not cheapest", None),
        ("A*", "not cheapest", None),
    ],
)
def test_a_solver_keeps_its_promise(solver, through, around):
    swamp = maze_of("11111 13541 10001 11111")
    for text, fault in ("Path: (1,1) (1,2) (1,3)", through), ("Path: DRRU", around):
        verdict = maze_tui.check(swamp, text, solver=solver)
        assert (verdict.fault and verdict.fault.reason, verdict.valid) == (fault, not fault)
        assert verdict.shortest != verdict.cheapest == (verdict.cost == 4)


def test_a_cost_alone_is_unclear_and_gives_the_true_one():
    verdict = maze_tui.check(maze_tui.parse("3 5 4"), "Total cost: 2", "moves")
    assert verdict.verdict == "unclear" and "the cheapest costs 6" in verdict.reason


@pytest.mark.parametrize("denial", ["No path from (2, 2)", "(2, 2) is unreachable"])
def test_a_denial_about_one_cell_is_not_one_of_the_whole_maze(denial):
    assert verdict_on(f"{denial}\n{PATH}") == "right"
    assert verdict_on(f"{PATH}\n{denial}") == "unclear"


def test_a_digit_in_the_name_of_a_file_is_no_length():
    for maze in ROOM, SHUT:
        assert verdict_on("Path of the maze: lab/maze1.txt", maze, convention="moves") == "unclear"
