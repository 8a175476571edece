"""The walls of a maze in a picture: what loads, what is a doubt, and what is refused."""

import json
import random
from contextlib import suppress

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

import maze_tui
from drawings import (
    ENDS,
    MAZE,
    blocks,
    encoded,
    in_a_window,
    load,
    random_maze,
    same,
    thin_walls,
    with_gaps,
    worn,
)
from examples import CASES
from maze_tui.loader.pictures.tracing import read_picture

PICTURES = CASES.parent / "loader" / "pictures"
SAMPLES = [
    pytest.param(folder / case["file"], case, id=case["file"])
    for folder in (PICTURES, PICTURES / "saved")
    for case in json.loads((folder / "expected.json").read_text())
]


@pytest.mark.parametrize(("path", "case"), SAMPLES)
def test_samples(path, case):
    if "error" in case:
        with pytest.raises(maze_tui.MazeError, match="round, tilted or drawn by hand"):
            maze_tui.load(path, guess=True)
        return
    maze, result = maze_tui.load(path, guess="doubt" in case), case["result"]
    assert [maze.rows, maze.cols] == [result["rows"], result["cols"]]
    assert [list(end) for end in (maze.entrance, *maze.exits)] == [
        result["entrance"],
        *result["exits"],
    ]
    assert maze_tui.solve(maze, "bfs").moves == result["moves"]


def with_captions(maze, dice):
    image = thin_walls(maze, 24, 3, margin=60)
    draw = ImageDraw.Draw(image)
    draw.text((70, 8), "Maze of the day", "black", ImageFont.load_default(20))
    draw.polygon([(66, 40), (78, 40), (72, 56)], "black")
    return image


def under_a_banner(maze, dice):
    image = thin_walls(maze, 24, 3, margin=60)
    image.paste("black", (60, 10, image.width - 60, 17))
    return image


ORDINARY = {
    "thin": lambda maze, dice: thin_walls(maze, dice.randint(14, 40), dice.randint(2, 4)),
    "thick outer wall": lambda maze, dice: thin_walls(maze, 32, 2, outer=6),
    "half as thick as the floor": lambda maze, dice: thin_walls(maze, 24, 8),
    "coloured walls": lambda maze, dice: thin_walls(maze, 24, 4, dice.choice(["navy", "red"])),
    "coloured floor": lambda maze, dice: thin_walls(maze, 24, 4, paper="yellow"),
    "captions": with_captions,
    "banner": under_a_banner,
    "pale walls": lambda maze, dice: thin_walls(maze, 24, 4, "gold"),
    "blocks": lambda maze, dice: blocks(maze, dice.randint(5, 20), margin=dice.choice([0, 13])),
    "light grid lines": lambda maze, dice: blocks(maze, 20, "#555", lines="#ccc"),
    "dark grid lines": lambda maze, dice: blocks(maze, 30, "#282828", "#edf0fc", lines="black"),
}
DOUBTFUL = {
    "light part": lambda maze: thin_walls(maze, 24, 3, "white", "black", margin=40),
    "frame": lambda maze: ImageOps.expand(thin_walls(maze, 24, 3, margin=31), 5, "black"),
    "blue line": lambda maze: blocks(
        maze, 12, fills=dict.fromkeys(maze_tui.solve(maze).path, "blue")
    ),
    "title": lambda maze: in_a_window(blocks(maze, 20, "#555"), "black"),
    "seem to be the light": lambda maze: blocks(maze, 20, "blue", "black", lines="grey"),
    "so narrow": lambda maze: thin_walls(maze, 28, 21),
    "neither dark nor light": lambda maze: blocks(maze, 12, fills={(1, 1): "#aaa"}),
}


@pytest.mark.parametrize("kind", ORDINARY)
@pytest.mark.parametrize("seed", range(6))
def test_ordinary_pictures_load_with_no_doubt(kind, seed):
    dice = random.Random(f"{kind} {seed}")
    maze = with_gaps(random_maze(dice))
    assert same(load(worn(ORDINARY[kind](maze, dice), dice)), maze)


@pytest.mark.parametrize("cause", DOUBTFUL)
@pytest.mark.parametrize("seed", range(4))
def test_unusual_pictures_are_proposed_with_the_cause(cause, seed):
    dice = random.Random(seed)
    maze = with_gaps(random_maze(dice))
    image = worn(DOUBTFUL[cause](maze), dice)
    with pytest.raises(maze_tui.MazeError, match=cause):
        load(image)
    assert same(load(image, guess=True), maze)


@pytest.mark.parametrize("seed", range(12))
def test_a_tilted_picture_is_never_misread(seed):
    dice = random.Random(seed)
    maze = with_gaps(random_maze(dice))
    image = thin_walls(maze, 20, 3).rotate(dice.uniform(0.3, 8), expand=True, fillcolor="white")
    try:
        read = load(image)
    except maze_tui.MazeError as error:
        assert any(cause in str(error) for cause in ("no grid", "drawn on", "evenly", "outer wall"))
    else:
        assert same(read, maze)


def test_one_wall_off_the_grid_is_noticed():
    image = thin_walls(with_gaps(maze_tui.generate(61, 61, seed=1)), 20, 2)
    ImageDraw.Draw(image).line((130, 120, 130, 140), "black", 2)
    with pytest.raises(maze_tui.MazeError, match=r"\(11, 11\).* partly drawn on"):
        load(image)


