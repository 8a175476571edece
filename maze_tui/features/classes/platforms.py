"""What Moodle, Canvas and Blackboard add to the work that they export."""

import os
import re
from collections.abc import Iterable
from functools import cache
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


@cache
def label_of(file: str) -> Label | None:
    path = file.replace(os.sep, "/")
    for pattern in MOODLE, BLACKBOARD, CANVAS:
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


def labels_in(files: Iterable[str]) -> list[Label]:
    return [label for file in files if (label := label_of(file))]
