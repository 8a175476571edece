"""The examples in the manual work as written."""

import os
import re
import subprocess
from pathlib import Path

import pytest

import maze_tui
from driver import COMMAND

DOCS = Path(__file__).parent.parent / "docs"


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("example", blocks("formats.md", "text"))
def test_each_form_loads(example):
    assert maze_tui.solve(maze_tui.parse(example)).status == "solved"


@pytest.mark.skipif(os.name == "nt", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("script", blocks("usage.md", "sh") + blocks("checking.md", "sh"))
def test_each_command_runs(script):
    env = os.environ | {"PATH": os.path.dirname(COMMAND) + os.pathsep + os.environ["PATH"]}
    done = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, env=env)
    assert done.returncode == 0, done.stderr


def test_the_library_example(capsys):
    [program] = blocks("usage.md", "python")
    exec(program, {})
    assert re.match(r"solved \d+ \(1, 39\)\n", capsys.readouterr().out)
