"""The bridge to prompt_toolkit: it shows a screen's rich segments and passes on keys and time."""

import asyncio
import time
from contextlib import suppress
from functools import cache
from typing import Any, Protocol

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, UIContent, UIControl, Window
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import ANSI_COLOR_NAMES
from rich.color import Color, ColorSystem
from rich.style import Style

from ...render.lines import Line
from ...render.pen import Pen
from ..terminal import Terminal

FRAME_SECONDS = 1 / 30
ESCAPE_SECONDS = 0.03  # Esc with nothing after it for this long is the key, and not Alt
ALT_KEYS = {"b": "left", "f": "right"}  # what macOS sends for Alt and an arrow


class Drawable(Protocol):
    terminal: Terminal
    is_open: bool

    def frame(self, width: int, height: int) -> list[Line]: ...
    def press(self, pressed: str) -> None: ...
    def paste(self, text: str) -> None: ...
    def tick(self, seconds: float) -> bool: ...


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


class SegmentControl(UIControl):
    def __init__(self, screen: Drawable) -> None:
        self.screen, self.colours = screen, Pen.of(screen.terminal.console).colours

    def create_content(self, width: int, height: int) -> UIContent:
        encodable = self.screen.terminal.encodable
        lines: list[StyleAndTextTuples] = [
            [(toolkit_style(style, self.colours), encodable(text)) for text, style, _ in line]
            for line in self.screen.frame(width, height)
        ]
        return UIContent(lines.__getitem__, len(lines), show_cursor=False)


def key_of(event: KeyPressEvent) -> str:
    """Return the key that a screen gets for what the terminal sent."""
    key = event.key_sequence[-1].key
    name = key.value if isinstance(key, Keys) else key
    if key == Keys.SIGINT:
        return "c-c"
    if len(event.key_sequence) > 1:  # Alt is sent as an Esc before the key
        return ALT_KEYS.get(name, name)
    return name


def run_full_screen(screen: Drawable) -> None:
    """Show `screen` until it closes. Whatever ends it, the terminal is restored first."""
    bindings = KeyBindings()
    layout = Layout(Window(SegmentControl(screen), always_hide_cursor=True))
    app: Application[None] = Application(
        layout, key_bindings=bindings, full_screen=True, color_depth=ColorDepth.DEPTH_8_BIT
    )
    app.ttimeoutlen = app.timeoutlen = ESCAPE_SECONDS

    def leave(error: BaseException | None = None) -> None:
        if app.is_done or not app.is_running:
            return
        if error:
            app.exit(exception=error)
        else:
            app.exit()

    @bindings.add(Keys.Any)
    @bindings.add(Keys.SIGINT)
    @bindings.add(Keys.Escape, Keys.Any)
    def on_key(event: KeyPressEvent) -> None:
        key = key_of(event)
        if key == Keys.ControlZ:
            app.suspend_to_background()
        elif key == Keys.BracketedPaste:
            screen.paste(event.data)
        else:
            screen.press(key)
        if not screen.is_open:
            leave()

    def on_error(loop: object, context: dict[str, Any]) -> None:
        leave(context.get("exception"))

    async def keep_time() -> None:
        then = time.monotonic()
        while True:
            await asyncio.sleep(FRAME_SECONDS)
            then, before = time.monotonic(), then
            if screen.tick(then - before):
                app.invalidate()

    def start() -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(on_error)
        app.create_background_task(keep_time())

    try:
        app.run(pre_run=start, set_exception_handler=False)
    except BaseException:
        # prompt_toolkit stays on the full screen if a signal comes while it draws the first frame.
        with suppress(OSError):  # the terminal may be gone
            app.renderer.reset()
        raise
