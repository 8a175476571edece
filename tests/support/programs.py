"""Students' programs, all model-written, made ready to run in the current folder."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAMS = Path(__file__).parents[1] / "programs"
LAB = json.loads((PROGRAMS / "lab" / "cases.json").read_text())
PYTHON = f"{shlex.quote(sys.executable)} -S"  # without its packages, it starts twice as fast


def compile_c(source, *flags):
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    subprocess.run(["cc", "-w", *flags, source, "-o", "solver", "-lm"], check=True)


def set_up(case):
    """Copy one of LAB here; return its command."""
    shutil.copytree(PROGRAMS / "lab" / case["folder"], ".", dirs_exist_ok=True)
    for source in Path().glob("*.c"):
        compile_c(source)
    return case["command"].replace("python3", PYTHON)
