"""Measure the app against its targets and its peers: python tests/benchmarks/run.py [PART ...]"""

import argparse
import contextlib
import platform
import random
import sys
import tempfile
from pathlib import Path

from maze_tui._native.hook import build_name

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))

from checking import long_outputs, many_outputs, named_students, running
from features import all_features
from pictures import resized_pictures
from reading import loading
from targets import TARGETS

CHECKING = [many_outputs, long_outputs, named_students, running]
PARTS = {part.__name__: part for part in [*TARGETS, loading, resized_pictures, *CHECKING]}
PARTS["all_features"] = all_features

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
parser.add_argument("--seed", type=int, default=random.randrange(10**6))
options = parser.parse_args()
python = f"Python {platform.python_version()} on {platform.machine()}"
print(f"{build_name()} build, {python}, seed {options.seed}")
with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
    for name in options.parts or PARTS:
        PARTS[name](options.seed)
