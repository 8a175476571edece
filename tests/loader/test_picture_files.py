"""Kinds of picture file: formats, modes, notes in them, damage, and those that the app saves."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from PIL import Image, ImageOps, PngImagePlugin

import maze_tui
from drawings import MAZE, blocks, load, same, thin_walls
from driver import run
from examples import CASES, mazes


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
