"""The bridge to prompt_toolkit: it shows a screen's rich segments and passes on keys and time."""

import asyncio
import signal
import time
from functools import cache
from typing import Any, Protocol

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, UIContent, UIControl, Window
from rich.segment import Segment
from rich.style import Style

from ...render.grid import has_colour
from ..terminal import Terminal

Line = list[Segment]
FRAME_SECONDS = 1 / 30
FATAL_SIGNALS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
]


class Drawable(Protocol):
    terminal: Terminal
    is_open: bool

    def frame(self, width: int, height: int) -> list[Line]: ...
    def press(self, pressed: str) -> None: ...
    def tick(self, seconds: float) -> bool: ...


@cache
def toolkit_style(style: Style | None) -> str:
    if style is None:
        return ""
    colours = ("fg", style.color), ("bg", style.bgcolor)
    words = [f"{side}:{colour.get_truecolor().hex}" for side, colour in colours if colour]
    return " ".join(words + ["bold"] * bool(style.bold))


class SegmentControl(UIControl):
    def __init__(self, screen: Drawable) -> None:
        self.screen = screen

    def create_content(self, width: int, height: int) -> UIContent:
        terminal = self.screen.terminal
        colour, ascii_only = has_colour(terminal.console), terminal.console.options.ascii_only
        lines: list[StyleAndTextTuples] = [
            [
                (
                    toolkit_style(style) if colour else "",
                    terminal.encodable(text) if ascii_only else text,
                )
                for text, style, _ in line
            ]
            for line in self.screen.frame(width, height)
        ]
        return UIContent(lines.__getitem__, len(lines), show_cursor=False)


def run_full_screen(screen: Drawable) -> None:
    """Show `screen` until it closes. Whatever ends it, the terminal is restored first."""
    bindings = KeyBindings()
    layout = Layout(Window(SegmentControl(screen), always_hide_cursor=True))
    app: Application[None] = Application(layout, key_bindings=bindings, full_screen=True)
    app.ttimeoutlen = 0.05  # or Esc lags

    def leave(error: BaseException | None = None) -> None:
        if not app.is_done and app.is_running:
            app.exit(exception=error) if error else app.exit()

    @bindings.add(Keys.Any, eager=True)
    @bindings.add(Keys.SIGINT)
    def on_key(event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        if key == Keys.ControlZ:
            app.suspend_to_background()
        else:
            screen.press(
                "c-c" if key == Keys.SIGINT else key.value if isinstance(key, Keys) else key
            )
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
        for number in FATAL_SIGNALS:
            signal.signal(
                number, lambda n, _: loop.call_soon_threadsafe(leave, SystemExit(128 + n))
            )

    handlers = {number: signal.getsignal(number) for number in FATAL_SIGNALS}
    try:
        app.run(pre_run=start, set_exception_handler=False)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
