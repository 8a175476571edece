"""What every full screen shares: a title, a body, status lines, and one table of keys."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from rich.segment import Segment
from rich.text import Text

from ...render.lines import Line, line_of, padded, width_of
from ...render.palette import KEY, MUTED, WARNING
from ..terminal import Terminal
from .toolkit import run_full_screen

KEY_NAMES = {" ": "space", "left": "←", "right": "→", "c-i": "tab"}
COLUMN = 96  # the least width of a screen's content, which in a wider window is centred
FRAME_LINES = 2  # the title and the footer
LEAST_BODY = 2  # lines; the status gets at most half of the others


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
    def __init__(self, terminal: Terminal, name: str) -> None:
        self.terminal, self.console, self.name = terminal, terminal.console, name
        self.is_open = True
        self.shows_help = False
        self.message = ""  # shown in place of the key hints, until the next key

    def own_keys(self) -> list[Key]:
        raise NotImplementedError

    def title(self) -> Text:
        return Text.assemble((self.name, "bold"))

    def body(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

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
        run_full_screen(self)

    def close(self) -> None:
        self.is_open = False

    def open_help(self) -> None:
        self.shows_help = True

    def press(self, pressed: str) -> None:
        self.message = ""
        if self.shows_help and pressed != "c-c":
            self.shows_help = False
            return
        for key in self.keys:
            if pressed in key.actions:
                key.actions[pressed]()
                return

    def paste(self, text: str) -> None:
        """Take pasted text, which never acts as keys."""

    def frame(self, width: int, height: int) -> list[Line]:
        """Return the whole screen."""
        column = min(width, COLUMN)
        count = 0 if self.shows_help else len(self.status(column))
        count = min(count, max(0, height - FRAME_LINES - LEAST_BODY) // 2)
        room = max(1, height - FRAME_LINES - count)
        body = self.help(room) if self.shows_help else self.body(width, room)
        column = min(width, max(column, width_of(body)))
        status = self.status(column)[-count:] if count else []  # again: the body settles the zoom
        lines = [self.line(self.title()), *body[:room], *map(self.line, status)]
        lines = [*padded(lines, height - 1), self.line(self.footer(column))]
        margin = Segment(" " * ((width - column) // 2))
        return [
            [margin, *Segment.adjust_line_length(line, column, pad=False)]
            for line in lines[:height]
        ]

    def line(self, text: Text) -> Line:
        return line_of(text, self.console)

    def help(self, height: int) -> list[Line]:
        keys = [key for key in self.keys if key.help]
        width = max(len(key.name) for key in keys)
        lines = [Text.assemble((f"  {key.name:>{width}}  ", KEY), key.help) for key in keys]
        if height > len(lines):
            lines.insert(0, Text())
        return [self.line(line) for line in lines]

    def footer(self, width: int) -> Text:
        if self.shows_help:
            return Text("Press any key to go on", MUTED)
        if self.message:
            return Text(self.message, f"bold {WARNING}")
        hints = [Text.assemble((k.name, KEY), (f" {k.hint}", MUTED)) for k in self.keys if k.hint]
        *own, help, back = hints  # the last two always stay
        while own and len(Text("  ").join([*own, help, back])) > width:
            own.pop()
        return Text("  ").join([*own, help, back])
