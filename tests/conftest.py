import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import maze_tui
from driver import App

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def launch():
    """Start the real command in a pseudo-terminal."""
    apps = []

    def start(*arguments, **settings):
        apps.append(App(arguments, **settings))
        return apps[-1]

    yield start
    for app in apps:
        app.child.close(force=True)


@pytest.fixture
def package(tmp_path):
    """Return a copy of the source, to edit and then to run with `python -m maze_tui`."""
    return shutil.copytree(Path(maze_tui.__file__).parent, tmp_path / "maze_tui")
