"""Questions, and what users type: in answer to one, or after an option."""

import os
import re
import shlex
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property
from typing import TypeVar

from ..errors import MazeError, printable
from ..loader.file import Source
from ..loader.sheet import ROLES
from ..maze import Cell
from ..render.theme import WARNING
from .keyboard import Keyboard
from .terminal import Terminal

Answer = TypeVar("Answer")

ARRAY = re.compile(r"\s*(\[\s*[\[\"']|\{\s*[{\"])")  # how a maze that is all on one line begins

LONGEST_QUOTE = 40  # characters of a wrong answer that its message repeats


class BackToMenu(Exception):  # noqa: N818 (it is no error)
    """The user gave an empty answer to a question that has no default."""


class Pasted(Exception):  # noqa: N818 (it is no error)
    """Several lines were pasted at a question that takes them in place of an answer."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.source = source_of(text)


def source_of(text: str) -> Source:
    """Return what was typed or pasted, as if it were a file."""
    return Source(None, text.encode(errors="replace"))


class Prompter:
    """Asks the user questions, a line at a time, on a terminal or through a pipe."""

    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal

    @cached_property
    def keyboard(self) -> Keyboard:
        if not self.terminal.can_fill_screen:
            return Keyboard(self.terminal)
        from .line_editor import LineEditor

        return LineEditor(self.terminal)

    def read(self, question: str, paths: bool = False, takes_paste: bool = False) -> str:
        """Return one line. Raises KeyboardInterrupt on Ctrl-C, and EOFError at the end of input."""
        prompt = self.terminal.encodable(f"{question} › ")
        while "\n" in (text := self.keyboard.read(prompt, paths)).strip():
            if takes_paste:
                raise Pasted(text)
            self.terminal.note("That paste has several lines; this question takes one.", WARNING)
        if takes_paste and ARRAY.match(text):
            raise Pasted(text)
        return text.strip()

    def ask(
        self,
        question: str,
        parse: Callable[[str], Answer],
        default: str = "",
        paths: bool = False,
        takes_paste: bool = False,
    ) -> Answer:
        """Ask until `parse` accepts the answer. An empty one takes the default, or goes back."""
        shown = f"{question} [{printable(default)}]" if default else question
        while answer := self.read(shown, paths, takes_paste) or default:
            try:
                return parse(answer)
            except MazeError as error:
                self.terminal.report(error, style=WARNING)
        raise BackToMenu

    def offer(self, items: list[tuple[str, str]], most_columns: int = 3) -> None:
        """Print the keys and the labels of some choices."""
        from ..render.tables import choices

        self.terminal.console.print(choices(items, self.terminal.console.width, most_columns))

    def pick(self, question: str, options: dict[str, str], default: str) -> str:
        """List the names and summaries of `options`, and return the name that is chosen."""
        width = max(map(len, options))
        labels = (f"{name:<{width}}  {summary}" for name, summary in options.items())
        self.offer([(str(number), label) for number, label in enumerate(labels, 1)], most_columns=1)
        return self.ask(question, lambda text: parse_choice(text, options), default)

    def confirm(self, question: str, default: str = "no") -> bool:
        return self.ask(f"{question} yes/no", parse_yes, default)


def parse_yes(text: str) -> bool:
    if text.lower() not in ("y", "yes", "n", "no"):
        raise MazeError("answer yes or no")
    return text.lower().startswith("y")


def quoted(text: str) -> str:
    return f"'{text[:LONGEST_QUOTE]}'"


def parse_pair(text: str, example: str) -> tuple[int, int]:
    if found := re.fullmatch(r"[\s(\[]*(-?\d{1,12})\s*[,;xX×*\s]\s*(-?\d{1,12})[\s)\]]*", text):
        return int(found[1]), int(found[2])
    raise MazeError(f"{quoted(text)} is not two whole numbers, such as {example}")


def parse_cell(text: str) -> Cell:
    return parse_pair(text, "3,5 for row 3 and col 5")


def parse_count(text: str) -> int:
    if re.fullmatch(r"\d{1,9}", text) and int(text) > 0:
        return int(text)
    raise MazeError(f"{quoted(text)} is not a whole number from 1 up")


def parse_size(text: str) -> tuple[int, int]:
    if text.isdecimal():  # one number is a square
        text = f"{text}x{text}"
    return parse_pair(text, "21x41 for 21 rows and 41 cols")


def parse_percentage(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (percentage := float(text.removesuffix("%").replace(",", "."))) <= 100:
            return percentage
    raise MazeError(f"{quoted(text)} is not a percentage from 0 to 100")


def parse_seed(text: str) -> int:
    if re.fullmatch(r"-?\d{1,30}", text):
        return int(text)
    raise MazeError(f"{quoted(text)} is not a whole number of up to 30 digits")


def parse_symbol(text: str) -> tuple[str, str]:
    """Return the symbol and the role of `X=ROLE`. The symbol may be `=` itself."""
    symbol, _, role = text.rpartition("=")
    if not symbol or role.lower() not in ROLES:
        raise MazeError(f"{quoted(text)} is not X=ROLE, where ROLE is one of {', '.join(ROLES)}")
    return symbol, role.lower()


def parse_choice(text: str, names: Collection[str]) -> str:
    """Return the one of `names` that `text` gives by number, in full, or by its first letters."""
    answer = text.lower()
    for number, name in enumerate(names, 1):
        if answer in (str(number), name):
            return name
    started = [name for name in names if name.startswith(answer)]
    if len(started) == 1:
        return started[0]
    raise MazeError(f"{quoted(text)} is not a choice: give a number, or one of {', '.join(names)}")


def parse_path(text: str) -> str:
    """Return the path as typed, or as a terminal pastes a dragged file: quoted or escaped."""
    if not os.path.exists(text):
        if len(text) > 2 and text[0] == text[-1] == '"':
            text = text[1:-1]
        elif os.sep == "/" and (text[0] == "'" or "\\" in text):
            with suppress(ValueError):
                [text] = shlex.split(text)
    return os.path.expanduser(text)
