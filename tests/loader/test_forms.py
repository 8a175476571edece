"""Any maze, written in any form, reads back the same."""

import re
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import maze_tui
from drawings import with_gaps
from examples import CASES, maze_of, mazes, read
from forms import (
    ANY_SYMBOLS,
    FORMS,
    box_drawing,
    box_drawing_with_gaps,
    hex_walls,
    lines,
    num,
    pyamaze,
    thin_walls,
    underscores,
)
from texts import assert_reads_as, walled_mazes

RESAVES = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "doubled cr": lambda text: text.replace("\n", "\r\r\n"),
    "title": lambda text: f"My maze (week 3), 2026\n=======\n\n{text}\nMade by 'me'.\n",
    "comment": lambda text: f"# Best test: it's a maze\n// walls and floor\n{text}",
    "fence": lambda text: f"```text\n{text}\n```\n",
    "empty lines": lambda text: "\n \n" + text.replace("\n", "\n\n") + "\n\n",
    "indent": lambda text: "".join(f"    {line}" for line in text.splitlines(True)),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no last line end": str.rstrip,
}


WALLS = "#%█@*XWx+8M⬛■▓o1"
FLOORS = " .0-_O·⬜c"
KNOWN_ENDS = ["34", "23", "SE", "sg", "SF", "ST", "AB"]
OTHER_ENDS = ["PG", "DA", "@$", "59", "IF", "R?"]


@pytest.mark.parametrize("form", ANY_SYMBOLS)
@settings(max_examples=60)
@given(walled_mazes(), st.sampled_from(FLOORS), st.sampled_from(WALLS), st.data())
def test_a_maze_in_any_symbols_reads_back(form, maze, floor, wall, data):
    ends = data.draw(st.sampled_from(KNOWN_ENDS + OTHER_ENDS))
    assume(
        wall not in ends and not (floor == " " and (form in ("aligned", "rulers") or wall == "⬛"))
    )
    text = ANY_SYMBOLS[form](maze, floor + wall + ends)
    proposal = read(text)
    assert proposal.maze == maze, text
    assert bool(proposal.doubts) == (ends in OTHER_ENDS), text


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=60)
@given(maze=mazes(least=2))
def test_any_grid_is_read_rightly_or_doubted(form, maze):
    assume(maze.cols > 2 or form != "markdown")  # the heading 0 1 is a row to any reader
    text = FORMS[form](maze)
    try:
        proposal = read(text)
    except maze_tui.MazeError:
        assert min(maze.rows, maze.cols) <= 3, text  # the ends can outnumber the floor
    else:
        assert proposal.doubts or proposal.maze == maze, text


@pytest.mark.parametrize("form", ["compact", "spaces", "commas", "json characters"])
@given(walled_mazes())
def test_zero_as_the_wall_is_proposed_and_doubted(form, maze):
    proposal = read(ANY_SYMBOLS[form](maze, "10SE"))
    assert proposal.maze == maze
    assert "taken as the wall" in proposal.doubts[0].cause


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("resave", RESAVES)
def test_a_resave_changes_nothing(form, resave):
    for maze in maze_tui.load(CASES / "classic.txt"), maze_tui.generate(45, 7, seed=1):
        assert_reads_as(RESAVES[resave](FORMS[form](maze)), maze)


@pytest.mark.parametrize("resave", [None, *RESAVES])
@settings(max_examples=20)
@given(walled_mazes())
def test_drawings_read_back(resave, maze):
    save = RESAVES.get(resave, str)
    drawings = [lines(maze, " #SE"), lines(maze, " %P."), lines(maze, " #SE", " ")]
    drawings += [lines(maze, " #SE", ","), lines(maze, " █SE", cell="{0}{0}")]
    drawings += [thin_walls(maze), thin_walls(maze, "o", 1), thin_walls(maze, width=5, height=2)]
    drawings += [box_drawing(maze), hex_walls(maze)]
    for drawing in drawings:
        assert_reads_as(save(drawing), maze)
    maze = with_gaps(maze)
    for drawing in underscores(maze), underscores(maze, 2), box_drawing_with_gaps(maze):
        assert_reads_as(save(drawing), maze)


