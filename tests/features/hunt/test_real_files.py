"""A command that reaches the student's real files is stopped after one run, on their own maze."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from hunts import RIGHT_PATH, build, files_here, outside, outside_for_a_run
from programs import PYTHON

pytestmark = pytest.mark.usefixtures("lab")


@pytest.mark.parametrize(
    ("writes", "named"),
    [
        ("| tee HERE/out.txt", "out.txt"),
        (">HERE/../elsewhere.txt", "elsewhere.txt"),
        ('> "$OUTSIDE/my answer.txt"', "my answer.txt"),
        ("> .venv/lib/log", ".venv/lib/log"),
    ],
)
def test_a_real_file_gets_only_what_a_run_by_hand_would_write(hunt, writes, named):
    build("plain")
    Path(".venv/lib").mkdir(parents=True)
    result = hunt(f"./solver {writes}".replace("HERE", os.getcwd()))
    assert (result.status, result.out) == (2, "")
    assert "changed your real file" in result.err and named in result.err
    assert "the built program" in result.err
    [written] = Path("..").rglob(os.path.basename(named))
    assert written.read_bytes() == subprocess.check_output("./solver")


def test_a_build_whose_cache_holds_the_real_folder_is_stopped(hunt):
    Path("build").mkdir()
    Path("build/cache").write_text(os.path.abspath("build"))
    result = hunt(f'touch "$(cat build/cache)/solver"; cat map.txt; echo {RIGHT_PATH}')
    assert result.status == 2 and "changed your real file build/solver" in result.err


def test_reading_by_an_absolute_path_and_writing_to_a_device_are_allowed(hunt):
    build("plain")
    assert hunt(f"{os.path.abspath('solver')} 2> /dev/null").status == 0


def test_a_package_manager_that_empties_its_folder_empties_only_the_copy(hunt):
    build("plain")
    Path("node_modules/grid").mkdir(parents=True)
    Path("node_modules/grid/index.js").write_text("")
    before = files_here()
    has_it = "test -f node_modules/grid/index.js"
    assert hunt(f"{has_it} && ./solver; rm -r node_modules/*").status == 0
    assert files_here() == before


def test_git_is_left_out_and_uv_is_told_not_to_install(hunt):
    build("plain")
    Path(".git").mkdir()
    assert hunt('test ! -e .git && test "$UV_NO_SYNC" = 1 && ./solver').status == 0


@pytest.mark.parametrize("is_faulty", [False, True])
@pytest.mark.parametrize("is_absolute", [False, True])
def test_a_link_leads_to_what_the_command_builds(hunt, is_faulty, is_absolute):
    """The program that the link leads to now is the other one."""
    build("plain", is_faulty)
    shutil.move("solver", "new")
    build("plain", not is_faulty)
    Path("start").symlink_to(os.path.abspath("solver") if is_absolute else "solver")
    before = files_here()
    assert hunt("cp new solver && ./start").status == int(is_faulty)
    assert files_here() == before


def test_a_link_to_a_program_that_is_not_built_yet(hunt):
    build("plain")
    Path("start").symlink_to("bin/solver")
    assert hunt("mkdir -p bin && cp solver bin && ./start").status == 0


def test_temporary_files_go_into_the_scratch_folder(hunt):
    build("plain")
    leaves_one = f"{PYTHON} -Sc 'import tempfile; print(tempfile.mkstemp()[1])'"
    assert hunt(f"{leaves_one} >> {outside_for_a_run('made')}; ./solver").status == 0
    made = Path(outside("made")).read_text().split()
    assert made and not any(map(os.path.exists, made))


def test_a_real_file_that_is_written_only_with_no_way_out_stops_the_hunt_too(hunt):
    build("plain")
    result = hunt(f"./solver | grep Route || echo stuck >> {os.path.abspath('log')}")
    assert result.status == 2 and "changed your real file log" in result.err
    assert Path("log").read_text() == "stuck\n" * 2
