"""The class for Windows, as far as it can run on another system."""

import subprocess
import sys
from pathlib import Path

import pytest

from hunts import BUSY, build, have_ended, outside, outside_for_a_run, wait_until
from maze_tui.features.hunt.shell import PosixShell, WindowsShell


@pytest.fixture(autouse=True)
def windows(lab, monkeypatch):
    for module in "job", "runner", "report":
        monkeypatch.setattr(f"maze_tui.features.hunt.{module}.Shell", WindowsShell)
    build("plain")


def test_a_right_program_passes_and_a_faulty_one_is_wrong(hunt):
    assert hunt("./solver").status == 0
    build("plain", is_faulty=True)
    assert hunt("./solver", "--json").json["verdict"] == "wrong"


def test_an_endless_loop_is_not_taken_for_a_pause(hunt, short_limits):
    Path("map.txt").write_text("3 0 0 0\n1 1 1 0\n1 1 1 4\n")
    assert "Wrong: the program had not ended" in hunt(f"./solver | grep Route || ({BUSY})").out


def test_a_pause_is_stopped_with_all_that_it_started(hunt, short_limits):
    result = hunt(f"sleep 300 & echo $! $$ > {outside_for_a_run('pids')}; wait")
    assert result.status == 2 and "the program pauses" in result.err
    wait_until(lambda: have_ended(Path(outside("pids")).read_text().split()))


def test_hints_are_in_the_syntax_of_cmd(hunt):
    printed = hunt("read name; kill -SEGV $$").out
    assert 'maze-tui map.txt --run "(echo map.txt& echo 2& echo 0) | read name;' in printed
    assert (WindowsShell.starting("build/lab"), PosixShell.starting("lab")) == (
        r"build\lab",
        "./lab",
    )


def test_only_a_run_imports_psutil():
    uses_the_rest = "main(['map.txt', '--check', 'map.txt']); main(['map.txt', '--show', 'path'])"
    script = f"import sys; from maze_tui.cli import main; {uses_the_rest}; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "maze_tui.cli" in modules and "psutil" not in modules


def test_checking_an_output_in_item_10_does_not_import_psutil():
    script = "import sys; from maze_tui.cli import main; main([]); print(*sys.modules)"
    typed = "10\nNo path\n0\n"
    printed = subprocess.check_output([sys.executable, "-c", script], input=typed, text=True)
    assert "Wrong: it says" in printed and "psutil" not in printed.split()