def test_a_box_drawing_may_have_no_plain_upright():
    drawing = "    ╷ ╶─┐\n    ├─╴ ┤\n    └─╴ ╵"
    assert_reads_as(drawing, maze_of("13111 10001 11101 10001 11141"))


def test_a_first_row_of_floor_is_not_lost_unnoticed():
    assert any("may be a row" in doubt.cause for doubt in read("..\nBA\nB█").doubts)


@pytest.mark.parametrize("write", [pyamaze, num])
@given(walled_mazes())
def test_lists_of_cells_read_back(write, maze):
    assert "no ends" in read(write(maze)).doubts[0].cause
    again = read(write(maze), maze.entrance, maze.exits)
    assert (again.maze, again.doubts, again.maze.has_thin_walls) == (maze, [], True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_encodings(encoding):
    maze = maze_tui.load(CASES / "classic.txt")
    Path("maze.txt").write_text("Größe\n" + lines(maze, " █SE"), encoding)
    assert maze_tui.load("maze.txt") == maze


@pytest.mark.parametrize("side", [99, 201, 403])
def test_a_maze_too_large_to_sample_whole(side):
    maze = maze_tui.generate(side, side, loops=3, seed=side)
    for write in [*FORMS.values(), thin_walls, box_drawing, hex_walls]:
        assert maze_tui.parse(write(maze)) == maze


def test_moving_ai():
    text = "type octile\nheight 3\nwidth 4\nmap\n.G@T\nSOW.\n....\n"
    assert_reads_as(text, maze_of("3011 0110 0004"))


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=40)
@given(maze=mazes(), data=st.data())
def test_damaged_text_gives_a_maze_or_an_error(form, maze, data):
    text = FORMS[form](maze)
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.text("0134#.SE ,;\t\n[]{}\"'+-|o█\x1b", max_size=3))
    check_never_crashes(text[:start] + patch + text[start + data.draw(st.integers(0, 4)) :])


@settings(max_examples=400)
@given(
    st.text()
    | st.text("01 34,\n")
    | st.text("_| \n")
    | st.text("9D35C6\n,")
    | st.text("┌─┐│└┘ \n")
    | st.text("+-| oS\n")
    | st.text("[]{},01\"' #\n")
)
def test_arbitrary_text_gives_a_maze_or_an_error(text):
    check_never_crashes(text)


def check_never_crashes(text):
    try:
        proposal = read(text)
    except maze_tui.MazeError as error:
        assert str(error).isprintable()
    else:
        assert proposal.note.isprintable()
        assert maze_tui.solve(proposal.maze).status in ("solved", "no-path")


@pytest.mark.parametrize("form", FORMS)
def test_a_lost_or_mistyped_character_never_drops_a_row_unnoticed(form):
    maze = maze_tui.generate(5, 7, seed=1)
    text = re.sub(r"# row|/\* x \*/", "", FORMS[form](maze))  # a comment may swallow a row
    for at in range(len(text)):
        for typo in "", "x":
            try:
                damaged = read(text[:at] + typo + text[at + 1 :])
            except maze_tui.MazeError:
                continue
            assert damaged.doubts or damaged.maze.size == maze.size, (
                text[:at] + typo + text[at + 1 :]
            )


def test_a_large_quoted_table_places_an_unknown_cell_and_is_not_taken_as_saved():
    maze = maze_tui.generate(13, 13, seed=1)
    text = ANY_SYMBOLS["quoted"](maze, "0134")
    [doubt] = read(text.replace('"1","3"', '"7","3"')).doubts
    assert (doubt.place.line, doubt.place.column) == (2, 1)
    assert "taken as the wall" in read(ANY_SYMBOLS["quoted"](maze, "1034")).doubts[0].cause


@pytest.mark.parametrize("resave", RESAVES)
@pytest.mark.parametrize("form", ["compact", "spaces", "tabs", "quoted", "json"])
def test_mud_is_mud_in_any_layout(form, resave):
    for maze in (
        maze_of("1111111 1355541 1011101 1000001 1111111"),
        maze_of("11111 13501 10541 11111"),
    ):
        assert_reads_as(RESAVES[resave](FORMS[form](maze)), maze)
