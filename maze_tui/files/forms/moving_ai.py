"""The maps of the Moving AI benchmarks: a header with the size, then a character a cell."""

import re

from ...errors import MazeError, Place
from ...maze import check_size
from ..text import TOP_REACH, lines_between
from .sheet import Block, Role, Sheet

HEADER = re.compile(
    r"type +\w+\s+(height|width) +(\d{1,9})\s+(?:width|height) +(\d{1,9})\s+map *\n"
)
TERRAIN: dict[str, Role] = {
    **dict.fromkeys(".GS", "open"),  # ground and swamp
    **dict.fromkeys("@OTW", "wall"),  # out of bounds, trees and water
}


def read(text: str) -> list[Sheet]:
    if not (header := HEADER.search(text, 0, TOP_REACH)):
        return []
    height, width = int(header[2]), int(header[3])
    if header[1] == "width":
        height, width = width, height
    check_size(height, width)
    lines = lines_between(text, header.end(), len(text))
    below = []
    while lines and not is_terrain(lines[-1].text):
        below.append(lines.pop())

    sheet = Block.of_lines(lines).sheet()
    if (sheet.rows, sheet.cols) != (height, width):
        problem = f"the header gives {height} × {width}, but the map is {sheet.rows} × {sheet.cols}"
        raise MazeError(problem, Place.at(text, header.start(1)))
    sheet.roles, sheet.notes, sheet.below = TERRAIN, ["Moving AI map"], below[::-1]
    return [sheet]


def is_terrain(line: str) -> bool:
    return 2 * sum(map(line.count, TERRAIN)) > len(line.strip())
