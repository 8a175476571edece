"""Any maze, written in any form, reads back the same."""

import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import maze_tui
from examples import CASES, maze_of, mazes, read
from forms import FORMS, lines, thin_walls
from maze_tui.files.reading import Answers, interpret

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


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=60)
@given(maze=mazes())
def test_any_maze_reads_back(form, maze):
    assume(
        maze.cols > 1 or form not in ("floats", "decimal commas", "strings")
    )  # no separator tells them apart
    assert maze_of(FORMS[form](maze)) == maze


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("resave", RESAVES)
def test_a_resave_changes_nothing(form, resave):
    for maze in maze_tui.load(CASES / "classic.txt"), maze_tui.generate(45, 7, seed=1):
        assert maze_of(RESAVES[resave](FORMS[form](maze))) == maze


@pytest.mark.parametrize("resave", [None, *RESAVES])
@settings(max_examples=25)
@given(st.integers(2, 6), st.integers(2, 6), st.integers(0, 100), st.integers())
def test_drawings_with_spaces_read_back(resave, rows, cols, loops, seed):
    maze = maze_tui.generate(2 * rows + 1, 2 * cols + 1, loops=loops, seed=seed)
    drawings = [
        lines(maze, " #SE"),
        lines(maze, " %P."),
        thin_walls(maze),
        thin_walls(maze, "o", 1),
    ]
    drawings += [thin_walls(maze, width=2), thin_walls(maze, width=5, height=2)]
    drawings += [lines(maze, " #SE", " "), lines(maze, " #SE", ",")]
    for drawing in drawings:
        assert maze_of(RESAVES.get(resave, str)(drawing)) == maze


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_encodings(encoding):
    maze = maze_tui.load(CASES / "classic.txt")
    data = ("Größe\n" + lines(maze, " █SE")).encode(encoding)
    assert interpret(data, "maze.txt", Answers()).maze == maze


def test_moving_ai():
    text = "type octile\nheight 3\nwidth 4\nmap\n.G@T\nSOW.\n....\n"
    assert maze_of(text) == maze_of("3011\n0110\n0004")


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=40)
@given(maze=mazes(), data=st.data())
def test_damaged_text_gives_a_maze_or_an_error(form, maze, data):
    text = FORMS[form](maze)
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.text("0134#.SE ,;\t\n[]{}\"'+-|o█\x1b", max_size=3))
    check_never_crashes(text[:start] + patch + text[start + data.draw(st.integers(0, 4)) :])


@settings(max_examples=400)
@given(st.text() | st.text("01 34,\n") | st.text("+-| oS\n") | st.text("[]{},01\"' #\n"))
def test_arbitrary_text_gives_a_maze_or_an_error(text):
    check_never_crashes(text)


def check_never_crashes(text):
    try:
        maze, note = read(text)
    except maze_tui.MazeError as error:
        assert str(error).isprintable()
    else:
        assert note.isprintable()
        assert maze_tui.solve(maze).status in ("solved", "no-path")


@pytest.mark.parametrize("form", FORMS)
def test_a_lost_or_mistyped_character_never_drops_a_row_unnoticed(form):
    maze = maze_tui.generate(5, 7, seed=1)
    text = re.sub(r"# row|/\* x \*/", "", FORMS[form](maze))  # a comment may swallow a row
    for at in range(len(text)):
        for typo in "", "x":
            try:
                damaged = maze_of(text[:at] + typo + text[at + 1 :])
            except maze_tui.MazeError:
                continue
            assert (damaged.rows, damaged.cols) == (5, 7), text[:at] + typo + text[at + 1 :]
