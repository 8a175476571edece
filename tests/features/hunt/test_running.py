"""Whatever a program does, the student's files stay, nothing is left, and the user is told."""

import os
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from driver import COMMAND, environment, run
from examples import CASES
from hunts import (
    MAZE,
    build,
    files_here,
    have_ended,
    on_its_own_maze,
    outside,
    outside_for_a_run,
    wait_until,
)
from maze_tui.features.hunt import folder, hunting, runner

pytestmark = pytest.mark.usefixtures("lab")


def with_children(rest):
    """`timeout` leaves the process group."""
    child = "timeout 300 sleep 300" if shutil.which("timeout") else "sleep 300"
    return f"{child} & echo $! $$ >> {outside_for_a_run('pids')}; echo x > litter; {rest}"


def pids():
    return Path(outside("pids")).read_text().split() if os.path.exists(outside("pids")) else []


def assert_nothing_is_left():
    wait_until(lambda: have_ended(pids()))
    assert (os.listdir(outside("scratch")), os.path.exists("litter")) == ([], False)


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("sleep 300", "it pauses"),
        ("yes push 0 1", "after 1 MiB"),
        ("yes >&2", "after 1 MiB"),
        ("yes | head -c 2000000 > out.txt", "after 1 MiB"),
        ("kill -SEGV $$", "crashed (Segmentation fault"),
        ("cat map.txt && echo No path; exit 3", "the maze has one"),
    ],
)
def test_a_program_that_misbehaves_leaves_nothing(hunt, short_limits, rest, words):
    result = hunt(with_children(rest))
    assert words in (result.out + result.err).replace("the program pauses", "it pauses")
    assert_nothing_is_left()


def start(command):
    arguments = [COMMAND, "map.txt", "--run", command]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell ignores SIGINT for what it runs in the background, and the app would inherit that.
    heeds_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen(
        arguments, env=environment(), text=True, preexec_fn=heeds_sigint, **pipes
    )


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_ends_the_program_and_all_that_it_started(name):
    with start(with_children("sleep 300")) as app:
        wait_until(pids)
        app.send_signal(getattr(signal, name))
        app.communicate()
    assert app.returncode == 128 + getattr(signal, name)
    assert_nothing_is_left()


def test_a_signal_during_the_clean_up_leaves_nothing(hunt, monkeypatch):
    def interrupted(*arguments, remove=shutil.rmtree, **options):
        signal.raise_signal(signal.SIGINT)
        remove(*arguments, **options)

    monkeypatch.setattr(shutil, "rmtree", interrupted)
    assert hunt(with_children("cksum map.txt")).status == 130
    assert_nothing_is_left()


@pytest.mark.parametrize(
    ("is_faulty", "words"), [(False, "with no fault so far"), (True, "It had failed on maze")]
)
def test_ctrl_c_says_how_far_it_came(hunt, is_faulty, words):
    build("plain", is_faulty)
    runs = outside_for_a_run("runs")
    late = 12 if is_faulty else 14
    interrupts = f"echo >> {runs}; test $(wc -l < {runs}) -ge {late} && mkdir {runs}.once"
    result = hunt(f"{interrupts} 2> /dev/null && kill -INT {os.getpid()}; ./solver")
    assert result.status == 130 and "Stopped after" in result.err and words in result.err


