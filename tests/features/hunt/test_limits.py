"""A program that is only slow, or only waits, is never called endless."""

from pathlib import Path

import pytest

from hunts import BUSY, build, on_its_own_maze
from maze_tui.features.hunt import limits, shell
from maze_tui.features.hunt.limits import Amounts
from maze_tui.features.hunt.shrinking import Shrinker
from programs import PYTHON, compile_c

FLOOR = "$(tr -cd 0 < map.txt | wc -c)"
SEALED = "./solver | grep -q 'no way'"

pytestmark = pytest.mark.usefixtures("short_limits")


def prints(count):
    """Return a command that prints so many bytes, which say nothing."""
    return f"printf '%{count}s\\n' ''"


def build_work():
    """Make `./work SECONDS`, which uses so much processor time, however loaded the machine is."""
    Path("work.c").write_text(
        "#include <stdlib.h>\n#include <time.h>\n"
        "int main(int n, char **v) { while (clock() < atof(v[1]) * CLOCKS_PER_SEC); }"
    )
    compile_c("work.c")
    Path("solver").rename("work")


def set_limits(monkeypatch, **changes):
    for name in "FULL", "FIRST":
        monkeypatch.setattr(limits, name, getattr(limits, name)._replace(**changes))


def test_a_busy_program_is_not_taken_to_be_asleep(hunt, monkeypatch):
    set_limits(monkeypatch, busy=0.5, asleep=0.45)
    monkeypatch.setattr("maze_tui.features.hunt.hunting.SECONDS", 0)
    assert "had not ended after 0.5 s of work" in hunt(BUSY).out


@pytest.mark.parametrize(("work", "is_told"), [("0", True), ("0.3", False)])
def test_only_a_program_that_mostly_sleeps_is_told_to_stop_that(hunt, monkeypatch, work, is_told):
    monkeypatch.setattr("maze_tui.features.hunt.hunting.SECONDS", 0)
    set_limits(monkeypatch, busy=5, asleep=5)
    build_work()
    build("plain")
    printed = hunt(f"./work {work}; sleep 0.35; ./solver").out
    assert "was stopped after" in printed and ("take the pause out" in printed) == is_told


def test_a_slow_program_gets_several_times_its_usual_time(hunt, monkeypatch):
    monkeypatch.setattr("maze_tui.features.hunt.hunting.MOST_MAZES", 5)
    command = on_its_own_maze("./work 0.15", "./work 0.35")
    build_work()
    build("plain")
    result = hunt(f"{command}; ./solver")
    assert result.status == 0 and "too slow" not in result.out


@pytest.mark.parametrize("is_its_own", [False, True])
def test_much_output_from_a_program_that_always_prints_much_is_not_wrong(hunt, is_its_own):
    build("plain")
    too_much = on_its_own_maze("true", "false") if is_its_own else SEALED
    result = hunt(f"{too_much} && {prints(1_100_000)}; {prints(300_000)}; ./solver")
    assert "Wrong" not in result.out and "too slow to judge" in result.out


def test_a_maze_is_not_shrunk_to_one_on_which_the_program_ends_after_all(hunt, monkeypatch):
    """With no way out it never ends, but on a small maze it only passes the quick limit."""
    monkeypatch.setattr(limits, "LEAST", Amounts(busy=1, asleep=1, output=1 << 12))
    build("plain")
    if_sealed = f"test {FLOOR} -gt 10 && {prints(1_100_000)} || {prints(10_000)}"
    fields = hunt(f"{SEALED} && {{ {if_sealed}; }}; ./solver", "--json").json
    assert fields["verdict"] == "wrong" and fields["maze"].count("0") > 10


def test_a_run_is_stopped_when_it_fills_the_memory(hunt, monkeypatch):
    set_limits(monkeypatch, busy=20, asleep=20, memory=50 << 20)
    build("plain")
    hoards = f"{PYTHON} -c 'import time; cells = bytearray(b\"x\") * 80_000_000; time.sleep(60)'"
    monkeypatch.setattr(limits, "LEAST", limits.FULL)
    monkeypatch.setattr(Shrinker, "shrink", lambda *_: None)
    fields = hunt(f"{SEALED} && {hoards}; ./solver", "--json").json
    assert fields["verdict"] == "wrong" and "after filling 50 MiB of memory" in fields["reason"]


def test_the_systems_limit_on_time_lies_well_past_the_apps_own(hunt, monkeypatch):
    """Its clock is rougher, so a limit just above would kill a run that seems within its time."""
    set_limits(monkeypatch, busy=5.9)
    assert int(hunt("ulimit -t; kill -SEGV $$", "--json").json["output"]) > 10


def test_a_stop_at_the_limit_on_a_files_size_is_no_crash(hunt, monkeypatch):
    monkeypatch.setattr(shell, "LARGEST_FILE", 64)
    build("plain")
    printed = hunt(f"./solver; ! {SEALED} || head -c 500000 /dev/zero > log").out
    assert "had not ended" in printed and "crashed" not in printed
