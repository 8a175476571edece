import json
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps, PngImagePlugin

import maze_tui
from drawings import blocks, encoded, in_a_window, thin_walls, walls_of, with_gaps, worn
from driver import run
from examples import CASES, mazes
from maze_tui.loader.pictures.tracing import read_picture

PICTURES = CASES.parent / "loader" / "pictures"
SAMPLES = [
    pytest.param(folder / case["file"], case, id=case["file"])
    for folder in (PICTURES, PICTURES / "saved")
    for case in json.loads((folder / "expected.json").read_text())
]
MAZE = with_gaps(maze_tui.generate(13, 17, seed=3))
ENDS = ("green", "red")


def random_maze(dice):
    size = dice.randrange(13, 41, 2), dice.randrange(13, 41, 2)
    return maze_tui.generate(*size, dice.choice(["prim", "wilson"]), seed=dice.randrange(10**6))


def load(image, **options):
    image.save("maze.png")
    return maze_tui.load("maze.png", **options)


def same(one, other):
    return (walls_of(one), one.entrance, one.exits) == (
        walls_of(other),
        other.entrance,
        other.exits,
    )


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


@pytest.mark.parametrize("seed", range(8))
def test_green_is_the_entrance_and_red_the_exit(seed):
    dice = random.Random(seed)
    maze = random_maze(dice)
    maze = maze_tui.Maze.on(maze, (maze.rows - 2, 3), (5, dice.randrange(1, maze.cols, 2)))
    fills = {maze.entrance: "lime", maze.exits[0]: "red"}
    assert same(load(worn(thin_walls(maze, 30, 3, dots=ENDS), dice)), maze)
    assert same(load(worn(blocks(maze, 12, fills=fills), dice)), maze)
    assert same(load(blocks(maze, 1, fills=fills)), maze)


def test_other_marks_are_only_proposed_as_the_ends():
    maze = maze_tui.generate(21, 21, seed=1)
    lettered = thin_walls(maze, 30, 2)
    for at, letter in (35, "S"), (305, "E"):
        font = ImageFont.load_default(18)
        ImageDraw.Draw(lettered).text((at, at), letter, "black", font, anchor="mm")
    for image in lettered, thin_walls(maze, 30, 2, dots=["blue", "orange"]):
        with pytest.raises(maze_tui.MazeError, match="taken as the entrance"):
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


@pytest.mark.parametrize("side", [1, 7])
@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.png", "1"), ("a.PNG", "RGBA"), ("a.gif", "P"), ("a.bmp", "RGB"), ("a.tif", "CMYK")],
)
def test_formats_and_modes(side, name, mode):
    blocks(MAZE, side, margin=3).convert(mode).save(name)
    assert same(maze_tui.load(name), MAZE)


@pytest.mark.parametrize(("mode", "scale"), [("I;16", 200), ("I", 1_000_000), ("F", 1 / 255)])
def test_deep_pixels_are_scaled(mode, scale):
    image = blocks(MAZE, 2).convert("F").point(lambda value: value * scale)
    (image if mode == "F" else image.convert("I").convert(mode)).save("a.tif")
    assert same(maze_tui.load("a.tif"), MAZE)


@pytest.mark.parametrize("ink", ["black", "white"])
def test_walls_on_a_clear_ground(ink):
    image = Image.new("RGBA", thin_walls(MAZE, 16, 2).size, ink)
    image.putalpha(thin_walls(MAZE, 16, 2, "white", "black").convert("L"))
    assert same(load(image, guess=ink == "white"), MAZE)


def test_the_note_says_that_only_the_first_frame_was_read():
    image = blocks(MAZE, 4)
    image.save("a.gif", save_all=True, append_images=[ImageOps.invert(image)])
    assert "only the first frame" in run("a.gif", "--json").stderr


@given(maze=mazes())
@settings(max_examples=40)
def test_a_saved_picture_loads_back_whole(maze):
    maze_tui.save(maze, "a.png", force=True)
    assert maze_tui.load("a.png") == maze


@pytest.mark.parametrize("side", [9, 201, 801])
def test_a_solved_picture_loads_back_whole(side):
    run("--generate", f"{side}x{side}", "--seed", 1, "--show", "simulation", "--save", "a.png")
    assert maze_tui.load("a.png") == maze_tui.generate(side, side, seed=1)


