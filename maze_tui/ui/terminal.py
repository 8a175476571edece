"""Where output goes, and what that place can do. rich is imported only when it is needed."""

import codecs
import errno
import io
import os
import shutil
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, TextIO, cast

from ..errors import MazeError, printable
from ..progress import Progress, no_progress
from ..render.messages import excerpt

if TYPE_CHECKING:
    from rich.console import Console

    from ..render.tables import Line

IS_WINDOWS = os.name == "nt"
PATIENCE = 0.3  # seconds of work before its progress is shown
LINES_FOR_THE_SHELL = 3  # the verdict and the next prompt
ASCII_FORMS = str.maketrans("×→←↑↓›│─━…·", "x><^v>|-=~-")  # of the app's own symbols


def ascii_stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(ASCII_FORMS)
    return text.encode("ascii", "replace").decode(), error.end


codecs.register_error("maze-tui", ascii_stand_in)


@contextmanager
def until_the_pipe_closes(stream: TextIO) -> Iterator[None]:
    """Return a block that ends early if the reader of `stream` leaves. That is no failure."""
    try:
        try:
            yield
        except SystemExit as exit:
            if exit.code == 0:  # as after `--help`
                stream.flush()
            raise
        stream.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or the next flush fails too
        # Windows reports a closed pipe as an invalid argument.
        is_invalid = IS_WINDOWS and error.errno == errno.EINVAL
        if not isinstance(error, BrokenPipeError) and not is_invalid:
            raise


class AsciiStream(io.TextIOBase):
    """A stream for `--ascii`: the app's symbols change, and the letters of a user's names stay."""

    encoding = "ascii"  # so that rich keeps its boxes and bars to ASCII

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        return self.stream.write(text.translate(ASCII_FORMS))

    def flush(self) -> None:
        self.stream.flush()

    def isatty(self) -> bool:
        return self.stream.isatty()

    def close(self) -> None:
        """Leave the stream open: it is not ours."""


class Terminal:
    """The standard streams, and what can be done with them: colour, questions, a full screen."""

    def __init__(self, *, plain: bool, menu: bool, ascii_only: bool = False) -> None:
        for stream in sys.stdin, sys.stdout, sys.stderr:
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace" if stream is sys.stdin else "maze-tui")
        self.ascii_only = ascii_only
        self.has_menu = menu
        self.wants_plain = plain
        self.is_dumb = os.environ.get("TERM") in ("dumb", "unknown")
        self.can_ask = menu and sys.stdin.isatty() and sys.stdout.isatty()
        self.last_report = ""  # for a full screen to repeat, as it hides what was printed
        self.lines_below_page = LINES_FOR_THE_SHELL  # the menu puts its own height here

    @property
    def can_fill_screen(self) -> bool:
        return self.can_ask and not self.is_dumb

    @property
    def plain(self) -> bool:
        """Whether to print bare text: that was asked for, or a program is reading."""
        has_a_viewer = self.can_ask if self.has_menu else sys.stdout.isatty()
        return self.wants_plain or not has_a_viewer

    @property
    def shows_pages(self) -> bool:
        """Whether each result is a page above the menu, which has room for remarks."""
        return self.has_menu and not self.plain

    def take_keyboard(self) -> None:
        """Read keys from the terminal itself, now that a pipe on standard input is used up."""
        if sys.stdout.isatty():
            # By its own name, as macOS cannot poll /dev/tty.
            with suppress(OSError), open("CONIN$" if IS_WINDOWS else os.ttyname(1)) as keyboard:
                os.dup2(keyboard.fileno(), 0)
                sys.stdin = open(0, errors="replace", closefd=False)  # noqa: SIM115
                self.can_ask = True

    @cached_property
    def console(self) -> "Console":
        return self.console_on(stderr=False)

    def stream(self, stderr: bool = False) -> TextIO:
        stream = sys.stderr if stderr else sys.stdout
        return cast(TextIO, AsciiStream(stream)) if self.ascii_only else stream

    def console_on(self, stderr: bool) -> "Console":
        from .console import new_console

        return new_console(self.stream(stderr), self.plain)

    def encodable(self, text: str) -> str:
        """Return `text` as standard output would write it; prompt_toolkit bypasses that."""
        if text.isascii():
            return text
        if self.ascii_only:
            text = text.translate(ASCII_FORMS)
        return text.encode(sys.stdout.encoding, "maze-tui").decode(sys.stdout.encoding)

    def write(self, chunks: Iterable[str]) -> None:
        self.stream().writelines(chunks)
        sys.stdout.flush()

    def print_lines(self, lines: "list[Line]") -> None:
        from rich.segment import SegmentLines

        self.console.print(SegmentLines(lines, new_lines=True))

    def say(self, line: str, style: str = "") -> None:
        """Print a line of the result."""
        if self.plain:
            self.write([line, "\n"])
        else:
            self.console.print(line, style=style)

    def note(self, line: str, style: str = "") -> None:
        """Print a remark or an error, which is no part of the result."""
        if self.can_ask and sys.stderr.isatty():
            self.console_on(stderr=True).print(line, style=style)
        else:
            with until_the_pipe_closes(sys.stderr):
                print(line, file=self.stream(stderr=True))

    def report(self, error: MazeError, name: str = "", style: str = "") -> None:
        """Print an error about the file `name`, and the line at fault.

        It gets no capital letter, since it may start with a file's name.
        """
        self.last_report = f"{printable(name)}: {error}" if name else str(error)
        self.note(self.last_report, style)
        if error.place:
            for line in excerpt(error.place, shutil.get_terminal_size().columns):
                self.note(line)

    @contextmanager
    def working(self, task: str) -> Iterator[Progress]:
        """Return a block in which long work shows its progress, where someone can see it."""
        if self.is_dumb or not sys.stderr.isatty():
            yield no_progress
            return
        finished = threading.Event()
        share = 0.0

        def advance(done: float) -> None:
            nonlocal share
            share = done

        def paint() -> None:
            if not finished.wait(PATIENCE):
                from .console import progress_line

                progress_line(self.console_on(stderr=True), task, lambda: share, finished)

        painter = threading.Thread(target=paint, daemon=True)
        painter.start()
        try:
            yield advance
        finally:
            finished.set()
            painter.join()
