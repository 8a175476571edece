"""Whatever a program does, nothing is left behind, and the user is told what happened."""

import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from driver import COMMAND, PATIENCE, environment, run
from examples import CASES
from maze_tui.cli import main
from maze_tui.features.hunt import hunting
from maze_tui.features.hunt.program import Limits

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the programs are shell scripts")


@pytest.fixture(autouse=True)
def scratch(in_an_empty_folder, monkeypatch):
    Path("map.txt").write_text("3 0 0\n0 1 0\n0 0 4\n")
    Path("tmp").mkdir()
    monkeypatch.setenv("TMPDIR", os.path.abspath("tmp"))
    monkeypatch.setattr("tempfile.tempdir", os.path.abspath("tmp"))


def script(text):
    Path("solver").write_text(f"#!/bin/sh\n{text}\n")
    Path("solver").chmod(0o755)


def forking_script(rest):
    script(f"sleep 300 &\necho $! $$ >> {os.path.abspath('pids')}\necho x > litter\n{rest}")


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def assert_nothing_is_left():
    def states():
        pids = ",".join(Path("pids").read_text().split())
        return subprocess.run(["ps", "-o", "stat=", "-p", pids], capture_output=True).stdout.split()

    wait_until(lambda: all(state.startswith(b"Z") for state in states()))
    assert (os.listdir("tmp"), Path("litter").exists()) == ([], False)


@pytest.mark.parametrize(
    ("rest", "reason"),
    [
        ("sleep 300", "had not ended after 0.4 s"),
        ("yes push 0 1", "after 1 MiB"),
        ("while true; do read choice; echo Again?; done", "had not ended"),
        ("kill -SEGV $$", "crashed (Segmentation fault"),
        ("echo No path; exit 3", "the maze has one"),
    ],
)
def test_a_program_that_misbehaves_leaves_nothing(rest, reason, monkeypatch, capsys):
    forking_script(rest)
    monkeypatch.setattr(hunting, "FULL_LIMITS", Limits(0.4, 1 << 20))
    monkeypatch.setattr(hunting, "LEAST_LIMITS", Limits(0.1, 1 << 16))
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    assert main(["map.txt", "--run", "./solver", "--json"]) == 1
    assert reason in json.loads(capsys.readouterr().out)["reason"]
    assert_nothing_is_left()


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_ends_the_program_and_all_that_it_started(name):
    forking_script("sleep 300")
    command = [COMMAND, "map.txt", "--run", "./solver"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, env=environment()) as app:
        wait_until(lambda: Path("pids").exists() and Path("pids").read_text())
        app.send_signal(getattr(signal, name))
    assert app.returncode == 128 + getattr(signal, name)
    assert_nothing_is_left()


def test_its_output_stays_text(launch):
    script(r"printf '\033]0;title\007[red]No[/] \033[2J\nNo path\n'")
    app = launch("map.txt", "--run", "./solver").sees("paused").press("q").sees("[red]No[/]")
    assert app.status() == 1 and "\x1b]0;" not in app.output


def test_a_pipe_gets_only_the_end_of_a_very_long_output():
    script("yes Thinking | head -5000; echo No path")
    printed = run("map.txt", "--run", "./solver").stdout
    assert "No path" in printed and printed.count("Thinking") < 10


def test_an_unreadable_first_answer_stops_at_once():
    script(f"echo run >> {os.path.abspath('runs')}; echo Hello")
    done = run("map.txt", "--run", "./solver")
    assert (done.returncode, Path("runs").read_text()) == (1, "run\n")
    assert "unclear on its own maze" in done.stdout and "Hello" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["map.txt", "--run", "./gone map.txt"], "cannot start ./gone: No such file"),
        (["map.txt", "--run", "./solver | head"], "with no |"),
        (["map.txt", "--run", "./solver 'map.txt"], "quote is not closed"),
        (["map.txt", "--run", ""], "give one command"),
        (["thin.txt", "--run", "./solver"], "maze-tui thin.txt --save digits.txt"),
        (["--generate", "9", "--run", "./solver"], "save this maze first"),
        (["map.txt", "--run", "./solver", "--save", "./map.txt", "--force"], "or its maze"),
        (["map.txt", "--run", "./solver", "--save", "solver", "--force"], "is the program"),
        (["map.txt", "--run", "./solver", "--save", "thin.txt"], "exists already"),
    ],
)
def test_refusals_come_before_any_run(arguments, message):
    script(f"touch {os.path.abspath('ran')}")
    shutil.copy(CASES / "thin-walls.txt", "thin.txt")
    done = run(*arguments)
    assert (done.returncode, Path("ran").exists()) == (2, False) and message in done.stderr


def test_words_name_the_students_files_which_are_never_written():
    script('cat "$2" "$3"; cmp "$1" data/m.txt && cmp - m.txt && echo same; echo x | tee "$1" "$3"')
    Path("data").mkdir()
    own = Path("map.txt").rename("data/m.txt").read_text()
    Path("lib.sh").write_text("one\n")
    Path("out.txt").write_text("two\n")
    done = run("data/m.txt", "--run", "./solver ./data/m.txt lib.sh out.txt", "--json")
    assert json.loads(done.stdout)["output"] == "one\ntwo\nsame\nx\n"
    assert (Path("data/m.txt").read_text(), Path("out.txt").read_text()) == (own, "two\n")


def test_a_crash_on_another_maze_is_asked_about_its_indices():
    script(f"cmp -s map.txt {os.path.abspath('map.txt')} && echo Path: RRDD || kill -SEGV $$")
    done = run("map.txt", "--run", "./solver")
    assert done.returncode == 1 and "crashed" in done.stdout and "every index" in done.stdout


def test_an_answer_that_cannot_be_read_on_other_mazes_is_no_pass():
    script(f"cmp -s map.txt {os.path.abspath('map.txt')} && echo Path: RRDD || echo Done")
    result = json.loads(run("map.txt", "--run", "./solver", "--json").stdout)
    assert (result["verdict"], result["output"]) == ("unclear", "Done\n")