def test_bad_pictures():
    Image.new("1", (20_000, 20_000)).save("huge.png")
    Image.new("1", (9, 9), 1).save("blank.png")
    Image.effect_noise((300, 300), 60).save("noise.png")
    Path("cut.png").write_bytes((CASES / "picture-scaled.png").read_bytes()[:120])
    causes = {"huge": "past the limit", "blank": "blank", "noise": "no grid", "cut": "damaged"}
    for name, cause in causes.items():
        with pytest.raises(maze_tui.MazeError, match=cause):
            maze_tui.load(f"{name}.png", guess=True)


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


@pytest.mark.parametrize(
    "arguments", [[CASES / "picture-1px.png", "--json"], ["classic", "--save", "a.pdf"]]
)
def test_without_pillow_the_advice_names_this_python(arguments):
    program = "import sys; sys.modules['PIL'] = None; from maze_tui.cli import main; exit(main())"
    command = [sys.executable, "-c", program, *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert sys.executable in done.stderr
    assert "-m pip install pillow" in done.stderr


def test_a_mark_that_may_hide_a_wall_is_a_doubt():
    maze = maze_tui.generate(21, 21, seed=1)
    fills = {maze.entrance: "lime", (19, 19): "red", (19, 18): "red", (18, 19): "red"}
    with pytest.raises(maze_tui.MazeError, match="drawn on"):
        load(blocks(maze, 10, fills=fills))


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


def test_open_corners_are_only_proposed():
    image = thin_walls(maze_tui.generate(11, 11, seed=1), 20, 2)
    for box in (0, 0, 39, 39), (101, 101, 140, 140):
        image.paste("white", box)
    with pytest.raises(maze_tui.MazeError, match="a corner is open"):
        load(image)
    assert maze_tui.solve(load(image, guess=True)).path


def test_a_black_arrow_does_not_close_a_gap():
    image = thin_walls(MAZE, 40, 2, margin=40)
    ImageDraw.Draw(image).polygon([(49, 36), (71, 36), (60, 52)], "black")
    assert same(load(image, guess=True), MAZE)


@pytest.mark.parametrize("radius", [16, 18, 20])
@pytest.mark.parametrize("maze", [MAZE, maze_tui.generate(13, 17, seed=3)], ids=["gap", "cell"])
def test_a_dot_over_walls_leaves_the_outer_wall_as_it_was(maze, radius):
    image = thin_walls(maze, 30, 2, margin=30)
    for (row, col), colour in zip([maze.entrance, *maze.exits], ENDS, strict=True):
        x, y = 30 + col * 15, 30 + row * 15
        ImageDraw.Draw(image).ellipse((x - radius, y - radius, x + radius, y + radius), colour)
    read = load(image, guess=True)
    assert (read.entrance, read.exits) == (maze.entrance, maze.exits)
    assert walls_of(read)[: maze.cols] == walls_of(maze)[: maze.cols]


def test_a_square_that_just_hides_a_thin_wall_is_a_doubt():
    maze = maze_tui.generate(13, 17, seed=3)
    image = thin_walls(maze, 20, 1, dots=ENDS)
    image.paste("green", (21, 21, 41, 41))
    with pytest.raises(maze_tui.MazeError, match="drawn on"):
        load(image)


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


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp"])
@pytest.mark.parametrize("exif", [b"Exif\0\0not a TIFF", b"Exif\0\0II*\0\xff"])
def test_bad_exif_is_passed_over(name, exif):
    blocks(MAZE, 12).save(name, exif=exif)
    assert same(maze_tui.load(name), MAZE)


def test_good_exif_turns_the_picture_upright():
    exif = Image.Exif()
    exif[0x0112] = 6  # the orientation: a quarter turn clockwise
    blocks(MAZE, 12).rotate(90, expand=True).save("a.jpg", exif=exif)
    assert same(maze_tui.load("a.jpg"), MAZE)


def test_much_compressed_text_is_passed_over():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("history", "edit " * 1_000_000, zip=True)
    blocks(MAZE, 12).save("a.png", pnginfo=notes)
    assert same(maze_tui.load("a.png"), MAZE)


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
