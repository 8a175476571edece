"""What stands above the prompt: the menu, or a question with its choices."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from .tables import (
    PANEL_WIDTH,
    Line,
    aligned,
    columns_of,
    cut_to,
    flowed,
    hanging,
    line_of,
    wrapped,
    wrapped_text,
)
from .theme import ACCENT, KEY, MUTED, WARNING

EDGES = 4  # a border and a space on each side
BORDERS = 2  # lines
MOST_IN_A_COLUMN = 10  # choices
SHORTEST_NAME = 12  # characters to which the title may cut the maze's name
LOWEST_PAGE = 12  # lines; a menu that would leave no more is drawn small
LOW_WINDOW = 16  # lines; in a lower one, each choice is cut to a line


class MenuEntry(NamedTuple):
    key: str
    label: str
    short_label: str  # for a small window


class MenuPanel(NamedTuple):
    """The maze in hand, how the solver does on it, and the items."""

    name: str
    size: str
    has_unsaved_edits: bool
    result: Text
    entries: Sequence[MenuEntry]

    def lines(self, console: Console) -> list[Line]:
        width = min(console.width, PANEL_WIDTH)
        items = columns_of([(entry.key, entry.label) for entry in self.entries], width - EDGES)
        result = wrapped_text(self.result, console, width - EDGES)
        lines = framed(console, self.title(width - 2 * EDGES), [*result, *items])
        if console.is_terminal and console.height - len(lines) <= LOWEST_PAGE:
            return self.small(console)
        return lines

    def title(self, width: int) -> Text:
        after = Text(f" ─ {self.size}")
        if self.has_unsaved_edits:
            after.append(" ─ ").append("unsaved edits", f"bold {WARNING}")
        name = Text(self.name, "bold")
        name.truncate(max(SHORTEST_NAME, width - len(after)), overflow="ellipsis")
        return Text.assemble(name, after)

    def small(self, console: Console) -> list[Line]:
        """Return the menu with no frame, and a word for each item."""
        header = self.result
        if len(header) > console.width:  # then its first sentence must do
            header = header.split(". ", include_separator=True)[0]
        if self.has_unsaved_edits:
            header = Text.assemble(("Unsaved edits. ", f"bold {WARNING}"), header)
        items = [Text.assemble((key, KEY), f" {word}") for key, _, word in self.entries]
        lines = [line_of(line, console) for line in flowed(items, console.width)]
        return wrapped(header, console, console.width) + lines


class QuestionPanel(NamedTuple):
    """A question in full, what a user needs to answer it, and how to go back."""

    title: str
    explanation: str | Text
    choices: Sequence[tuple[str, str]]
    hint: str

    def lines(self, console: Console, height: int) -> list[Line]:
        """Return at most `height` lines. The explanation is the first to be cut."""
        width = min(console.width, PANEL_WIDTH) - EDGES
        title = Text(self.title, "bold")
        opening: list[Text] = []
        if len(title) > width - 2:  # the border would cut it off, so it goes inside
            title, opening = Text(), list(title.wrap(console, width))
        room = max(1, height - BORDERS - len(opening))
        choices = cut_to(room, self.choice_lines(console, width))
        explanation = Text.assemble(self.explanation)
        explained = wrapped_text(explanation, console, width) if explanation else []
        body = [*opening, *cut_to(room - len(choices), explained), *choices]
        return framed(console, title, body, Text(self.hint, MUTED))

    def bare_lines(self, console: Console) -> list[Line]:
        """Return only the question and its choices, for a pipe."""
        lines = [Text(self.title), *self.choice_lines(console, console.width)]
        return [line_of(line, console) for line in lines]

    def choice_lines(self, console: Console, width: int) -> list[Text]:
        if len(self.choices) > MOST_IN_A_COLUMN:
            return columns_of(self.choices, width)
        if not self.choices:
            return []
        if console.is_terminal and console.height < LOW_WINDOW:
            return aligned(self.choices)
        return hanging(self.choices, console, width)


def framed(console: Console, title: Text, body: list[Text], hint: Text | None = None) -> list[Line]:
    panel = Panel(
        Text("\n", no_wrap=True, overflow="ellipsis").join(body),
        title=title or None,
        title_align="left",
        subtitle=hint,
        subtitle_align="right",
        border_style=ACCENT,
        width=min(console.width, PANEL_WIDTH),
    )
    return console.render_lines(panel, pad=False)
