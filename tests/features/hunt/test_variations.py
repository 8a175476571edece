"""The mazes are the student's own file with other walls."""

from pathlib import Path

import pytest

import maze_tui
from examples import CASES
from hunts import MAZE, build
from maze_tui.features.hunt.template import Template
from maze_tui.features.hunt.variations import has_few_loops, variations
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


def written_again(data):
    """Return some variations of a file, each as its bytes and its maze."""
    template = Template(Source("map.txt", data), load(data), Answers())
    assert template.filled_in(template.maze) == data
    others = [(template.filled_in(maze), maze) for _, maze in variations(template, 1, 10)]
    assert len(others) > 5 and all(load(text) == maze for text, maze in others)
    return [text for text, _ in others]


def load(data):
    Path("map.txt").write_bytes(data)
    return maze_tui.load("map.txt", guess=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-be"])
def test_the_byte_order_and_its_mark_stay(encoding):
    for data in written_again(f"\ufeff{MAZE}".encode(encoding)):
        assert data.startswith(f"\ufeff{MAZE[:17]}".encode(encoding))


@pytest.mark.parametrize("start", ["\f", "Lab 3\f\n\f", "Lab 3\r\r\n", "Lab 3\u2028"])
def test_any_line_end_before_the_grid(start):
    written_again((start + MAZE).encode())


@pytest.mark.parametrize(("form", "joint"), [(">3", ""), (">2", " "), ("<3", ""), (">2", ",")])
def test_padded_columns_keep_their_width(form, joint):
    rows = [line.replace("1", "-1").split() for line in MAZE.splitlines()]
    text = "".join(joint.join(f"{value:{form}}" for value in row) + "\n" for row in rows)
    for data in written_again(text.encode()):
        assert list(map(len, data.splitlines())) == list(map(len, text.splitlines()))


def test_columns_that_are_not_padded_get_no_padding():
    for data in written_again(MAZE.replace("1", "-1").encode()):
        assert b"  " not in data and b"1-" not in data and b"0-" not in data


def test_digits_with_no_wall_get_the_usual_one():
    assert any(b"1" in data for data in written_again(b"3 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 4\n"))


def test_other_symbols_with_no_wall_are_asked_for_one(hunt):
    Path("map.txt").write_text("S...\n....\n....\n...E\n")
    assert "add a wall" in hunt("cat map.txt").err


def test_a_variation_that_does_not_read_back_is_never_run(hunt, monkeypatch):
    can_write = Template.can_write
    monkeypatch.setattr(
        Template, "can_write", lambda self, maze: not maze.is_wall((1, 2)) and can_write(self, maze)
    )
    build("plain")
    assert hunt("grep -q '^1 3 0' map.txt && ./solver || kill -SEGV $$").status == 0


@pytest.mark.parametrize(("side", "are_few"), [(3, True), (4, False)])
def test_loops_are_counted_only_where_the_entrance_leads(side, are_few):
    room = ["0" * side + "1" + "0" * 5] * side
    maze = maze_tui.parse(room, entrance=(0, 0), exit=(1, 1), symbols={"1": "wall"})
    assert has_few_loops(maze) == are_few