def test_uneven_light_is_a_doubt():
    image = thin_walls(MAZE, 40, 6).convert("L")
    shadow = Image.linear_gradient("L").resize(image.size)
    with pytest.raises(maze_tui.MazeError, match="photograph"):
        load(Image.blend(image, shadow, 0.15))


def test_any_scribble_gives_a_whole_sheet_or_a_refusal():
    dice, sheets = random.Random(1), []
    for _ in range(300):
        image = Image.new("RGB", (dice.randint(1, 90), dice.randint(1, 90)), "white")
        for _ in range(dice.randint(1, 12)):
            x, y = dice.randrange(image.width), dice.randrange(image.height)
            box = x, y, x + dice.choice([0, 2, 90]), y + dice.choice([0, 2, 90])
            image.paste(dice.choice(["black", "black", "grey", "red", "lime"]), box)
        with suppress(maze_tui.MazeError):
            sheets.append(read_picture(encoded(image)))
    assert sheets
    assert all(set(sheet.roles) == set(sheet.cells) == set(sheet.names) for sheet in sheets)


@pytest.mark.parametrize("side", [7, 9, 21])
@pytest.mark.parametrize("margin", [0, 14, 40])
@pytest.mark.parametrize("seed", range(3))
def test_light_walls_that_blend_into_the_margin_are_not_inverted(side, margin, seed):
    maze = with_gaps(maze_tui.generate(side, side, "wilson", seed=seed))
    image = blocks(maze, 10, "white", "black", margin)
    with pytest.raises(maze_tui.MazeError, match="light part"):
        load(image)
    assert same(load(image, guess=True), maze)


def test_a_dark_margin_one_square_wide_is_not_trusted_as_a_wall():
    image = blocks(MAZE, 10, fills={MAZE.entrance: "lime", MAZE.exits[0]: "red"})
    image = ImageOps.expand(image, 10, "black")
    with pytest.raises(maze_tui.MazeError, match="margin"):
        load(image)
    assert same(load(image, guess=True), MAZE)


def test_a_small_plot_with_unequal_axes_loads():
    maze = with_gaps(maze_tui.generate(11, 9, seed=1))
    image = thin_walls(maze, 40, 2)
    assert same(load(image.resize((image.width * 3 // 2, image.height))), maze)


def test_a_photograph_in_deep_shadow_is_refused():
    image = thin_walls(MAZE, 40, 6, "#444").convert("L")
    shadow = Image.linear_gradient("L").resize(image.size).point(lambda shade: 110 + shade // 2)
    with pytest.raises(maze_tui.MazeError, match="no grid"):
        load(ImageChops.multiply(image, shadow), guess=True)


def test_walls_drawn_in_outline_are_a_doubt():
    image = thin_walls(MAZE, 30, 9).convert("L")
    outline = ImageChops.difference(image, image.filter(ImageFilter.MaxFilter(3)))
    with pytest.raises(maze_tui.MazeError, match="wider than the cells"):
        load(ImageOps.invert(outline))


def test_a_refusal_suggests_cropping_which_then_does():
    page = thin_walls(MAZE, 30, 3).convert("L")
    desk = Image.frombytes("L", (60, 50), random.Random(1).randbytes(3000)).resize((600, 500))
    desk.paste(page, (130, 110))
    with pytest.raises(maze_tui.MazeError, match="crop it"):
        load(desk, guess=True)
    assert same(load(desk.crop((140, 120, 400, 320))), MAZE)


def test_an_outer_wall_that_the_edge_hides_is_proposed():
    maze = maze_tui.generate(13, 17, seed=3)
    image = thin_walls(maze, 30, 2, margin=0, dots=ENDS)
    image = image.crop((0, 0, image.width - 2, image.height - 2))
    with pytest.raises(maze_tui.MazeError, match="no outer wall"):
        load(image)
    assert same(load(image, guess=True), maze)


def test_a_frame_one_square_from_the_maze_is_not_trusted_as_its_wall():
    image = blocks(MAZE, 10, margin=10, fills={MAZE.entrance: "lime", MAZE.exits[0]: "red"})
    with pytest.raises(maze_tui.MazeError, match="frame"):
        load(ImageOps.expand(image, 10, "black"))


def test_a_grey_square_is_not_trusted_as_a_wall():
    with pytest.raises(maze_tui.MazeError, match="neither dark nor light"):
        load(blocks(MAZE, 12, fills={(2, 2): "#666"}))


@pytest.mark.parametrize("seed", range(12))
def test_a_maze_that_is_cut_off_on_one_side_is_a_doubt(seed):
    dice = random.Random(seed)
    maze = maze_tui.Maze.on(maze_tui.generate(21, 9, "prim", seed=seed), (1, 1), (3, 3))
    in_blocks = blocks(maze, 10, margin=20, fills={(1, 1): "lime", (3, 3): "red"})
    for image in in_blocks, thin_walls(maze, 20, 2, dots=ENDS):
        cut = image.crop((0, 0, image.width, dice.randrange(100, 190)))
        with pytest.raises(maze_tui.MazeError, match="guess=True takes it"):
            load(cut.rotate(90 * seed, expand=True))


def test_a_large_map_with_wide_ways_is_proposed_as_a_pixel_a_square():
    image = Image.new("1", (200, 150))
    dice, draw = random.Random(1), ImageDraw.Draw(image)
    for width in [1, 9, 9] * 8:
        draw.line([dice.randrange(2, 148) for _ in range(4)], 1, width)
    with pytest.raises(maze_tui.MazeError, match="no grid shows"):
        load(image)
