"""Where in a picture the maze may lie: inside its margin or a frame, apart from its captions."""

import re
from collections.abc import Iterator
from itertools import chain, takewhile
from typing import NamedTuple

from PIL import Image, ImageChops

from .pixels import BLUR, Box, Colour, Pixels, count, flip, profile, rim, where

MAX_DEPTH = 4  # a page, a frame on it, the paper in the frame, the maze
OTHER_SHADE = 40  # a pixel this far from the paper's shade is drawn on
OTHER_COLOUR = 100  # and so is one with a channel this far from the paper's
LIGHT = 128
TITLE = 12  # pixels: the least height of a title
PLAIN = 0.8  # of a title is of one shade
FAINT = 8  # shades: a window's bar may differ so little from what is under it
ACROSS = 200  # of 255: the edge under a title may be broken by a gap in the maze's wall
SOLID = 0.95  # of a frame is drawn
MUCH_LEFT_OUT = 0.5  # as a share of what is kept: more than any title or arrows


class Region(NamedTuple):
    box: Box
    is_framed: bool = False
    leaves_much_out: bool = False
    is_titled: bool = False
    is_widened: bool = False


def regions_in(pixels: Pixels) -> Iterator[Region]:
    """Yield the boxes that may hold the maze and nothing else, the likeliest first."""
    tried = set()
    for region in chain(nested(pixels), below_title(pixels)):
        if region.box not in tried:
            tried.add(region.box)
            yield region


def nested(pixels: Pixels) -> Iterator[Region]:
    """Yield the picture, what is drawn on it, and so on within each frame."""
    outer: Box = (0, 0, *pixels.grey.size)
    for depth in range(MAX_DEPTH):
        drawn, is_on_light = drawn_on_paper(pixels.crop(outer))
        whole = (0, 0, *drawn.size)
        content = drawn.getbbox() or whole
        # A dark margin may be the outer wall, and one that is not all round may be floor.
        is_margin = is_on_light and all(a != b for a, b in zip(content, whole, strict=True))
        if not depth:
            yield from map(Region, (content, whole) if is_margin else (whole, content))

        left, top, right, bottom = body = main_body(drawn)
        kept = drawn.crop(body)
        if not depth or kept.width * kept.height < SOLID * drawn.width * drawn.height:
            left_out = count(drawn) - count(kept)
            yield Region(moved(body, outer), depth > 0, left_out > MUCH_LEFT_OUT * count(kept))
        if min(kept.size) <= 4 * BLUR or rim(kept).count(255) < SOLID * len(rim(kept)):
            return
        outer = moved((left + BLUR, top + BLUR, right - BLUR, bottom - BLUR), outer)


def below_title(pixels: Pixels) -> Iterator[Region]:
    """Yield the regions under the first edge that runs right across, as a window's bar has."""
    width, height = pixels.grey.size
    top = pixels.grey.crop((0, 0, width, height // 3 + 1))
    changes = where(ImageChops.difference(top, ImageChops.offset(top, 0, 1)), lambda by: by > FAINT)
    y = next((y for y, at in enumerate(profile(flip(changes))) if y >= TITLE and at > ACROSS), 0)
    shades = top.crop((0, 0, width, y)).histogram()
    if width > 4 * BLUR and max(sum(shades[s : s + FAINT]) for s in range(256)) > PLAIN * width * y:
        outer = BLUR, y, width - BLUR, height - BLUR  # a window has a border too
        for region in takewhile(lambda region: not region.is_framed, nested(pixels.crop(outer))):
            yield region._replace(box=moved(region.box, outer), is_titled=True)


def moved(box: Box, outer: Box) -> Box:
    """Return where in the picture a `box` within `outer` lies."""
    x, y = outer[:2]
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def drawn_on_paper(pixels: Pixels) -> tuple[Image.Image, bool]:
    """Return the mask of what differs from the colour of the rim, and whether that is light."""
    indices, shades = rim(pixels.indices), rim(pixels.grey)
    commonest = max(set(indices), key=indices.count)
    paper, paper_shade = pixels.palette[commonest], shades[indices.index(commonest)]
    drawn = where(pixels.grey, lambda shade: abs(shade - paper_shade) >= OTHER_SHADE)

    def is_other(colour: Colour) -> bool:
        return any(abs(a - b) >= OTHER_COLOUR for a, b in zip(colour, paper, strict=True))

    if pixels.hues:
        drawn = ImageChops.lighter(drawn, pixels.where(is_other))
    return drawn, paper_shade >= LIGHT


def main_body(drawn: Image.Image) -> Box:
    """Return the box of the largest thing drawn, without the arrows or ticks that stick out."""
    left, top, right, bottom = 0, 0, *drawn.size
    flipped = flip(drawn)
    for span in longest_stretch, between_long_lines:
        top, bottom = span(profile(flipped.crop((0, left, drawn.height, right))), top, bottom)
        left, right = span(profile(drawn.crop((0, top, drawn.width, bottom))), left, right)
    return left, top, right, bottom


def longest_stretch(lines: bytes, start: int, stop: int) -> tuple[int, int]:
    """Return the longest stretch of lines that no blank gap breaks. A grid line is no gap."""
    stretches = re.compile(rb"[^\0]+(?:\0{1,%d}[^\0]+)*" % BLUR).finditer(lines, start, stop)
    spans = (stretch.span() for stretch in stretches)
    return max(spans, key=lambda span: span[1] - span[0], default=(start, stop))


def between_long_lines(lines: bytes, start: int, stop: int) -> tuple[int, int]:
    """Return the stretch from the first to the last line with half as much ink as the fullest."""
    fullest = max(lines[start:stop])
    is_long = lines.translate(bytes(2 * ink >= fullest for ink in range(256)))
    return is_long.index(1, start, stop), is_long.rindex(1, start, stop) + 1
