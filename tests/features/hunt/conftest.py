import os
from pathlib import Path

import pytest

from hunts import MAZE, hunter
from maze_tui.features.hunt import hunting, limits
from maze_tui.features.hunt.limits import Amounts


@pytest.fixture
def lab(in_an_empty_folder, monkeypatch):
    """Work in a folder with a maze. Any temporary folder that the app leaves fails a test."""
    if os.name == "nt":
        pytest.skip("the commands are for a POSIX shell")
    scratch = Path("scratch").absolute()
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    monkeypatch.setenv("OUTSIDE", os.getcwd())
    Path("lab").mkdir()
    monkeypatch.chdir("lab")
    Path("map.txt").write_text(MAZE)
    yield
    assert not list(scratch.glob("maze-tui-*"))


@pytest.fixture
def hunt(lab, monkeypatch, capsys):
    monkeypatch.setattr(hunting, "MOST_MAZES", 24)
    return hunter(monkeypatch, capsys)


@pytest.fixture
def short_limits(monkeypatch):
    monkeypatch.setattr(limits, "LEAST", Amounts(busy=0.05, asleep=0.2, output=1 << 16))
    for name in "FULL", "FIRST":
        monkeypatch.setattr(limits, name, Amounts(busy=0.2, asleep=0.5, output=1 << 20))
