"""What Moodle, Canvas and Blackboard add to the work that they export."""

import os
import re
from collections.abc import Iterable
from html.parser import HTMLParser
from typing import NamedTuple

ATTEMPT = r"_attempt_\d{4}(-\d\d){5}"  # Blackboard's date and time
# How a platform starts the name of a file or a folder.
# Ada Lovelace_17_assignsubmission_file/out.txt
MOODLE = re.compile(r"(?<![^/])(?P<name>[^/]+)_(?P<id>\d+)_assignsubmission_[a-z]+_?")
# Lab 4_alovelace_attempt_2024-03-01-09-30-00_out.txt
BLACKBOARD = re.compile(rf"(?<![^/])[^/_]*_(?P<name>[^/]+?){ATTEMPT}_?")
# lovelaceada_LATE_4711_80021_out.txt, or lovelaceada_4711_text.html
CANVAS = re.compile(
    r"(?<![^/])(?P<name>[^/_]+)_(LATE_)?(?P<id>\d+)_(\d+_|(?=(text|link)\.html$))"
    r"(?=[^/]*$)"  # only on a file, as a folder such as lab_1_2024_spring looks much the same
)
RECEIPT = re.compile(rf"{ATTEMPT}\.txt$")
LINE_TAGS = {"br", "p", "div", "li", "tr", "pre"}
HEADING_TAGS = {"title", "h1"}  # where Canvas puts the names of the assignment and the student


class Label(NamedTuple):
    """Who handed a file in, as its platform wrote it into the path."""

    name: str
    sender: str  # the name with the platform's ID, which tells namesakes apart
    known_as: str  # as much of the sender as a list of names can hold
    rest: str  # the path without the label


def label_of(file: str) -> Label | None:
    path = file.replace(os.sep, "/")
    for pattern in MOODLE, BLACKBOARD, CANVAS:
        if found := pattern.search(path):
            rest = path[: found.start()] + path[found.end() :]
            name = found["name"]
            sender = name if pattern is BLACKBOARD else f"{name}_{found['id']}"
            # A Canvas ID is the student's own. Moodle's number is new in each assignment.
            known_as = sender if pattern is CANVAS else name
            return Label(name, sender, known_as, rest)
    return None


def labels_in(files: Iterable[str]) -> list[Label]:
    return [label for file in files if (label := label_of(file))]


def shared_title(labels: list[Label]) -> str:
    """Return what a Blackboard title with a `_` leaves before every name: `4_`, for `Lab_4`."""
    names = list({label.name for label in labels})
    shared = os.path.commonprefix(names) if len(names) > 1 else ""
    return shared[: shared.rfind("_") + 1]


class TypedText(HTMLParser):
    """Collects what a student typed into a platform's text box, from the page that holds it."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.is_in_heading = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in HEADING_TAGS:
            self.is_in_heading = True
        elif tag in LINE_TAGS:
            self.pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in HEADING_TAGS:
            self.is_in_heading = False

    def handle_data(self, data: str) -> None:
        is_layout = "\n" in data and data.isspace()  # it would double the lines of a drawn map
        if not self.is_in_heading and not is_layout:
            self.pieces.append(data)


def text_of_page(page: str) -> str:
    parser = TypedText()
    parser.feed(page)
    parser.close()
    return "".join(parser.pieces)
