"""Unsaved edits, when a run is cut short."""

import os
import signal
from pathlib import Path

import pytest

import maze_tui
from driver import DOWN, RIGHT, with_unsaved_edits
from examples import maze_of


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("leaves_the_editor", [False, True])
def test_a_signal_keeps_the_edits_and_restores_the_terminal(launch, name, leaves_the_editor):
    Path("sub").mkdir()
    Path("sub/a.txt").write_text("3 0 0\n0 0 4\n")
    Path("sub/a-unsaved.txt").write_text("3 4\n")
    app = launch("sub/a.txt").choose("7").sees("Cursor").press(RIGHT + " ").sees("unsaved edits")
    if leaves_the_editor:
        app.press("q").asks("Choose 0-10")
    app.child.kill(getattr(signal, name))
    app.sees("a-unsaved-2.txt")
    assert app.child.getecho()
    assert app.status() == 128 + getattr(signal, name)
    assert maze_tui.load("sub/a-unsaved-2.txt") == maze_of("310 004")
    launch("sub/a.txt").sees("sub/a-unsaved-2.txt").choose("4").sees("11 a-unsaved-2.txt")


def test_closing_the_terminal_keeps_the_edits(launch):
    app = with_unsaved_edits(launch())
    app.close_terminal()
    assert not maze_tui.load("classic-unsaved.txt").is_wall((4, 3))


@pytest.mark.parametrize("name", ["a\tb.txt", "a" * 250 + ".txt"], ids=["tab", "long"])
def test_edits_to_a_maze_with_an_awkward_name_are_kept_under_a_plain_one(launch, name):
    Path(name).write_text("3 0 0\n0 0 4\n")
    app = launch(name).choose("7").sees("Cursor").press(RIGHT + " ").sees("Cursor (0, 1): wall")
    app.child.kill(signal.SIGTERM)
    app.sees("maze-unsaved.txt").status()
    assert maze_tui.load("maze-unsaved.txt") == maze_of("310 004")


def test_edits_go_to_the_home_folder_if_the_current_one_is_gone(launch, tmp_path):
    Path("gone").mkdir()
    home = {"HOME": str(tmp_path)}
    app = with_unsaved_edits(launch(env=home, cwd="gone"))
    Path("gone").rmdir()
    app.child.kill(signal.SIGHUP)
    app.status()
    assert not maze_tui.load("classic-unsaved.txt").is_wall((4, 3))
    Path("other").mkdir()
    launch(env=home, cwd="other", size=(40, 200)).choose("4").sees("classic-unsaved.txt")


def test_under_nohup_a_hangup_is_ignored_and_a_closed_terminal_still_keeps_the_edits(launch):
    app = launch(preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    app.choose("7").sees("Cursor").child.kill(signal.SIGHUP)
    app.press(DOWN + " ").sees("unsaved edits").press("q").asks("Choose")
    app.close_terminal()
    assert not maze_tui.load("classic-unsaved.txt").is_wall((4, 3))


def test_edits_go_to_the_temporary_folder_as_a_last_resort(launch, tmp_path):
    Path("gone").mkdir()
    folders = {"HOME": str(tmp_path / "gone"), "TMPDIR": str(tmp_path)}
    app = with_unsaved_edits(launch(env=folders, cwd="gone"))
    Path("gone").rmdir()
    app.child.kill(signal.SIGTERM)
    app.status()
    assert not maze_tui.load("classic-unsaved.txt").is_wall((4, 3))


def test_edits_that_the_user_discards_are_not_kept(launch):
    app = with_unsaved_edits(launch()).press("q").choose("0").answer("unsaved edits", "discard")
    assert (app.status(), os.listdir()) == (0, [])
