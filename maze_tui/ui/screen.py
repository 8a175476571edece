"""What every full screen shares: a title, a body, status lines, and one table of keys.

A screen is drawn as rich segments. Only this module knows how prompt_toolkit shows them, and how
it passes on keys, the mouse and time.
"""

import asyncio
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from prompt_toolkit.application import Application
from prompt_toolkit.filters import to_filter
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, UIContent, UIControl, Window
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth
from rich.segment import Segment
from rich.text import Text

from ..render.tables import Line, cut_to, fitted, line_of, padded, width_of, wrapped_text
from ..render.theme import GOOD, KEY, MUTED, WARNING
from .keyboard import is_a_paste
from .terminal import Terminal
from .toolkit import ESCAPE_SECONDS, burst, ended_by_signals, toolkit_lines, with_line_ends

ENTER = "c-m", "c-j"  # it has two codes
KEY_NAMES = {" ": "space", "left": "←", "right": "→", "c-i": "tab"}
COLUMN = 96  # the least width of a screen's content, which in a wider window is centred
FRAME_LINES = 2  # the title and the footer
LEAST_BODY = 2  # lines; the status gets at most half of the others
FRAME_SECONDS = 1 / 30
BUTTONS = MouseButton.LEFT, MouseButton.RIGHT
ALT_KEYS = {"b": "left", "f": "right"}  # what macOS sends for Alt and an arrow


class Key(NamedTuple):
    """Keys that belong together, each with its action."""

    actions: Mapping[str, Callable[[], object]]
    hint: str  # for the bottom line; empty to leave it to the help
    help: str  # empty for a key that does not apply, and only says so
    label: str = ""

    @property
    def name(self) -> str:
        return self.label or "/".join(KEY_NAMES.get(key, key) for key in self.actions)


def first_and_last(first: Callable[[], object], last: Callable[[], object], help: str) -> Key:
    """Return Home and End, with second keys: some terminals keep those two for themselves."""
    actions = {"[": first, "]": last, "home": first, "end": last}
    return Key(actions, "first/last", f"{help} (also Home and End)", "[/]")


