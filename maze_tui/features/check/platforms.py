"""What Moodle, Canvas and Blackboard add to the work that they export."""

import os
import re
from html.parser import HTMLParser
from typing import NamedTuple

ATTEMPT = r"_attempt_\d{4}(-\d\d){5}"  # Blackboard's date and time
# How a platform starts the name of a file or a folder. The sender holds the ID, where there is one.
LABELS = [
    # Moodle: Ada Lovelace_17_assignsubmission_file/out.txt
    re.compile(r"(?<![^/])(?P<sender>(?P<name>[^/]+)_\d+)_assignsubmission_[a-z]+_?"),
    # Blackboard: Lab 4_alovelace_attempt_2024-03-01-09-30-00_out.txt
    re.compile(rf"(?<![^/])[^/_]*_(?P<sender>(?P<name>[^/]+?)){ATTEMPT}_?"),
    # Canvas: lovelaceada_LATE_4711_80021_out.txt, or lovelaceada_4711_text.html
    re.compile(
        r"(?<![^/])(?P<sender>(?P<name>[^/_]+)_(LATE_)?\d+)_(\d+_|(?=(text|link)\.html$))"
        r"(?=[^/]*$)"  # only on a file, as a folder such as lab_1_2024_spring looks much the same
    ),
]
RECEIPT = re.compile(rf"{ATTEMPT}\.txt$")
LINE_TAGS = {"br", "p", "div", "li", "tr", "pre"}
HEADING_TAGS = {"title", "h1"}  # where Canvas puts the names of the assignment and the student


class Label(NamedTuple):
    """Who handed a file in, as its platform wrote it into the path."""

    name: str
    sender: str  # the name with the platform's ID, which tells namesakes apart
    rest: str  # the path without the label


def label_of(file: str) -> Label | None:
    path = file.replace(os.sep, "/")
    for pattern in LABELS:
        if found := pattern.search(path):
            rest = path[: found.start()] + path[found.end() :]
            return Label(found["name"], found["sender"], rest)
    return None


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
