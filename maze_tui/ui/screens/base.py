"""What every full screen shares: a title, a body, status lines, and one table of keys."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from rich.segment import Segment
from rich.text import Text

from ...render.palette import KEY, MUTED, WARNING
from ..terminal import Terminal
from .toolkit import Line, run_full_screen

KEY_NAMES = {" ": "space", "left": "←", "right": "→"}


class Key(NamedTuple):
    """Keys that belong together, each with its action."""

    actions: Mapping[str, Callable[[], object]]
    hint: str  # for the bottom line; empty to leave it to the help
    help: str
    label: str = ""

    @property
    def name(self) -> str:
        return self.label or "/".join(KEY_NAMES.get(key, key) for key in self.actions)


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

    @cached_property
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

    def frame(self, width: int, height: int) -> list[Line]:
        """Return the whole screen."""
        count = 0 if self.shows_help else min(len(self.status(width)), max(0, (height - 4) // 2))
        room = max(1, height - count - 2)
        body = self.help(room) if self.shows_help else self.body(width, room)
        status = self.status(width)[-count:] if count else []  # again: the body settles the zoom
        lines = [self.line(self.title()), *body[:room], *map(self.line, status)]
        lines += [*[[]] * (height - len(lines) - 1), self.line(self.footer(width))]
        return [Segment.adjust_line_length(line, width, pad=False) for line in lines[:height]]

    def line(self, text: Text) -> Line:
        return list(
            Segment.apply_style(text.render(self.console), self.console.get_style(text.style))
        )

    def help(self, height: int) -> list[Line]:
        width = max(len(key.name) for key in self.keys)
        lines = [Text.assemble((f"  {key.name:>{width}}  ", KEY), key.help) for key in self.keys]
        return [*[[]] * (height > len(lines)), *map(self.line, lines)]

    def footer(self, width: int) -> Text:
        if self.shows_help:
            return Text("Press any key to go on", MUTED)
        if self.message:
            return Text(self.message, f"bold {WARNING}")
        hints = [Text.assemble((k.name, KEY), (f" {k.hint}", MUTED)) for k in self.keys if k.hint]
        while len(hints) > 2 and sum(len(hint) + 2 for hint in hints) - 2 > width:
            del hints[-3]  # help and back always stay
        return Text("  ").join(hints)
