"""Mazes in pictures. These modules need Pillow, which is the optional extra `image`."""

import sys

from ...errors import MazeError

try:
    import PIL as PIL
except ImportError:
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    command = f"{python} -m pip install pillow"
    raise MazeError(f"pictures and pages need Pillow. To install it, run: {command}") from None
