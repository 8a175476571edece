"""Writing in pixels. Pillow's font has little but ASCII; other letters come from the system's."""

import unicodedata
from functools import cache
from itertools import groupby
from typing import cast

from PIL.ImageDraw import ImageDraw
from PIL.ImageFont import FreeTypeFont, load_default, truetype

OWN_FONT = ""
SYSTEM_FONTS = ["DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf"]  # Linux
SYSTEM_FONTS += ["Arial Unicode.ttf", "arial.ttf", "msyh.ttc", "malgun.ttf"]  # macOS and Windows
NO_LETTER = "\uffff"  # for which a font draws its sign for a missing letter
TRIAL_SIZE = 20


@cache
def font(size: float, name: str = OWN_FONT) -> FreeTypeFont:
    size = max(1, round(size))
    return truetype(name, size) if name else cast(FreeTypeFont, load_default(size))


def write_line(draw: ImageDraw, at: tuple[float, float], text: str, size: int, room: int) -> None:
    """Write on the baseline that starts `at`, smaller than `size` if `room` is too short."""
    (x, y), runs = at, runs_of(text.replace("×", "x"))
    length = sum(font(size, name).getlength(run) for name, run in runs)
    size = int(size * room / max(room, length))
    for name, run in runs:
        draw.text((x, y), run, "black", font(size, name), "ls")
        x += font(size, name).getlength(run)


def runs_of(text: str) -> list[tuple[str, str]]:
    """Return the stretches of a text, each after the name of a font that has its letters."""
    if text.isascii():
        return [(OWN_FONT, text)]
    text = unicodedata.normalize("NFC", text)
    fonts = {name: letters_in(name, text) for name in [OWN_FONT, *SYSTEM_FONTS]}
    fullest_first = sorted(fonts, key=lambda name: -len(fonts[name]))

    def font_for(letter: str) -> str | None:
        return next((name for name in fullest_first if letter in fonts[name]), None)

    runs = [(name, "".join(letters)) for name, letters in groupby(text, font_for)]
    return [(OWN_FONT, plainly(run)) if name is None else (name, run) for name, run in runs]


def letters_in(name: str, text: str) -> set[str]:
    """Return the letters of `text` that a font has: none, if it is not installed."""
    try:
        shape_of = font(TRIAL_SIZE, name).getmask
    except OSError:
        return set()
    return {letter for letter in text if bytes(shape_of(letter)) != bytes(shape_of(NO_LETTER))}


def plainly(letters: str) -> str:
    """Return letters that no font has without their accents, or else an ellipsis in their place."""
    bare = unicodedata.normalize("NFKD", letters.replace("ß", "ss"))
    return bare.encode("ascii", "ignore").decode() or "…"
