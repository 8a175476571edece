"""Other ways to draw thin walls, redrawn in `+`, `-` and `|`."""

import math
import re
import unicodedata

from .sheet import Block

WIDEST_CELL = 8  # characters
BOX_PARTS = "".join(map(chr, range(0x2500, 0x2580)))


def arms_of(part: str) -> set[str]:
    """Return which ways a box-drawing character points, as its Unicode name says."""
    name = unicodedata.name(part).replace("VERTICAL", "UP DOWN").replace("HORIZONTAL", "LEFT RIGHT")
    return set(name.split()) & {"UP", "DOWN", "LEFT", "RIGHT"}


def plain_stroke(part: str) -> str:
    if arms_of(part) == {"UP", "DOWN"}:
        return "|"
    return "-" if arms_of(part) == {"LEFT", "RIGHT"} else "+"


IN_ASCII = str.maketrans({part: plain_stroke(part) for part in BOX_PARTS})


def from_low_boxes(block: Block) -> Block:
    """Where box-drawing has posts on every line, put in the lines of cells between them."""
    lines = [row.translate(IN_ASCII) for row in block.rows]
    posts = [at for at, line in enumerate(lines) if "+" in line or "-" in line]
    if math.gcd(*(at - posts[0] for at in posts)) > 1:
        return block
    rows = []
    for row, line in zip(block.rows, lines, strict=True):
        rows.append(line.replace("|", "+"))
        rows.append("".join("|" if c in BOX_PARTS and "DOWN" in arms_of(c) else " " for c in row))
    return Block(rows[:-1], {}, lambda row, col: block.locate(row // 2, col))


def from_underscores(block: Block) -> Block | None:
    """Give the `_` along the bottom of each line a line of posts of its own."""
    lines = block.rows
    uprights = {found.start() for line in lines for found in re.finditer(r"\|", line)}
    left = min(uprights)
    spacing = math.gcd(*(column - left for column in uprights))
    pitches = (pitch for pitch in range(min(spacing, WIDEST_CELL), 1, -1) if spacing % pitch == 0)
    pitch = next((pitch for pitch in pitches if has_whole_floors(lines, left, pitch)), None)
    if not pitch:
        return None
    floors = [at for at, line in enumerate(lines) if "_" in line]
    bars = [re.sub(r"[^|]", " ", line).rstrip() for line in lines[floors[0] + 1 :]]
    is_tall = len(floors) > 2 and all((at - floors[0]) % 2 == 0 for at in floors)
    height = 2 if is_tall and bars[::2] == bars[1::2] else 1  # a cell may take two lines
    width = max(len(line.rstrip()) for line in lines) + 1

    rows, origins = [], []
    for at, line in enumerate(lines):
        rows.append(line.replace("_", " ").replace(".", " "))
        origins.append(at)
        if floors[0] <= at <= floors[-1] and (at - floors[0]) % height == 0:
            floor = list(re.sub(r"[^_]", " ", line).replace("_", "-").ljust(width))
            for column in range(left, max(uprights) + 1, pitch):
                floor[column] = "+"
            rows.append("".join(floor))
            origins.append(at)
    return Block(rows, {}, lambda row, col: block.locate(origins[row], col))


def has_whole_floors(lines: list[str], left: int, pitch: int) -> bool:
    """Return whether every floor spans its cell, if cells are this wide."""
    if pitch <= 2:
        return True  # a floor is one character
    for line in lines:
        insides = (line[at + 1 : at + pitch] for at in range(left, len(line), pitch))
        if any(set(inside) == {"_", " "} for inside in insides):
            return False
    return True
