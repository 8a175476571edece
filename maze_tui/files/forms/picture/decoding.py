"""From the bytes of a file to plain pixels."""

import io
import warnings
from typing import cast

from PIL import Image, ImageOps

from ....errors import MazeError

MAX_PIXELS = 80_000_000
FORMATS = ["PNG", "GIF", "BMP", "JPEG", "WEBP", "TIFF", "PPM"]
NEAR_WHITE = 224


def decode(data: bytes) -> tuple[Image.Image, bool]:
    """Return the first frame, upright and opaque, and whether the file has further frames."""
    too_large = MazeError(f"the picture is past the limit of {MAX_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            has_more_frames = getattr(image, "is_animated", False)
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
