"""Programs as students have them: the right one passes, and its faulty twin is caught."""

import os
import shutil
from pathlib import Path

import pytest

import maze_tui
from hunts import MAZE, build, copy_here, files_here, outside, outside_for_a_run
from programs import PYTHON

right_and_faulty = pytest.mark.parametrize("is_faulty", [False, True], ids=["right", "faulty"])


def assert_is_judged_truly(result, is_faulty):
    """Every faulty program here never goes north."""
    fields = result.json
    if is_faulty:
        assert (result.status, fields["verdict"]) == (1, "wrong")
        assert "says that there is no path" in fields["reason"]
        assert "N" in maze_tui.solve(maze_tui.parse(fields["maze"], guess=True)).directions
    else:
        assert (result.status, fields["verdict"], fields["maze"]) == (0, "right", None)
        assert "only that it ended" not in fields["reason"] and fields["tried"] > 12


@right_and_faulty
@pytest.mark.parametrize(
    ("habit", "command"),
    [
        ("plain", "./solver"),
        ("plain", "mkdir out && ./solver /dev/stdin | cat > out/x && cat out/x"),
        ("asks", "echo map.txt | ./solver"),
        ("to_a_file", "./solver result.dat"),
        ("to_a_file", "./solver result.dat && cat result.dat"),
        ("timed", "./solver"),
        ("draws", "./solver"),
        ("animates", "./solver 1"),
    ],
)
def test_a_habit_is_no_fault_and_hides_none(hunt, habit, command, is_faulty):
    build(habit, is_faulty)
    Path("result.dat").write_text("Route: [1,1] [5,7]\n")  # from a run by hand, long ago
    before = files_here()
    assert_is_judged_truly(hunt(command, "--json"), is_faulty)
    assert files_here() == before


@right_and_faulty
def test_a_package_that_opens_the_maze_beside_it_and_raises_for_no_path(hunt, is_faulty):
    copy_here("solver_package")
    command = f"{PYTHON} -m solver_package {'faulty' if is_faulty else ''}"
    assert_is_judged_truly(hunt(command, "--solver", "bfs", "--json"), is_faulty)


@right_and_faulty
def test_padded_columns_stay_straight(hunt, is_faulty):
    rows = [line.replace("1", "-1").split() for line in MAZE.splitlines()]
    Path("padded.txt").write_text("".join("".join(f"{v:>3}" for v in row) + "\n" for row in rows))
    build("padded", is_faulty)
    assert_is_judged_truly(hunt("./solver", "--json", maze="padded.txt"), is_faulty)


@right_and_faulty
def test_a_maze_above_the_folder(hunt, is_faulty):
    Path("../data").mkdir()
    Path("map.txt").rename("../data/maze.txt")
    build("plain", is_faulty)
    result = hunt("./solver ../data/maze.txt", "--json", maze="../data/maze.txt")
    assert_is_judged_truly(result, is_faulty)
    assert Path("../data/maze.txt").read_text() == MAZE


@pytest.fixture
def make():
    """Return the command for a source. Each build adds a line to a file."""
    if not (shutil.which("make") and shutil.which("cc")):
        pytest.skip("there is no make, or no C compiler")
    copy_here("Makefile", "search.h", "plain.c", "in_the_source.c")
    builds = outside_for_a_run("builds")
    return lambda source, is_faulty: (
        f"make run SOURCE={source} BUILDS={builds} CFLAGS={'-DFAULTY' * is_faulty}"
    )


@right_and_faulty
def test_make_builds_once_and_not_in_the_students_folder(hunt, make, is_faulty):
    assert_is_judged_truly(hunt(make("plain.c", is_faulty), "--json"), is_faulty)
    assert (Path(outside("builds")).read_text(), os.path.exists("lab")) == ("building\n", False)


@right_and_faulty
def test_a_maze_in_the_source_is_built_afresh_for_each_run(hunt, make, is_faulty):
    result = hunt(make("in_the_source.c", is_faulty), "--json", maze="in_the_source.c")
    assert_is_judged_truly(result, is_faulty)


