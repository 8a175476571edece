"""From the bytes of a file to pixels, sorted by shade and hue into walls, floor and marks.

A *mask* is an image with 255 where it is set, and else 0.
"""

import io
import math
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from colorsys import rgb_to_hsv
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, takewhile
from typing import NamedTuple, cast

from PIL import Image, ImageChops, ImageOps, PngImagePlugin

from ...errors import MazeError

Box = tuple[int, int, int, int]  # left, top, right, bottom, as Pillow has it
Colour = tuple[int, ...]  # red, green, blue

MAX_PIXELS = 80_000_000
FORMATS = ["PNG", "GIF", "BMP", "JPEG", "WEBP", "TIFF", "PPM"]
NEAR_WHITE = 224
BLUR = 2  # pixels at an edge that may be neither one side's colour nor the other's
HUES = {20: "red", 45: "orange", 70: "yellow", 165: "green", 195: "cyan", 260: "blue"}
HUES |= {335: "purple", 361: "red"}  # each by the angle at which it ends
MIN_CHROMA = 56  # with channels closer than this, a colour is a shade of grey
MIN_CONTRAST = 48  # shades closer than this are one
OWN_PALETTE = 20_000_000  # pixels; finding a palette for more would take too much memory
ENOUGH_ROWS = 256
NEAR_WALL, NEAR_FLOOR = 0.25, 0.8  # of the way between their shades: what lies between is neither
GROUND_SHARE = 0.02  # a hue on fewer of the pixels than this is not the walls or the floor
GROUND_SPREAD = 0.7  # nor is one that reaches over less of the width or the height

# Pillow refuses a whole picture for one long note in it, such as an editor's history.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY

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


