import errno
import os
import signal
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given

import maze_tui
from driver import run
from examples import maze_of, mazes
from maze_tui.saver import write_all

MAZE = maze_of("301\n144")


@pytest.mark.parametrize("name", ["maze.txt", "maze.CSV"])
@given(maze=mazes())
def test_a_saved_maze_loads_back_identical(name, maze):
    maze_tui.save(maze, name, force=True)
    assert maze_tui.load(name) == maze


@pytest.mark.parametrize(
    ("name", "data"), [("a.txt", b"3 0 1\n1 4 4\n"), ("a.csv", b"3,0,1\n1,4,4\n")]
)
def test_the_saved_format_stays_as_released(name, data):
    maze_tui.save(MAZE, name)
    assert Path(name).read_bytes() == data
    assert maze_tui.load(name) == MAZE


def test_a_failed_save_leaves_the_old_file_whole(monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("a.txt").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(maze_tui.MazeError, match="no space left"):
        maze_tui.save(MAZE, "a.txt", force=True)
    assert (os.listdir(), Path("a.txt").read_text()) == (["a.txt"], "old")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a.txt", "exists"),
        ("a.doc", ".txt or .csv"),
        ("no/a.txt", "there is no folder no"),
        ("b.txt", "ordinary"),
    ],
)
def test_refusals(name, message):
    Path("a.txt").write_text("old")
    Path("b.txt").mkdir()
    with pytest.raises(maze_tui.MazeError, match=message):
        maze_tui.save(MAZE, name)
    assert Path("a.txt").read_text() == "old"


@pytest.mark.skipif(os.name == "nt", reason="links and modes")
def test_replacing_keeps_a_link_and_the_permissions():
    Path("real.txt").touch(0o600)
    Path("link.txt").symlink_to("real.txt")
    maze_tui.save(MAZE, "link.txt", force=True)
    assert Path("link.txt").is_symlink()
    assert Path("real.txt").stat().st_mode & 0o777 == 0o600
    assert maze_tui.load("real.txt") == MAZE


@pytest.mark.parametrize("name", ["a\nb.txt", "a\x1b[2J.txt", "a\0.txt", "a\u2028.png"])
def test_a_name_with_a_control_character_is_refused(name):
    with pytest.raises(maze_tui.MazeError, match="control character"):
        maze_tui.save(MAZE, name)
    assert os.listdir() == []


def test_the_menu_asks_again_after_such_a_name():
    assert "control character" in run("classic", typed="9\n\na\x07.txt\nb.txt\n0\n").stderr
    assert os.listdir() == ["b.txt"]


def test_a_file_that_holds_more_is_not_the_default_and_its_loss_is_named(launch):
    art = "My maze\n\n#####\n#S.E#\n#####\n"
    Path("a.txt").write_text(art)
    app = launch("a.txt").choose("9").answer("Save what", "").answer("File name [a-2.txt]", "a.txt")
    app.sees("only digits are saved").answer("Replace it?", "")
    app.sees("Nothing was saved").answer("File name [a-2.txt]", "").sees("Saved")
    app.choose("9").answer("Save what", "").asks("File name [a-2.txt]")
    assert Path("a.txt").read_text() == art
    assert "title or notes" in run("a.txt", "--save", "a.txt").stderr


def test_a_change_on_disk_is_named(launch):
    maze_tui.save(MAZE, "a.txt")
    app = launch("a.txt").choose("9").answer("Save what", "").asks("File name [a.txt]")
    Path("a.txt").write_text("3 0 4\n")
    app.press("\r").sees("changed since it was loaded").answer("Replace it?", "y").sees("Saved")
    assert maze_tui.load("a.txt") == MAZE


def files_here():
    return {path.name: path.read_text() for path in Path().iterdir()}


@pytest.mark.parametrize("failing_move", range(5))
def test_a_move_that_fails_leaves_every_old_file(failing_move, monkeypatch):
    moves = count()

    def replace(*paths, real=os.replace):
        if next(moves) == failing_move:
            raise PermissionError(errno.EACCES, "Access is denied")
        real(*paths)

    old = {"a": "old a", "c": "old c"}
    for name, text in old.items():
        Path(name).write_text(text)
    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(maze_tui.MazeError, match="denied"):
        write_all({name: [b"new"] for name in "abcd"}, force=True)
    assert files_here() == old


def test_ctrl_c_during_the_moves_waits_for_the_last(monkeypatch):
    def replace(*paths, real=os.replace):
        real(*paths)
        signal.raise_signal(signal.SIGINT)

    Path("a").write_text("old")
    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(KeyboardInterrupt):
        write_all({name: [b"new"] for name in "ab"}, force=True)
    assert files_here() == {"a": "new", "b": "new"}


def test_line_ends_alone_are_no_symbols_to_lose():
    Path("a.txt").write_bytes(b"\xef\xbb\xbf3 0 1\r\n1 4 4\r\n")
    Path("b.txt").write_bytes(b"S.#\r\n#.E\r\n")
    assert "symbols" not in run("a.txt", "--save", "a.txt").stderr
    assert "its own symbols" in run("b.txt", "--save", "b.txt").stderr