def test_a_maze_in_a_module_that_python_would_cache(hunt, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    Path("walls.py").write_text(f'TEXT = """\n{MAZE}"""\n')
    build("plain")
    command = f"{PYTHON} -c 'import walls; print(walls.TEXT.strip())' | ./solver /dev/stdin"
    assert_is_judged_truly(hunt(command, "--json", maze="walls.py"), is_faulty=False)


def test_a_report_shows_only_the_maze_of_a_source(hunt):
    copy_here("search.h", "in_the_source.c")
    printed = hunt("cc -w -DFAULTY in_the_source.c && ./a.out", maze="in_the_source.c").out
    assert printed.count("    {1, ") == 7 and "int main" not in printed


def test_a_report_names_the_file_that_holds_the_answer(hunt):
    build("to_a_file", is_faulty=True)
    assert "It wrote to result.dat:\nThere is no way out." in hunt("./solver result.dat").out


def test_an_answer_that_is_written_over_the_maze(hunt):
    build("draws")
    assert hunt("./solver > new; cat new > map.txt; rm new").status == 0


def test_a_remark_on_standard_error_spoils_no_right_path(hunt):
    build("plain")
    assert hunt("./solver; echo 'Path: (0, 0) (0, 5)' >&2").status == 0


def test_no_path_on_standard_error_is_an_answer(hunt):
    build("plain", is_faulty=True)
    assert_is_judged_truly(hunt("./solver >&2", "--json"), is_faulty=True)


def test_a_tagged_build_folder_is_kept_with_its_texts(hunt):
    """As cargo's `target`, whose texts say that nothing has to be built again."""
    build("plain")
    log = outside_for_a_run("builds")
    builds = f"mkdir target; touch target/CACHEDIR.TAG target/done; echo >> {log}"
    assert hunt(f"test -e target/done || {{ {builds}; }}; ./solver").status == 0
    assert Path(outside("builds")).read_text() == "\n"


def test_a_script_that_holds_its_maze_can_still_be_started(hunt):
    build("plain")
    Path("lab.sh").write_text(f"#!/bin/sh\n./solver /dev/stdin << END\n{MAZE}END\n")
    Path("lab.sh").chmod(0o755)
    assert hunt("./lab.sh", "--guess", maze="lab.sh").status == 0


@pytest.mark.skipif(not shutil.which("bash"), reason="there is no bash")
def test_the_words_of_bash_work(hunt):
    build("plain")
    Path("activate").write_text("solver=./solver\n")
    assert hunt("source activate && $solver").status == 0


def test_a_maze_among_the_piped_answers_changes_too(hunt):
    build("plain")
    assert hunt("read name; ./solver /dev/fd/3 3< <(cat)", typed=f"Ada\n{MAZE}").status == 0


@right_and_faulty
def test_an_exception_for_no_path_that_ends_in_an_abort(hunt, is_faulty):
    build("plain", is_faulty)
    report = "terminate called after throwing an instance of 'std::runtime_error'"
    throws = f"echo \"{report}\" >&2; echo '  what():  no path' >&2; sh -c 'kill -ABRT $$'"
    result = hunt(f"./solver | grep Route || {{ {throws}; }}", "--json")
    assert_is_judged_truly(result, is_faulty)


@right_and_faulty
def test_a_right_path_in_a_file_outranks_a_remark_that_sounds_like_no(hunt, is_faulty):
    build("to_a_file", is_faulty)
    result = hunt("./solver result.dat; echo 'No way out of (1, 1), going back'", "--json")
    assert_is_judged_truly(result, is_faulty)


def test_no_path_leads_past_the_end_of_a_short_row(hunt):
    """The app reads the missing square as floor, and this program as wall."""
    Path("map.txt").write_text("S  ######\n   #    #\n#  # #  #\n#       #\n# ###   \n######  E\n")
    build("plain")
    as_digits = "sed -E 's/^.{8}$/&#/; y/# SE/1034/; s/./& /g' map.txt"
    assert hunt(f"{as_digits} | ./solver /dev/stdin", "--solver", "stack").status == 0
    hunt(f"cat map.txt >> {outside_for_a_run('mazes')}")
    short_rows = [row for row in Path(outside("mazes")).read_text().split("\n") if len(row) == 8]
    assert sum(row.endswith("#") for row in short_rows) > 15
