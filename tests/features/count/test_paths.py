import json
from functools import partial
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import maze_tui
from examples import MOVES, case, maze_of, mazes, orders, room, simple_paths, vectors_of
from maze_tui.features.count import paths as counting
from maze_tui.features.count.paths import path_after, path_total
from screens import session_on

ROOM_COUNTS = [2, 12, 184, 8512, 1262816, 575780564, 789360053252, 3266598486981642]


@pytest.mark.parametrize(
    ("name", "count", "shortest", "longest"),
    [("classic", 6, 8, 14), ("backtracking", 84, 14, 24), ("tortuous", 1, 6, 6)],
)
def test_the_originals(name, count, shortest, longest):
    maze = case(name)
    moves = [len(path) - 1 for path in maze_tui.all_paths(maze)]
    assert (len(moves), min(moves), max(moves)) == (count, shortest, longest)
    assert maze_tui.count_paths(maze) == (count, True)


@pytest.mark.parametrize(
    ("side", "count"), [*enumerate(ROOM_COUNTS, 2), (11, 1568758030464750013214100)]
)
def test_open_rooms(side, count):
    assert maze_tui.count_paths(room(side, side)) == (count, True)


@settings(max_examples=300)
@given(mazes(most=5))
def test_the_count_agrees_with_networkx(maze):
    assert maze_tui.count_paths(maze) == (len(simple_paths(maze)), True)


@settings(max_examples=30)
@given(st.integers(0, 1000))
def test_the_count_of_a_looped_maze_agrees_with_networkx(seed):
    maze = maze_tui.generate(13, 13, "wilson", loops=35, seed=seed)
    assert maze_tui.count_paths(maze) == (len(simple_paths(maze)), True)


@given(mazes(most=4), orders)
def test_paths_come_in_backtracking_order_and_back(maze, order):
    def ways(path):
        return [[MOVES[way] for way in order].index(step) for step in vectors_of(path)]

    paths = list(maze_tui.all_paths(maze, order))
    assert paths == sorted(simple_paths(maze), key=ways)
    assert [path_after(maze, path, order[::-1]) for path in paths] == [None, *paths][:-1]


@given(mazes(most=7), st.integers(0, 20_000))
def test_a_bound_never_exceeds_the_truth(maze, budget):
    truth, bound = maze_tui.count_paths(maze), maze_tui.count_paths(maze, budget=budget)
    assert truth.exact
    assert min(1, truth.paths) <= bound.paths <= truth.paths
    assert not bound.exact or bound == truth


def test_a_bound_is_useful_and_repeats():
    bound = maze_tui.count_paths(room(40, 40), budget=500_000)
    assert not bound.exact
    assert bound.paths > 10**30
    assert maze_tui.count_paths(room(40, 40), budget=500_000) == bound


def test_a_narrow_maze_counts_lying_down_and_standing_up():
    lying, standing = (
        maze_tui.count_paths(room(*size), budget=400_000) for size in [(4, 200), (200, 4)]
    )
    assert lying.exact
    assert lying == standing


def test_a_perfect_maze_has_one_path():
    assert maze_tui.count_paths(maze_tui.generate(401, 401, seed=1)) == (1, True)


def test_a_large_dead_end_room_does_not_hold_up_the_next_path():
    maze = maze_of(
        "\n".join(["0" * 30] * 30 + ["10" + "1" * 28, "300" + "1" * 27, "004" + "1" * 27])
    )
    paths = list(islice(maze_tui.all_paths(maze), 100))
    assert len(paths) == len(simple_paths(maze_of("300\n004")))


def test_a_huge_count_can_be_printed():
    assert repr(maze_tui.PathCount(10**5000, True)).count("0") == 5000


@pytest.mark.parametrize(
    ("paths", "exact", "text"),
    [
        (1262816, True, "1,262,816"),
        (10**5000, True, "about 1.000 × 10^5000"),
        (10**5000 - 1, False, "at least 9.999 × 10^4999"),
    ],
    ids=["small", "huge", "bound"],
)
def test_a_count_in_words(paths, exact, text):
    assert path_total(maze_tui.PathCount(paths, exact)) == text


def test_the_json_says_when_a_count_is_only_a_bound(monkeypatch, capsys):
    monkeypatch.setattr(counting, "count_paths", partial(counting.count_paths, budget=20_000))
    counting.show_count_as_json(session_on(room(20, 20)))
    count = json.loads(capsys.readouterr().out)
    assert count == {"paths": int(count["digits"]), "exact": False, "digits": count["digits"]}
