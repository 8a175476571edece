"""What Moodle, Canvas and Blackboard add to the work that they export."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..check.outputs import ATTEMPT

# How a platform starts the name of a file or a folder.
# Ada Lovelace_17_assignsubmission_file/out.txt
MOODLE = re.compile(r"(?<![^/])(?P<name>[^/]+)_(?P<id>\d+)_assignsubmission_[a-z]+_?")
# Lab 4_alovelace_attempt_2024-03-01-09-30-00_out.txt
BLACKBOARD = re.compile(rf"(?<![^/])[^/_]*_(?P<name>[^/]+?)(?P<date>{ATTEMPT})_?")
# lovelaceada_LATE_4711_80021_out.txt, or lovelaceada_4711_text.html
CANVAS = re.compile(
    r"(?<![^/])(?P<name>[^/_]+)_(LATE_)?(?P<id>\d+)_(\d+_|(?=(text|link)\.html$))"
    r"(?=[^/]*$)"  # only on a file, as a folder such as lab_1_2024_spring looks much the same
)


class Label(NamedTuple):
    """Who handed a file in, as its platform wrote it into the path."""

    name: str
    id: str  # the platform's own. Blackboard's is the user name
    sender: str  # the name with the platform's ID, which tells namesakes apart
    known_as: str  # as much of the sender as a list of names can hold
    rest: str  # the path without the label
    date: str  # of the attempt, in a form that sorts. Only Blackboard gives it


def label_of(file: str, may_be_from_canvas: bool) -> Label | None:
    path = file.replace(os.sep, "/")
    for pattern in [MOODLE, BLACKBOARD, CANVAS] if may_be_from_canvas else [MOODLE, BLACKBOARD]:
        if found := pattern.search(path):
            rest = path[: found.start()] + path[found.end() :]
            name = found["name"]
            if pattern is BLACKBOARD:
                return Label(name, name, name, name, rest, found["date"])
            sender = f"{name}_{found['id']}"
            # A Canvas ID is the student's own. Moodle's number is new in each assignment.
            known_as = sender if pattern is CANVAS else name
            return Label(name, found["id"], sender, known_as, rest, "")
    return None


Labels = dict[str, Label | None]  # by file


def labels_of(files: list[str]) -> Labels:
    """Return the label of each file, if it has one.

    A student's own `maze_11_21_out.txt` looks like one of Canvas's. But Canvas puts everybody's
    files side by side: in the top folder, or else in one that has several names.
    """
    depth = shared_depth([Path(file).parts for file in files])
    names_in: dict[str, set[str]] = defaultdict(set)  # by folder
    for file in files:
        if found := CANVAS.search(os.path.basename(file)):
            names_in[os.path.dirname(file)].add(found["name"])
    labels = {}
    for file in files:
        is_in_the_top_folder = len(Path(file).parts) == depth + 1
        is_among_others = len(names_in[os.path.dirname(file)]) > 1
        labels[file] = label_of(file, may_be_from_canvas=is_in_the_top_folder or is_among_others)
    return labels


def shared_depth(paths: Sequence[Sequence[str]]) -> int:
    """Return how many folders all the paths start with. Each is a list of its parts."""
    return len(os.path.commonprefix([list(parts[:-1]) for parts in paths]))
