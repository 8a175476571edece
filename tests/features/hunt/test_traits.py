"""The report says what all the failing mazes share, and says nothing if they share nothing."""

import re
from pathlib import Path

import pytest

from programs import PYTHON

ROOM = "3 0 0 0 0 0 0\n" + "0 0 0 1 0 0 0\n" * 5 + "0 0 0 0 0 0 4\n"
SEARCH = """\
rows = [line.split() for line in open("map.txt")]
paths, seen, loops = [[(0, 0)]], {{(0, 0)}}, 0
found = None
for path in paths:
    r, c = path[-1]
    found = found or (path if rows[r][c] == "4" else None)
    for way, (a, b) in zip("NESW", [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]):
        if 0 <= a < 7 and 0 <= b < 7 and rows[a][b] != "1" and not ({refuses}):
            loops += (a, b) in seen and [(a, b)] != path[-2:-1]
            if (a, b) not in seen:
                seen.add((a, b))
                paths.append([*path, (a, b)])
assert not ({crashes})
print(f"Path: {{found}}" if found else "No path")
"""


@pytest.fixture
def fact_about(hunt, monkeypatch):
    monkeypatch.setattr("maze_tui.features.hunt.hunting.MOST_MAZES", 60)
    monkeypatch.setattr("maze_tui.features.hunt.hunting.LEAST_MAZES", 60)
    monkeypatch.setattr("maze_tui.features.hunt.hunting.Shrinker.shrink", lambda *_: None)

    def fact_about(refuses="False", crashes="False", solver="stack"):
        Path("map.txt").write_text(ROOM)
        Path("lab.py").write_text(SEARCH.format(refuses=refuses, crashes=crashes))
        result = hunt(f"{PYTHON} -S lab.py", "--solver", solver)
        assert "answer is wrong" in result.out
        found = re.search(r"It fails on all \d+ mazes (.*), and on none of the other", result.out)
        return found and found[1]

    return fact_about


@pytest.mark.parametrize(
    ("bug", "fact"),
    [
        ({"crashes": "not found"}, "with no way out"),
        ({"crashes": "loops"}, "with a loop"),
        ({"refuses": "way == 'N'"}, "in which every path goes north"),
        ({"refuses": "way == 'W'", "solver": "bfs"}, "in which every shortest path goes west"),
        ({"refuses": "a == 0"}, "in which every path enters row 0"),
        ({"refuses": "b == 6 and a != 6"}, "in which every path enters col 6"),
    ],
    ids=str,
)
def test_the_fact_names_the_bug(fact_about, bug, fact):
    assert fact_about(**bug) == fact


@pytest.mark.parametrize("bug", [{"crashes": "len(seen) % 3 == 0"}, {"refuses": "a == b == 4"}])
def test_a_bug_of_another_kind_gets_no_fact(fact_about, bug):
    assert fact_about(**bug) is None
