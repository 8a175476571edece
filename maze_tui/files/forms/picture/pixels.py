"""Sorting pixels by shade and hue. A mask is an image with 255 where it is set, and else 0."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from colorsys import rgb_to_hsv
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from PIL import Image, ImageChops

Box = tuple[int, int, int, int]  # left, top, right, bottom, as Pillow has it
Colour = tuple[int, ...]  # red, green, blue

HUES = {20: "red", 45: "orange", 70: "yellow", 165: "green", 195: "cyan", 260: "blue"}
HUES |= {335: "purple", 361: "red"}  # each by the angle at which it ends
MIN_CHROMA = 56  # with channels closer than this, a colour is a shade of grey
MIN_CONTRAST = 48  # shades closer than this are one
OWN_PALETTE = 20_000_000  # pixels; finding a palette for more would take too much memory
ENOUGH_ROWS = 256
NEAR_WALL, NEAR_FLOOR = 0.25, 0.8  # of the way between their shades: what lies between is neither
GROUND_SHARE = 0.02  # a hue on fewer of the pixels than this is not the walls or the floor
GROUND_SPREAD = 0.7  # nor is one that reaches over less of the width or the height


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

    def where(self, test: Callable[[Colour], bool]) -> Image.Image:
        return where(self.indices, lambda index: test(self.palette[index]))

    def in_hues(self, *hues: str) -> Image.Image:
        return self.where(lambda colour: hue_of(colour) in hues)

    @cached_property
    def hues(self) -> dict[str, Colour]:
        """The hues that occur, the commonest first, each with its commonest colour."""
        counts = Counter[str]()
        colours: dict[str, Colour] = {}
        histogram = zip(self.indices.histogram(), self.palette, strict=True)
        for pixels, colour in sorted(histogram, reverse=True):
            if pixels and (hue := hue_of(colour)):
                counts[hue] += pixels
                colours.setdefault(hue, colour)
        return {hue: colours[hue] for hue, _ in counts.most_common()}

    def marks(self, hues: list[str], wall_shade: float) -> Image.Image:
        """Return the mask of `hues`, without the walls that a mark's colour has only bled into."""

        def is_mark(colour: Colour) -> bool:
            hue = hue_of(colour)
            if hue not in hues:
                return False
            return math.dist(colour, self.hues[hue]) < math.dist(colour, [wall_shade] * 3)

        return self.where(is_mark)

    def may_be_ground(self, hue: str) -> bool:
        mask = self.in_hues(hue)
        left, top, right, bottom = mask.getbbox() or (0, 0, 0, 0)
        spread = min((right - left) / mask.width, (bottom - top) / mask.height)
        if spread < GROUND_SPREAD or share(mask) < GROUND_SHARE:
            return False
        # A blue line between black walls is no wall: more of what is as dark is not coloured.
        histogram = self.grey.histogram(mask)
        shade = histogram.index(max(histogram))
        middle = sum(two_shades(self.grey.histogram())) / 2
        limit = round((shade + middle) / 2)
        plain = self.grey.histogram(self.where(lambda colour: not hue_of(colour)))
        return sum(histogram) > sum(plain[:limit] if shade < middle else plain[limit:])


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


def inks(pixels: Pixels) -> Iterator[Ink]:
    """Yield the ways to tell the walls: colour may be marks, the walls, the floor or both."""
    hues = list(pixels.hues)
    for grounds in range(min(len(hues), 2) + 1):
        if grounds and not pixels.may_be_ground(hues[grounds - 1]):
            return
        mark_hues = hues[grounds:]
        plain = ImageChops.invert(pixels.in_hues(*mark_hues)) if mark_hues else None
        dark, light = two_shades(pixels.grey.histogram(plain))
        if mark_hues and not grounds and light - dark < MIN_CONTRAST:  # colour hides the floor
            dark, light = 0, 255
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
    pixels, total = sum(histogram), sum(shade * n for shade, n in enumerate(histogram))
    darker = darker_total = 0
    best, dark, light = 0.0, 0.0, 255.0
    for shade, n in enumerate(histogram):
        darker += n
        darker_total += shade * n
        if 0 < darker < pixels:
            low, high = darker_total / darker, (total - darker_total) / (pixels - darker)
            variance = darker * (pixels - darker) * (high - low) ** 2
            if variance > best:
                best, dark, light = variance, low, high
    return dark, light
