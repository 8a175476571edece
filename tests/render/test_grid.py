import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import maze_tui
from examples import case, maze_of, mazes, outcome_of
from maze_tui.render import theme
from maze_tui.render.grid import GridView, Pen, half_blocks
from maze_tui.render.scene import bare_scene, outcome_scene, path_scene
from maze_tui.render.stage import SolverLane
from maze_tui.render.viewport import Viewport
from screens import text_of


def drawn(scene, viewport, ascii_only=False):
    return text_of(GridView(scene, viewport).lines(Pen(0, ascii_only)))


def test_the_solved_classic():
    maze = case("classic")
    assert drawn(outcome_scene(outcome_of(maze)), Viewport(maze, 80, 24)) == [
        "  0 1 2 3 4 5 6 7",
        "0 ████████████████",
        "1 ██  ████  ██  ██",
        "2 ██  ██    ██  ██",
        "3 ████↓ 3 ██  ████",
        "4 ██  ↓ ██→ → 4 ██",
        "5 ██  → → ↑ ██████",
        "6 ██  ██× × ██  ██",
        "7 ██  ██× × × ████",
        "8 ████████× × × ██",
        "9 ████████████████",
    ]


LOOKS = [
    look
    for look in [*vars(theme).values(), *theme.ARROWS]
    if isinstance(look, theme.Look)
    and look not in (theme.REACHABLE, theme.REST_OF_PATH, theme.BREAK, theme.SHADED_FLOOR)
]


@pytest.mark.parametrize("ascii_only", [False, True])
def test_every_look_has_its_own_glyph(ascii_only):
    assert len({Pen(0, ascii_only).text(look)[0] for look in LOOKS}) == len(LOOKS)


@pytest.mark.parametrize("colours", [16, 256])
def test_every_kind_of_square_has_its_own_colour_when_zoomed_out(colours):
    kinds = {look.label: look for look in LOOKS if look is not theme.CURSOR}.values()
    blocks = {half_blocks(Pen(colours, False), look, look, look).style for look in kinds}
    assert len(blocks) == len(kinds)


def test_in_colour_no_square_has_an_ambiguous_width():
    glyphs = "".join(Pen(256, False).text(look) for look in LOOKS)
    assert {unicodedata.east_asian_width(char) for char in glyphs} <= {"N", "Na"}


@pytest.mark.parametrize(
    ("solver", "numbers"), [("stack", "3 in 2"), ("bfs", "1 in 1"), ("astar", "2 in 4")]
)
def test_large_squares_carry_their_numbers_and_the_ends_keep_their_digits(solver, numbers):
    lane = SolverLane(outcome_of(maze_of("4030"), solver))
    lane.replay.seek(4)
    viewport = Viewport(lane.replay.maze, 26, 9)
    viewport.zoom = viewport.fitting_zoom
    ruler, top, middle, bottom = drawn(lane.live_scene, viewport)
    assert ruler.split() == ["0", "1", "2", "3"]
    assert middle.split() == ["0", "out", *numbers.split()]
    assert top.split()[0] == "4" and "3" in top and not bottom.strip()


def test_a_path_may_repeat_cells_and_stop_short():
    maze = maze_of("3000\n0014")
    path = maze.cells(map(maze.index, [(0, 0), (0, 1), (1, 1), (0, 1), (0, 2)]))
    assert drawn(path_scene(maze, path), Viewport(maze, 80, 24))[1:] == ["0 3 → +   ", "1   ↑ ██4 "]


@given(mazes(most=30, most_exits=40), st.integers(-2, 3), st.tuples(*[st.integers(0, 29)] * 2))
def test_every_exit_in_view_is_drawn(maze, zoom, centre):
    viewport = Viewport(maze, 16, 7, centre)
    viewport.zoom = zoom
    view = GridView(bare_scene(maze), viewport)

    def glyphs(cells):
        shown = filter(viewport.shows, cells)
        return {(row // view.rows.step, col // view.cols.step) for row, col in shown}

    found = [cell for cell, look in view.landmarks() if look is theme.EXIT]
    assert glyphs(found) == glyphs(maze.exits)


@given(mazes(most=60, most_exits=1), st.integers(8, 40), st.integers(2, 12), st.booleans())
def test_the_whole_view_fits_and_shows_the_ends(maze, width, height, ascii_only):
    viewport = Viewport(maze, width, height)
    viewport.zoom = viewport.whole_zoom
    lines = drawn(bare_scene(maze), viewport, ascii_only)
    assert len(lines) <= height
    assert max(map(len, lines)) <= width
    assert viewport.shows((0, 0)) and viewport.shows((maze.rows - 1, maze.cols - 1))
    picture = "".join(line[viewport.margin :] for line in lines[1:])
    assert "3" in picture
    assert "4" in picture or len(viewport.window[1]) == 1


@given(mazes(most=30), st.integers(1, 7), st.tuples(st.integers(0, 29), st.integers(0, 29)))
def test_a_block_is_the_or_of_its_squares(maze, zoom, centre):
    scene, viewport = outcome_scene(outcome_of(maze)), Viewport(maze, 9, 4, centre)
    viewport.zoom = zoom
    view = GridView(scene, viewport)
    for top in view.rows:
        for left, block in zip(view.cols, view.shrunk(scene.marks, top), strict=True):
            expected = 0
            for cell in ((top + r, left + c) for r in range(zoom) for c in range(zoom)):
                expected |= scene.marks[maze.index(cell)] if maze.holds(cell) else 0
            assert block == expected


def test_rulers_stay_true_after_panning_and_the_place_survives_a_resize():
    maze = maze_tui.generate(301, 301, seed=1)
    maze = maze_tui.Maze.on(maze, (151, 205))
    viewport = Viewport(maze, 60, 20, (140, 190))
    viewport.pan(1, 1)
    viewport.pan(1, 1)
    for size in (60, 20), (100, 30):
        viewport.resize(*size)
        ruler, *lines = drawn(bare_scene(maze), viewport)
        [line] = [line for line in lines if line.startswith("151 ")]
        assert line[ruler.index("204") + 2] == "3"


@pytest.mark.parametrize("zoom", [0, -1, -2])
@pytest.mark.parametrize("solver", ["stack", "dijkstra"])
def test_mud_shows_under_every_mark(solver, zoom):
    maze = maze_of("535\n550\n104")
    lane, viewport = SolverLane(outcome_of(maze, solver)), Viewport(maze, 40, 12)
    viewport.zoom = zoom
    for position in range(lane.length + 1):
        lane.seek(position)
        rippled = {
            viewport.cell_at(line, char)
            for line, text in enumerate(drawn(lane.scene, viewport))
            for char, glyph in enumerate(text)
            if glyph == "~"
        }
        assert rippled == {(0, 0), (0, 2), (1, 0), (1, 1)}


def test_zoomed_out_mud_changes_the_colour_of_every_mark():
    def colours(text):
        scene = outcome_scene(outcome_of(maze_of(text)))
        viewport = Viewport(scene.grid, 40, 12)
        viewport.zoom = 1
        _, line = GridView(scene, viewport).lines(Pen(256, False))
        return [segment.style.color for segment in line[1:] for _ in segment.text]

    dry, muddy = colours("0403010"), colours("5453515")
    assert [one != other for one, other in zip(dry, muddy, strict=True)] == [1, 0, 1, 0, 1, 0, 1]
