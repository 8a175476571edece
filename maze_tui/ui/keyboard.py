"""Reading a line from a pipe or a plain terminal, and telling a paste from typing."""

import io
import json
import os
import re
import select
import sys
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ..errors import MazeError, printable
from ..render.theme import WARNING
from .terminal import Terminal

if TYPE_CHECKING:
    from ..render.page import Page
    from ..render.tables import Line

QUIET = 0.05  # seconds; lines that follow each other faster than this were not typed
ANSWER = re.compile(r"\d{0,2}|\d+x\d+|.*\w\.[a-z]{2,4}")  # a choice, a size or a file


class BackToMenu(Exception):  # noqa: N818 (it is no error)
    """The user has gone back from a question, without an answer."""


class Prompt(NamedTuple):
    """All that is on the screen while a line is read: from the top, a page, a panel and words."""

    words: str
    panel: Callable[[str], "list[Line]"]  # for what has been typed so far
    page: "Page | None" = None
    completes_files: bool = False

    def room_for_page(self, terminal: Terminal) -> int:
        return terminal.console.height - len(self.panel("")) - 1


def is_a_paste(text: str) -> bool:
    """Return whether lines that came in one burst are a paste, and not answers typed ahead."""
    return sum(not is_an_answer(line.strip()) for line in text.split("\n")) > 1


def is_an_answer(line: str) -> bool:
    is_varied = 2 * len(set(line)) > len(line)  # unlike a maze's row, such as XXoXX
    is_a_word = line.replace("-", "").isalpha() and is_varied
    return is_a_word or bool(ANSWER.fullmatch(line))


def heed_byte_order_mark() -> None:
    """Read standard input in the encoding that its mark names, as PowerShell may send one."""
    if isinstance(sys.stdin, io.TextIOWrapper) and isinstance(sys.stdin.buffer, io.BufferedReader):
        encoding = json.detect_encoding(sys.stdin.buffer.peek())
        if encoding != "utf-8":  # which is also its answer where there is no mark
            sys.stdin.reconfigure(encoding=encoding, errors="replace")


class Keyboard:
    """Reads answers with `input`, where there is no full terminal to edit a line on."""

    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.typed_ahead: deque[str] = deque()
        self.may_have_mark = not sys.stdin.isatty()

    def open(self, prompt: Prompt) -> None:
        """Show what comes before the first answer."""
        if prompt.page:
            room = prompt.room_for_page(self.terminal)
            self.terminal.console.print(prompt.page, height=max(1, room))
        self.terminal.print_lines(prompt.panel(""))

    def keep(self, prompt: Prompt, answer: str) -> None:
        """Leave an answer that was taken on the screen. Here it has never left."""

    def read(self, prompt: Prompt, complaint: MazeError | None) -> str:
        """Return a line, or all the lines of a paste. A `complaint` is about the last answer."""
        if complaint:
            self.terminal.report(complaint, style=WARNING)
        self.terminal.write([prompt.words])
        if self.typed_ahead:
            return self.typed_ahead.popleft()
        line = self.next_line()
        if not self.terminal.can_ask:  # nothing echoed it
            self.terminal.write([printable(line.strip()), "\n"])
            return line
        burst = []
        while os.name != "nt" and select.select([sys.stdin], [], [], QUIET)[0]:
            burst.append(self.next_line())
        if not is_a_paste("\n".join([line, *burst])):
            self.typed_ahead += burst
            return line
        self.terminal.write(["\nPress Enter to end the paste. "])  # its last line may be held back
        return "\n".join([line, *burst, self.next_line()])

    def next_line(self) -> str:
        try:
            if self.may_have_mark:  # only now, since to look for one waits for input
                self.may_have_mark = False
                heed_byte_order_mark()
            return input()
        except (EOFError, KeyboardInterrupt):
            self.terminal.write(["\n"])
            raise
