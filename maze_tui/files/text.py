"""A file's text, and ways to go through it that stay quick and small however large it is."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import MazeError

MAX_SKIPPED = 5000  # lines on either side of the grid
SAMPLE_SIZE = 128  # lines
BLOCK_SIZE = 1 << 20  # characters

LINE_ENDS = ["\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029", "\f"]
WIDE_SPACES = "\xa0\u202f\u3000"
VISIBLE = re.compile(r"\S")


class Line(NamedTuple):
    offset: int
    text: str

    @property
    def end(self) -> int:
        return self.offset + len(self.text)


def decode(data: bytes) -> str:
    """Return the text of a file, with plain line ends and spaces."""
    text = data.decode(json.detect_encoding(data), "replace")
    if "\0" in text:
        raise MazeError("this does not look like a maze: it is neither text nor named as a picture")
    for odd, plain in [(end, "\n") for end in LINE_ENDS] + [(wide, " ") for wide in WIDE_SPACES]:
        if odd[0] in text:
            text = text.replace(odd, plain)
    if not VISIBLE.search(text):
        raise MazeError("the file is empty")
    return text


def line_at(text: str, offset: int, start: int, stop: int) -> Line:
    """Return the line around `offset`, cut to lie between `start` and `stop`."""
    first = max(start, text.rfind("\n", start, offset) + 1)
    last = text.find("\n", offset, stop)
    return Line(first, text[first : stop if last < 0 else last])


def lines_down(text: str, start: int, stop: int, most: int = MAX_SKIPPED) -> Iterator[Line]:
    """Yield the first `most` lines between two offsets that are not blank."""
    for _ in range(most):
        if not (found := VISIBLE.search(text, start, stop)):
            return
        line = line_at(text, found.start(), start, stop)
        yield line
        start = line.end


def lines_up(text: str, start: int, stop: int) -> Iterator[Line]:
    """Yield what `lines_down` would, but from the bottom."""
    for _ in range(MAX_SKIPPED):
        while stop > start and (tail := text[max(start, stop - 1000) : stop]).isspace():
            stop -= len(tail)
        if stop <= start:
            return
        line = line_at(text, stop - len(tail) + len(tail.rstrip()) - 1, start, stop)
        yield line
        stop = line.offset


def sample_lines(text: str, start: int, stop: int) -> list[str]:
    """Return lines from evenly spread places between two offsets: all of them, in a small file."""
    lines, step, offset = [], (stop - start) // SAMPLE_SIZE, start
    while found := VISIBLE.search(text, offset, stop):
        line = line_at(text, found.start(), start, stop)
        lines.append(line.text)
        offset = max(line.end, offset + step)
    return lines


def indent_with_spaces(text: str, sample: list[str]) -> str:
    """Return `text` with a space for each tab that indents the most of `sample`."""
    indented = [line for line in sample if line[0] == "\t" and "\t" not in line.strip()]
    if 2 * len(indented) <= len(sample):
        return text
    tabs = min(len(line) - len(line.lstrip("\t")) for line in indented)
    return f"\n{text}".replace("\n" + "\t" * tabs, "\n" + " " * tabs)[1:]


def split_blocks(text: str, separator: str, start: int, stop: int) -> Iterator[list[str]]:
    """Yield `text[start:stop].split(separator)` a block at a time."""
    while start <= stop:
        end = text.find(separator, min(start + BLOCK_SIZE, stop), stop)
        end = stop if end < 0 else end
        yield text[start:end].split(separator)
        start = end + 1


def nth_line(text: str, start: int, number: int) -> Line:
    """Return the line that lies `number` lines below the one at `start`."""
    for block in split_blocks(text, "\n", start, len(text)):
        start += sum(map(len, block[:number])) + len(block[:number])
        number -= len(block)
        if number < 0:
            break
    return line_at(text, start, start, len(text))
