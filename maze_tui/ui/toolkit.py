"""What the line editor and the full screens both need of prompt_toolkit."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.key_binding.bindings import mouse
from prompt_toolkit.mouse_events import MouseButton, MouseEventType
from prompt_toolkit.styles import ANSI_COLOR_NAMES
from rich.color import Color, ColorSystem
from rich.style import Style

from ..render.grid import Pen
from ..render.tables import Line
from ..signals import uninterrupted
from .keyboard import QUIET
from .terminal import Terminal

GLANCE = 0.1  # seconds between two looks for a signal
ESCAPE_SECONDS = 0.03  # Esc with nothing after it for this long is the key, and not Alt

# prompt_toolkit lacks most codes of the old X10 protocol, such as a Ctrl-click, and would raise
# KeyError: at a prompt too, if one comes late.
NO_CLICK = MouseButton.NONE, MouseEventType.MOUSE_UP, mouse.UNKNOWN_MODIFIER
mouse.typical_mouse_events = defaultdict(lambda: NO_CLICK, mouse.typical_mouse_events)


@contextmanager
def ended_by_signals(app: Application[Any]) -> Iterator[None]:
    """Have a signal end `app` first. Cut short, prompt_toolkit would leave its modes on."""

    async def watch() -> None:
        while not held:
            await asyncio.sleep(GLANCE)
        if not app.is_done:
            app.exit(exception=EOFError)

    def start() -> None:
        app.create_background_task(watch())

    with uninterrupted() as held:
        app.pre_run_callables.append(start)
        yield


def toolkit_lines(lines: list[Line], terminal: Terminal) -> list[StyleAndTextTuples]:
    """Return rich's lines as prompt_toolkit shows them."""
    colours, encodable = Pen.of(terminal.console).colours, terminal.encodable
    return [
        [(toolkit_style(style, colours), encodable(text)) for text, style, _ in line]
        for line in lines
    ]


def toolkit_colour(colour: Color, colours: int) -> str:
    if colours == 256:
        return colour.get_truecolor().hex
    number = colour.downgrade(ColorSystem.STANDARD).number or 0
    return ANSI_COLOR_NAMES[1 + number]  # the default colour comes first


@cache
def toolkit_style(style: Style | None, colours: int) -> str:
    if style is None or colours == 0:
        return ""
    words = ["bold"] if style.bold else []
    if style.color:
        words.append(f"fg:{toolkit_colour(style.color, colours)}")
    if style.bgcolor:
        words.append(f"bg:{toolkit_colour(style.bgcolor, colours)}")
    return " ".join(words)


def burst(source: Input, keys: list[KeyPress]) -> list[KeyPress]:
    """Return `keys`, which came along with Enter, and all that follow them without a pause.

    A terminal that does not bracket a paste sends it as keys, faster than anyone types.
    """
    more = keys
    with source.raw_mode():
        while more:
            time.sleep(QUIET)
            more = []
            while some := source.read_keys():
                more += some
            keys = keys + more
    return keys


def with_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