def decode_picture(data: bytes) -> tuple[Image.Image, bool]:
    """Return the first frame, upright and opaque, and whether the file has further frames."""
    too_large = MazeError(f"the picture is past the limit of {MAX_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            has_more_frames = getattr(image, "is_animated", False)
            image.load()
            with suppress(Exception):  # with bad EXIF, the pixels are still whole
                ImageOps.exif_transpose(image, in_place=True)
            return flatten(image), has_more_frames
    except Image.DecompressionBombError:
        raise too_large from None
    except (MazeError, MemoryError):
        raise
    except Exception as error:  # each of Pillow's decoders has its own ways to fail
        raise MazeError("this is not a picture that can be read: it may be damaged") from error


def flatten(image: Image.Image) -> Image.Image:
    """Return `image` with no transparency and 8 bits a channel, in mode L, P or RGB."""
    if image.mode.startswith(("I", "F")):  # numbers of any range, such as 0 to 1
        image = image.convert("F")
        low, high = cast(tuple[float, float], image.getextrema())
        scale = 255 / (high - low or 1)
        return image.point(lambda value: (value - low) * scale).convert("L")
    if image.has_transparency_data:
        image = image if image.mode == "RGBA" else image.convert("RGBA")
        opacity = image.getchannel("A")
        if opacity.getextrema() == (255, 255):
            return image.convert("RGB")
        shades = image.convert("L").histogram(opacity)
        is_white_ink = not any(shades[:NEAR_WHITE])  # it would vanish on white
        backdrop = Image.new("RGB", image.size, "black" if is_white_ink else "white")
        backdrop.paste(image, mask=opacity)
        return backdrop
    if image.mode in ("L", "P", "RGB"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")


def hue_of(colour: Colour) -> str | None:
    if max(colour) - min(colour) < MIN_CHROMA:
        return None
    angle = 360 * rgb_to_hsv(*colour)[0]
    return next(name for end, name in HUES.items() if angle < end)


def where(image: Image.Image, test: Callable[[int], bool]) -> Image.Image:
    """Return the mask of the pixels whose value passes `test`."""
    return image.point([255 if test(value) else 0 for value in range(256)])


def solid(cover: Image.Image) -> Image.Image:
    """Return the mask of the squares that are more than half covered."""
    return where(cover, lambda ink: ink > 127)


def sides(image: Image.Image, depth: int = 1) -> list[Box]:
    """Return the boxes that reach `depth` in from the top, the left, the right and the bottom."""
    width, height = image.size
    top, left = (0, 0, width, depth), (0, 0, depth, height)
    return [top, left, (width - depth, 0, width, height), (0, height - depth, width, height)]


def rim(image: Image.Image) -> bytes:
    """Return the outermost pixels, clockwise from the top left."""
    width, height = image.size
    top = image.crop((0, 0, width, 1)).tobytes()
    right = image.crop((width - 1, 1, width, height)).tobytes()
    bottom = image.crop((0, height - 1, width - 1, height)).tobytes()
    left = image.crop((0, 1, 1, max(1, height - 1))).tobytes()
    return top + right + bottom[::-1] + left[::-1]


def count(mask: Image.Image) -> int:
    return mask.width * mask.height - mask.histogram()[0]


def share(mask: Image.Image) -> float:
    return count(mask) / (mask.width * mask.height)


def flip(image: Image.Image) -> Image.Image:
    """Swap rows and cols, so that code for one serves the other."""
    return image.transpose(Image.Transpose.TRANSPOSE)


def shortened(mask: Image.Image) -> Image.Image:
    """Return a tall mask with its rows averaged in groups: its columns hold as much as before."""
    return mask.reduce((1, max(1, mask.height // ENOUGH_ROWS)))


def profile(mask: Image.Image) -> bytes:
    """Return how much of each column is set, from 0 to 255."""
    return shortened(mask).resize((mask.width, 1), Image.Resampling.BOX).tobytes()


@dataclass
class Pixels:
    """A picture twice over: in shades of grey, and in the colours of a short palette."""

    grey: Image.Image
    indices: Image.Image  # into the palette, which is short, so colours can be judged one by one
    palette: list[Colour]

    @classmethod
    def of(cls, image: Image.Image) -> "Pixels":
        if image.mode == "L":
            return cls(image, image, [(shade,) * 3 for shade in range(256)])
        if image.mode == "RGB" and image.width * image.height <= OWN_PALETTE:
            indexed = image.quantize(method=Image.Quantize.FASTOCTREE)
        else:
            indexed = image.convert("P", dither=Image.Dither.NONE)
        channels = (indexed.getpalette() or []) + [0] * 768
        palette = [tuple(channels[at : at + 3]) for at in range(0, 768, 3)]
        return cls(image.convert("L"), indexed.point(list(range(256)), "L"), palette)

    def crop(self, box: Box) -> "Pixels":
        if box == (0, 0, *self.grey.size):
            return self
        return Pixels(self.grey.crop(box), self.indices.crop(box), self.palette)

    def is_light_at(self, x: int, y: int) -> bool:
        return cast(int, self.grey.getpixel((x, y))) >= LIGHT

    def where(self, test: Callable[[Colour], bool]) -> Image.Image:
        return where(self.indices, lambda index: test(self.palette[index]))

    def in_hues(self, *hues: str) -> Image.Image:
        return self.where(lambda colour: hue_of(colour) in hues)

    @cached_property
    def hues(self) -> dict[str, Colour]:
        """The hues that occur, the commonest first, each with its commonest colour."""
        counts = Counter[str]()
        colours: dict[str, Colour] = {}
        for pixels, colour in sorted(zip(self.indices.histogram(), self.palette, strict=True)):
            if pixels and (hue := hue_of(colour)):
                counts[hue] += pixels
                colours[hue] = colour
        return {hue: colours[hue] for hue, _ in counts.most_common()}

    def marks(self, hues: list[str], wall_shade: float) -> Image.Image:
        """Return the mask of `hues`, without the walls that a mark's colour has only bled into."""

        def is_mark(colour: Colour) -> bool:
            hue, wall = hue_of(colour), [wall_shade] * 3
            return hue in hues and math.dist(colour, self.hues[hue]) < math.dist(colour, wall)

        return self.where(is_mark)

    def may_be_ground(self, hue: str) -> bool:
        mask = self.in_hues(hue)
        left, top, right, bottom = mask.getbbox() or (0, 0, 0, 0)
        spread = min((right - left) / mask.width, (bottom - top) / mask.height)
        return spread >= GROUND_SPREAD and share(mask) >= GROUND_SHARE


class Ink(NamedTuple):
    """One way to tell the walls from the floor."""

    shades: Image.Image  # the walls are dark in this, and marks are white
    wall: float  # the mean shade of the walls
    floor: float
    is_light: bool  # whether the picture has them the other way round
    mark_hues: list[str]

    def mask(self, reach: float = 0.5) -> Image.Image:
        """Return what is darker than the shade that lies `reach` of the way to the floor's."""
        limit = self.wall + reach * (self.floor - self.wall)
        return where(self.shades, lambda shade: shade < limit)

    def share_between(self) -> float:
        """Return the share of the pixels that are neither as the walls nor as the floor."""
        return share(self.mask(NEAR_FLOOR)) - share(self.mask(NEAR_WALL))


def inks(pixels: Pixels) -> Iterator[Ink]:
    """Yield the ways to tell the walls: colour may be marks, the walls, the floor or both."""
    hues = list(pixels.hues)
    for grounds in range(min(len(hues), 2) + 1):
        if grounds and not pixels.may_be_ground(hues[grounds - 1]):
            return
        mark_hues = hues[grounds:]
        plain = ImageChops.invert(pixels.in_hues(*mark_hues)) if mark_hues else None
        dark, light = two_shades(pixels.grey.histogram(plain))
        for is_light in False, True:
            shades = ImageChops.invert(pixels.grey) if is_light else pixels.grey
            if mark_hues:
                marks = pixels.marks(mark_hues, light if is_light else dark)
                shades = ImageChops.lighter(shades, marks)
            wall, floor = (255 - light, 255 - dark) if is_light else (dark, light)
            yield Ink(shades, wall, floor, is_light, mark_hues)
        if grounds == 1 and share(where(pixels.grey, lambda shade: shade < MIN_CONTRAST)) > 0.5:
            # Blue walls on black differ in hue, but hardly in shade.
            yield Ink(ImageChops.invert(pixels.in_hues(hues[0])), 0, 255, True, mark_hues)


def two_shades(histogram: list[int]) -> tuple[float, float]:
    """Return the means of the dark and the light pixels, split by Otsu's method."""
    pixels = sum(histogram)
    total = sum(shade * n for shade, n in enumerate(histogram))
    darker = darker_total = 0
    best, dark, light = 0.0, 0.0, 255.0
    for shade, n in enumerate(histogram):
        darker += n
        darker_total += shade * n
        if 0 < darker < pixels:
            low = darker_total / darker
            high = (total - darker_total) / (pixels - darker)
            variance = darker * (pixels - darker) * (high - low) ** 2
            if variance > best:
                best, dark, light = variance, low, high
    return dark, light


class Region(NamedTuple):
    """A part of a picture that may be the maze, and how it was found."""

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
    paper = pixels.palette[commonest]
    paper_shade = shades[indices.index(commonest)]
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
