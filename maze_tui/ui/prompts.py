"""Asking the user questions, a line at a time, on a terminal or through a pipe."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..errors import MazeError, printable
from ..loader.file import Source
from .answers import parse_choice, parse_yes
from .keyboard import BackToMenu as BackToMenu
from .keyboard import Keyboard, Prompt
from .terminal import Terminal

if TYPE_CHECKING:
    from rich.text import Text

    from ..render.page import Page
    from ..render.tables import Line

Answer = TypeVar("Answer")
Result = TypeVar("Result")

ARRAY = re.compile(r"\s*(\[\s*[\[\"']|\{\s*[{\"])")  # how a maze that is all on one line begins
SEVERAL_LINES = "That paste has several lines, and this question takes one."


class Question(NamedTuple):
    """A question that explains itself."""

    title: str  # the question, in a whole sentence
    label: str  # a word or two, before the cursor
    default: str = ""  # the answer that Enter alone gives. With none, Enter goes back
    explanation: "str | Callable[[str], Text]" = ""  # it may follow what has been typed so far
    choices: Sequence[tuple[str, str]] = ()  # what to type, and what that means
    page: "Page | None" = None  # to show above it
    completes_files: bool = False
    takes_paste: bool = False
    takes_q: bool = False  # as an answer, such as a new file's name. Elsewhere `q` goes back


class Pasted(Exception):  # noqa: N818 (it is no error)
    """Several lines were pasted at a question that takes them in place of an answer."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.source = source_of(text)


def source_of(text: str) -> Source:
    """Return what was typed or pasted, as if it were a file."""
    return Source(None, text.encode(errors="replace"))


def is_a_whole_text(text: str) -> bool:
    """Return whether what was pasted is a maze or an output, and not an answer."""
    return "\n" in text.strip() or bool(ARRAY.match(text))


def numbered(options: dict[str, str]) -> list[tuple[str, str]]:
    """Return names and their summaries as choices, which `parse_choice` takes by number too."""
    width = max(map(len, options))
    labels = (f"{name:<{width}}  {summary}" for name, summary in options.items())
    return [(str(number), label) for number, label in enumerate(labels, 1)]


class Prompter:
    """Asks until it has an answer.

    Going back raises BackToMenu, Ctrl-C KeyboardInterrupt, and the end of the input EOFError.
    """

    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal

    @cached_property
    def keyboard(self) -> Keyboard:
        if not self.terminal.can_fill_screen:
            return Keyboard(self.terminal)
        from .line_editor import LineEditor

        return LineEditor(self.terminal)

    def ask(
        self,
        question: Question,
        parse: Callable[[str], Answer],
        complaint: MazeError | None = None,
    ) -> Answer:
        """Ask until `parse` accepts the answer. Each time that it does not, its error is shown."""
        prompt = self.prompt_for(question)
        self.keyboard.open(prompt)
        while True:
            text = self.keyboard.read(prompt, complaint).strip("\n")
            if question.takes_paste and is_a_whole_text(text):
                raise Pasted(text)
            answer = text.strip() or question.default
            if not answer or (answer.lower() == "q" and not question.takes_q):
                raise BackToMenu
            try:
                if "\n" in answer:
                    raise MazeError(SEVERAL_LINES)
                value = parse(answer)
            except MazeError as error:
                complaint = error
            else:
                self.keyboard.keep(prompt, answer)
                return value

    def ask_and_do(
        self,
        question: Question,
        parse: Callable[[str], Answer],
        act: Callable[[Answer], Result],
        complaint: MazeError | None = None,
    ) -> Result:
        """Ask, and act on the answer. If that fails, a person is asked again.

        A pipe is not, as its next answer was written for the menu.
        """
        while True:
            answer = self.ask(question, parse, complaint)
            try:
                return act(answer)
            except MazeError as error:
                if not self.terminal.can_ask:
                    raise
                complaint = error

    def pick(self, question: Question, options: dict[str, str]) -> str:
        """List the names and summaries of `options`, and return the name that is chosen."""
        question = question._replace(choices=numbered(options))
        return self.ask(question, lambda text: parse_choice(text, options))

    def confirm(
        self, title: str, yes: str, no: str, default: str = "no", explanation: str = ""
    ) -> bool:
        """Ask a question of yes or no. `yes` and `no` say what each answer does."""
        question = Question(title, "Yes or no", default, explanation, [("y", yes), ("n", no)])
        return self.ask(question, parse_yes)

    def prompt_for(self, question: Question) -> Prompt:
        from ..render.panels import QuestionPanel

        console = self.terminal.console

        def panel(typed: str) -> "list[Line]":
            explanation = question.explanation
            words = explanation(typed.strip()) if callable(explanation) else explanation
            drawn = QuestionPanel(question.title, words, question.choices, self.hint(question))
            if not self.terminal.can_ask:
                return drawn.bare_lines(console)
            height = console.height // 2 if question.page else console.height - 1
            return drawn.lines(console, height)

        default = f" [{printable(question.default)}]" if question.default else ""
        words = f"{question.label}{default} › "
        return Prompt(words, panel, question.page, question.completes_files)

    def hint(self, question: Question) -> str:
        """Return how to go back. Only the line editor sees Esc."""
        key = "Esc" if self.terminal.can_fill_screen else "Ctrl-C"
        return f"{key} goes back" if question.takes_q else f"{key} or q goes back"