class Screen:
    """A full screen. A subclass supplies `own_keys` and `body`, and may add a `status`."""

    takes_mouse = False  # only where a click acts: it stops the terminal from selecting text
    is_right_click = False  # the last one
    typed: str | None = None  # what has been typed so far, while the screen takes a line of text

    def __init__(self, terminal: Terminal, name: str) -> None:
        self.terminal = terminal
        self.console = terminal.console
        self.name = name
        self.is_open = True
        self.shows_help = False
        self.message = ""  # shown in place of the key hints, until the next key
        self.is_good_news = False  # that message, which otherwise says what cannot be done
        self.margin = 0  # the characters to the left of the body

    def own_keys(self) -> list[Key]:
        """Return this screen's keys. A narrow footer drops their hints from the last on."""
        raise NotImplementedError

    def title(self) -> Text:
        return Text.assemble((self.name, "bold"))

    def body(self, width: int, height: int) -> list[Line]:
        """Return the lines between the title and the status, to fit this room."""
        raise NotImplementedError

    def introduction(self) -> str:
        """Return what the help says before the keys."""
        return ""

    def status(self, width: int) -> list[Text]:
        """Return the lines below the body. A low terminal drops them from the first on."""
        return []

    def tick(self, seconds: float) -> bool:
        """Let time pass; return whether the screen has changed."""
        return False

    @property
    def keys(self) -> list[Key]:
        leave = dict.fromkeys(["q", "escape", "c-c", "c-d"], self.close)
        return [
            *self.own_keys(),
            Key({"?": self.open_help}, "help", "show this help"),
            Key(leave, "back", "back to the menu (also Esc and Ctrl-C)", "q"),
        ]

    def run(self) -> None:
        self.is_open = True
        run_full_screen(self)

    def close(self) -> None:
        self.is_open = False

    def open_help(self) -> None:
        self.shows_help = True

    def press(self, pressed: str) -> None:
        self.message, self.is_good_news = "", False
        if self.shows_help and pressed != "c-c":
            self.shows_help = False
            return
        for key in self.keys:
            if pressed in key.actions:
                key.actions[pressed]()
                return

    def paste(self, text: str) -> None:
        """Take pasted text, which never acts as keys."""

    def point(self, line: int, char: int, is_drag: bool) -> None:
        """Take a click at a place in the body, or a move there with the button held."""

    def frame(self, width: int, height: int) -> list[Line]:
        """Return the whole screen."""
        column = min(width, COLUMN)
        count = 0 if self.shows_help else len(self.status(column))
        count = min(count, max(0, height - FRAME_LINES - LEAST_BODY) // 2)
        room = max(1, height - FRAME_LINES - count)
        body = self.help(column, room) if self.shows_help else self.body(width, room)
        column = min(width, max(column, width_of(body)))
        status = self.status(column)[-count:] if count else []  # again: the body settles the zoom
        lines = [self.line(self.title()), *body[:room], *map(self.line, status)]
        lines = [*padded(lines, height - 1), self.line(self.footer(column))]
        self.margin = (width - column) // 2
        margin = Segment(" " * self.margin)
        if self.takes_mouse:  # a click beyond a line's end would count as one on its last character
            return [[margin, *line] for line in fitted(lines[:height], width - self.margin)]
        cut = (Segment.adjust_line_length(line, column, pad=False) for line in lines[:height])
        return [[margin, *line] for line in cut]

    def line(self, text: Text) -> Line:
        return line_of(text, self.console)

    def help(self, width: int, height: int) -> list[Line]:
        """Return a line for each key, and above them the introduction, if there is room."""
        keys = [key for key in self.keys if key.help]
        name_width = max(len(key.name) for key in keys)
        lines = [Text.assemble((f"  {key.name:>{name_width}}  ", KEY), key.help) for key in keys]
        above = [Text()]
        if introduction := self.introduction():
            above = [*wrapped_text(Text(introduction), self.console, width), Text()]
        lines = cut_to(max(0, height - len(lines)), above) + lines
        return [self.line(line) for line in lines]

    def footer(self, width: int) -> Text:
        if self.shows_help:
            return Text("Press any key to go on", MUTED)
        if self.message:
            return Text(self.message, f"bold {GOOD if self.is_good_news else WARNING}")
        hints = [Text.assemble((k.name, KEY), (f" {k.hint}", MUTED)) for k in self.keys if k.hint]
        *own, help, back = hints  # the last two always stay
        while own and len(Text("  ").join([*own, help, back])) > width:
            own.pop()
        return Text("  ").join([*own, help, back])


class SegmentControl(UIControl):
    """A `Screen` as prompt_toolkit needs it: rich's lines go out, and the mouse comes in."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen

    def create_content(self, width: int, height: int) -> UIContent:
        lines = toolkit_lines(self.screen.frame(width, height), self.screen.terminal)
        return UIContent(lines.__getitem__, len(lines), show_cursor=False)

    def mouse_handler(self, mouse_event: MouseEvent) -> object:
        screen = self.screen
        x, y = mouse_event.position
        kind = mouse_event.event_type
        is_down = mouse_event.button in BUTTONS and kind != MouseEventType.MOUSE_UP
        if not is_down or screen.shows_help:
            return NotImplemented  # so that nothing is drawn again
        screen.message = ""
        screen.is_right_click = mouse_event.button == MouseButton.RIGHT
        screen.point(y - 1, x - screen.margin, kind == MouseEventType.MOUSE_MOVE)  # less the title
        return None


def key_of(event: KeyPressEvent) -> str:
    """Return the key that a screen gets for what the terminal sent."""
    key = event.key_sequence[-1].key
    name = key.value if isinstance(key, Keys) else key
    if len(event.key_sequence) > 1:  # Alt is sent as an Esc before the key
        return ALT_KEYS.get(name, name)
    return "c-c" if key == Keys.SIGINT else name


def rest_of_a_paste(screen: Screen, event: KeyPressEvent) -> str:
    """Return what came along with Enter, if that was only the first line break of a paste."""
    waiting = event.app.key_processor.input_queue
    if screen.typed is None or not waiting:
        return ""
    keys = burst(event.app.input, list(waiting))
    waiting.clear()
    rest = with_line_ends("\n" + "".join(key.data for key in keys))
    if is_a_paste(screen.typed + rest):
        return rest
    waiting.extend(keys)
    return ""


def run_full_screen(screen: Screen) -> None:
    """Show `screen` until it closes. Whatever ends it, the terminal is restored first."""
    bindings = KeyBindings()
    layout = Layout(Window(SegmentControl(screen), always_hide_cursor=True))
    depth = ColorDepth.DEPTH_8_BIT
    app = Application[None](layout, key_bindings=bindings, full_screen=True, color_depth=depth)
    app.mouse_support = app.renderer.mouse_support = to_filter(screen.takes_mouse)
    app.ttimeoutlen = app.timeoutlen = ESCAPE_SECONDS

    def fail(loop: object, context: dict[str, Any]) -> None:
        if "exception" in context and app.is_running and not app.is_done:
            app.exit(exception=context["exception"])

    @bindings.add(Keys.Any)
    @bindings.add(Keys.SIGINT)
    @bindings.add(Keys.Escape, Keys.Any)
    def on_key(event: KeyPressEvent) -> None:
        key = key_of(event)
        if key == Keys.ControlZ:
            app.suspend_to_background()
        elif key == Keys.BracketedPaste:
            screen.paste(with_line_ends(event.data))
        elif key in ENTER and (rest := rest_of_a_paste(screen, event)):
            screen.paste(rest)
        else:
            screen.press(key)
        if not screen.is_open and not app.is_done:
            app.exit()

    async def keep_time() -> None:
        then = time.monotonic()
        while True:
            await asyncio.sleep(FRAME_SECONDS)
            now = time.monotonic()
            if screen.tick(now - then):
                app.invalidate()
            then = now

    def start() -> None:
        asyncio.get_running_loop().set_exception_handler(fail)
        app.create_background_task(keep_time())

    with ended_by_signals(app):
        app.run(pre_run=start, set_exception_handler=False)
