"""Questions. On a terminal they have line editing and completion; on a pipe they read a line."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from ..errors import MazeError, printable
from ..render.palette import WARNING
from ..render.reports import choices
from .parsing import parse_choice
from .terminal import Terminal

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession

Answer = TypeVar("Answer")


class BackToMenu(Exception):  # noqa: N818 (it is no error)
    """The user gave an empty answer to a question that has no default."""


class Prompter:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal

    @cached_property
    def line_editor(self) -> "PromptSession[str]":
        from prompt_toolkit import PromptSession

        return PromptSession(complete_while_typing=False, enable_suspend=True)

    def read(self, question: str, paths: bool = False) -> str:
        """Return one line. Raises KeyboardInterrupt on Ctrl-C, and EOFError at the end of input."""
        prompt = self.terminal.encodable(f"{question} › ")
        if self.terminal.can_fill_screen:
            from prompt_toolkit.completion import PathCompleter

            self.line_editor.completer = PathCompleter(expanduser=True) if paths else None
            return self.line_editor.prompt(
                [("" if self.terminal.plain else "bold", prompt)]
            ).strip()
        self.terminal.write([prompt])
        try:
            answer = input().strip().removeprefix("\ufeff")
        except (EOFError, KeyboardInterrupt):
            self.terminal.write(["\n"])
            raise
        if not self.terminal.can_ask:  # nothing echoed it
            self.terminal.write([printable(answer), "\n"])
        return answer

    def ask(
        self, question: str, parse: Callable[[str], Answer], default: str = "", paths: bool = False
    ) -> Answer:
        """Ask until `parse` accepts the answer. An empty one takes the default, or goes back."""
        shown = f"{question} [{printable(default)}]" if default else question
        while answer := self.read(shown, paths) or default:
            try:
                return parse(answer)
            except MazeError as error:
                self.terminal.report(error, style=WARNING)
        raise BackToMenu

    def pick(self, question: str, options: dict[str, str], default: str) -> str:
        """List the names and summaries of `options`, and return the name that is chosen."""
        console, width = self.terminal.console, max(map(len, options))
        items = [
            (str(number), f"{name:<{width}}  {summary}")
            for number, (name, summary) in enumerate(options.items(), 1)
        ]
        console.print(choices(items, console.width, most_columns=1))
        return self.ask(question, lambda text: parse_choice(text, options), default)

    def confirm(self, question: str) -> bool:
        """Return whether the answer is yes. No is the default."""
        return self.ask(f"{question} yes/no", parse_yes, default="no")


def parse_yes(text: str) -> bool:
    if text.lower() not in ("y", "yes", "n", "no"):
        raise MazeError("answer yes or no")
    return text.lower().startswith("y")
