"""The mazes are the student's own file with other walls."""

import pytest

import maze_tui
from examples import CASES
from maze_tui.features.hunt.template import Template
from maze_tui.features.hunt.variations import variations
from maze_tui.loader.file import Source, read_file, resolve
from maze_tui.loader.interpret import Answers

NAMES = ["classic.txt", "art-blocks.txt", "art-s-e.txt", "art-spaced.txt", "c-array.txt"]
NAMES += ["array.json", "quoted.csv", "tabs.tsv", "size-line.txt", "gaps-left-right.txt"]
NAMES += ["notepad-bom-crlf.txt", "powershell-utf16.txt", "numpy-savetxt.txt", "no-border.txt"]
NAMES += ["three-lines-rows-first.txt", "title-and-fence.txt", "two-exits.txt"]


def template_of(path):
    return Template(read_file(str(path)), maze_tui.load(path, guess=True), Answers())


@pytest.mark.parametrize("name", NAMES)
def test_only_the_walls_change(name):
    template = template_of(CASES / name)
    own, data = template.maze, template.source.data
    assert template.filled_in(own) == data
    others = [maze for _, maze in variations(template, 1, 10)]
    assert len(others) > 3
    for maze in others:
        assert template.can_write(maze) and len(template.filled_in(maze)) > 0.5 * len(data)
        assert (maze.entrance, maze.exits, maze.has_mud) == (own.entrance, own.exits, False)
        assert template.filled_in(maze).count(b"\r") == data.count(b"\r")


def test_a_closed_outer_wall_stays_closed_and_mud_stays_mud():
    template = template_of(resolve("swamp"))
    for _, maze in variations(template, 1, 20):
        ring = [(row, col) for row in range(maze.rows) for col in (0, maze.cols - 1)]
        ring += [(row, col) for row in (0, maze.rows - 1) for col in range(maze.cols)]
        assert all(map(maze.is_wall, ring)) and maze.has_mud


def test_the_kinds_are_what_they_are_called_and_paths_wind_every_way():
    source = Source(
        "map.txt", b"3 0 0 1 0 0 0 0\n" + b"0 0 0 0 0 0 0 0\n" * 6 + b"0 0 0 0 0 0 0 4\n"
    )
    template = Template(source, maze_tui.parse(source.data.decode()), Answers())
    others = list(variations(template, 1, 50))
    solutions = [maze_tui.solve(maze, "bfs") for _, maze in others]
    assert [kind == "no way out" for kind, _ in others] == [not it.path for it in solutions]
    assert len({maze for _, maze in others}) == len(others) > 40
    assert set("".join(solution.directions for solution in solutions)) == set("NESW")