def test_the_limit_on_processor_time_holds_while_the_app_is_suspended():
    launcher = "from maze_tui.features.hunt import limits; from maze_tui.cli import main; "
    launcher += "limits.FIRST = limits.FULL = limits.FULL._replace(busy=0.3); main()"
    once, pid = outside_for_a_run("once"), outside_for_a_run("pids")
    stops_the_app = f"mkdir {once} && echo $$ > {pid} && kill -STOP $PPID"
    command = f"{stops_the_app}; while :; do :; done"
    arguments = [sys.executable, "-c", launcher, "map.txt", "--run", command]
    with subprocess.Popen(arguments, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as app:
        try:
            wait_until(lambda: pids() and have_ended(pids()))
        finally:
            app.send_signal(signal.SIGCONT)
        assert b"had not ended after 0.3 s of work" in app.communicate()[0]


def test_the_time_runs_out_and_a_pass_says_so(hunt, monkeypatch):
    monkeypatch.setattr(hunting, "SECONDS", 0)
    build("plain")
    result = hunt("./solver")
    assert result.status == 0 and "on 4 mazes" in result.out and "was stopped after" in result.out


def test_the_time_for_shrinking_runs_out_and_the_finding_stays(hunt, monkeypatch):
    def shrink(shrinker, progress):
        raise runner.OutOfTimeError

    monkeypatch.setattr(hunting.Shrinker, "shrink", shrink)
    build("plain")
    result = hunt("./solver | grep Route || kill -SEGV $$")
    assert "answer is wrong on" in result.out and "The shrinking was stopped" in result.out


def test_runs_go_side_by_side_each_in_its_own_copy(hunt, monkeypatch):
    """No run on another maze ends until two are under way."""
    monkeypatch.setattr(runner, "cores", lambda: 3)
    build("plain")
    places = outside_for_a_run("places")
    meets = f"pwd >> {places}; until test $(sort -u {places} | wc -l) -gt 1; do sleep 0.01; done"
    assert hunt(on_its_own_maze("./solver", f"{meets}; ./solver")).status == 0


def test_the_result_is_the_first_failing_maze_whichever_run_ends_first(hunt, monkeypatch):
    build("plain", is_faulty=True)
    results = []
    for cores, command in (1, "./solver"), (4, "sleep 0.0$(($$ % 4)); ./solver"):
        monkeypatch.setattr(runner, "cores", lambda cores=cores: cores)
        results.append(hunt(command))
    assert results[0] == results[1] and results[0].status == 1


def test_each_run_finds_the_folder_as_the_student_left_it(hunt):
    build("plain")
    Path("notes.txt").write_text("mine\n")
    Path("gone.txt").write_text("")
    Path("empty").mkdir()
    before = files_here()
    is_fresh = "test $(cat notes.txt) = mine && test ! -e made && rm gone.txt && rmdir empty"
    spoils = "mkdir made; echo x | tee made/x notes.txt > map.txt"
    assert hunt(f"{is_fresh} && ./solver || kill -SEGV $$; {spoils}").status == 0
    assert files_here() == before


def test_no_link_leads_a_run_to_the_students_files(hunt):
    build("plain")
    Path("../data").mkdir()
    Path("map.txt").rename("../data/real.txt")
    Path("data").symlink_to("../data")
    Path("map.txt").symlink_to("data/real.txt")
    Path("round").symlink_to(".")
    Path("nowhere").symlink_to("gone")
    os.mkfifo("pipe")
    assert hunt("./solver data/real.txt && echo x > data/new").status == 0
    assert (os.listdir("../data"), Path("map.txt").read_text()) == (["real.txt"], MAZE)


@pytest.mark.parametrize("name", [".venv", "node_modules/solver", "env"])
def test_a_folder_of_packages_is_not_copied_but_can_be_used(hunt, monkeypatch, name):
    monkeypatch.setattr(folder, "MOST_FILES", 10)
    build("plain")
    Path(name).mkdir(parents=True)
    Path("solver").rename(f"{name}/python")
    for file in [*range(20), *(["pyvenv.cfg"] if name == "env" else [])]:
        Path(f"{name}/{file}").touch()
    assert hunt(f"{name}/python").status == 0
    assert len(os.listdir(name)) > 20


def test_a_maze_in_a_folder_of_packages_is_not_written(hunt):
    build("plain")
    Path(".venv").mkdir()
    Path("map.txt").rename(".venv/map.txt")
    assert hunt("./solver /dev/stdin", maze=".venv/map.txt").status == 0
    assert Path(".venv/map.txt").read_text() == MAZE


@pytest.mark.parametrize("limit", ["MOST_FILES", "MOST_BYTES"])
def test_a_large_folder_is_refused_before_any_run(hunt, monkeypatch, limit):
    monkeypatch.setattr(folder, limit, 2)
    Path("a/b").mkdir(parents=True)
    result = hunt(f"touch {outside_for_a_run('ran')}")
    assert result.status == 2 and "start in the program's own folder" in result.err
    assert not os.path.exists(outside("ran"))


def test_an_output_names_the_students_own_folder(hunt):
    assert hunt("pwd; kill -SEGV $$", "--json").json["output"] == f"{os.getcwd()}\n"


def test_its_output_stays_text(launch):
    command = r"cat map.txt; printf '\033]0;title\007[red]No[/] \033[2J\nNo path\n'"
    app = launch("map.txt", "--run", command).sees("[red]No[/]")
    assert app.status() == 1 and "\x1b]0;" not in app.output


@pytest.mark.parametrize(
    ("end", "shown"), [("true", "Path: RRDDDD"), ("sh -c 'kill -ABRT $$'", "Abort")]
)
def test_a_terminal_shows_a_wrong_path_and_not_the_chatter_after_it(launch, end, shown):
    chatter = "seq -f 'debug %g' 9 >&2"
    build("plain")
    command = f"cat map.txt; echo Path: RRDDDD; {chatter}; {end}"
    app = launch("map.txt", "--run", command).sees("It printed", shown)
    assert app.status() == 1 and ("debug 9" in app.output) == (shown == "Abort")


def test_words_that_are_quoted_stay_text(hunt):
    build("plain")
    result = hunt(r"./solver | grep -q Route && printf 'Ja\033]0;title\007' || echo Nej")
    assert r"Ja\x1b]0;title" in result.out and "\x1b" not in result.out


def test_a_pipe_gets_only_the_end_of_a_very_long_output(hunt):
    printed = hunt("cat map.txt; yes Thinking | head -2000; echo No path").out
    assert "No path" in printed and printed.count("Thinking") < 10


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["map.txt", "--run", " "], "needs the command"),
        (["thin.txt", "--run", "./solver"], "maze-tui thin.txt --save digits.txt"),
        (["--generate", "9", "--run", "./solver"], "save this maze first"),
        (["-", "--run", "./solver"], "save this maze first"),
        (["map.txt", "--run", "./solver", "--save", "./map.txt", "--force"], "or its maze"),
        (["map.txt", "--run", "./solver", "--save", "solver", "--force"], "is the program"),
        (["map.txt", "--run", "./solver", "--save", "thin.txt"], "exists already"),
    ],
)
def test_refusals_come_before_any_run(arguments, message):
    Path("solver").write_text(f"#!/bin/sh\ntouch {outside_for_a_run('ran')}\n")
    Path("solver").chmod(0o755)
    shutil.copy(CASES / "thin-walls.txt", "thin.txt")
    done = run(*arguments)
    assert (done.returncode, os.path.exists(outside("ran"))) == (2, False)
    assert message in done.stderr
