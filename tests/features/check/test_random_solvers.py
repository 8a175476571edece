"""Solvers with the usual bugs, on random mazes: no wrong answer passes, no right one fails."""

import random
from collections import Counter

import pytest

import maze_tui
from maze_tui.features.check.judging.judge import Judge
from maze_tui.features.check.judging.verdicts import check_text
from maze_tui.features.check.reading.conventions import parse_told
from maze_tui.maze import WALL, Grid, Maze
from spellings import DIRECTIONS, MAPS, PAIRS, in_prose
from students import BUGS, CRASHES, PROGRAMS, is_right, printed, search

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def random_maze(dice):
    """Return a maze of passages, or a field that may have no path. Half of each are square."""
    rows = 2 * dice.randint(3, 5) + 1
    cols = dice.choice([rows, rows + 4])
    if dice.random() < 0.5:
        return maze_tui.generate(rows, cols, "wilson", dice.choice([0, 50]), dice.randrange(9999))
    flat = bytearray(WALL * (dice.random() < 0.25) for _ in range(rows * cols))
    flat[0] = flat[-1] = 0
    return Maze.on(Grid.from_flat(flat, cols), (0, 0), (rows - 1, cols - 1))


def texts_of(run):
    yield from filter(None, (printed(program, run) for program in PROGRAMS))
    if len(run.path) > 1:
        spellings = [*PAIRS.values(), *(DIRECTIONS.values() if run.is_line else ())]
        yield from (in_prose(run.maze, spell(run.path)) for spell in spellings)
        yield from (spell(run.maze, run.path) for spell in MAPS.values())


@pytest.mark.parametrize("bug", [None, *BUGS, "crash"])
def test_no_wrong_answer_is_right_and_no_right_one_is_wrong(bug):
    dice, tally = random.Random(str(bug)), Counter()
    for _ in range(8):
        maze = random_maze(dice)
        judge = Judge(maze)
        run = search(maze, dice.random() < 0.5, dice.sample(MOVES, 4), bug)
        is_good = bug != "crash" and is_right(run, judge.fewest_moves is not None)
        for text in texts_of(run):
            text += "\n" + dice.choice(CRASHES) if bug == "crash" else ""
            verdict = check_text(judge, text, parse_told())
            # A map hides the order of its cells, so a wrong list may make a right picture.
            is_drawn_right = "map" in verdict.read_as and set(verdict.path) == set(run.path)
            if not is_drawn_right:
                assert verdict.verdict != ("wrong" if is_good else "right"), text
            tally[is_good, verdict.verdict] += 1
    assert tally[True, "unclear"] * 50 <= tally[True, "right"]
    assert tally[False, "wrong"] > tally[False, "unclear"] or not bug
