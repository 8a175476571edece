"""Drawing item 4's list: headings, entries and a cursor, scrolled so that the cursor shows."""

from rich.text import Text

from ...errors import printable
from ...render.descriptions import LESSONS
from ...render.theme import ACCENT, KEY, LIT, MUTED
from .listing import Entry, Group

NAME_WIDTH = max(map(len, LESSONS)) + 1  # of a bundled maze, before what it teaches
FULL_WIDTH = len("› 10 ") + NAME_WIDTH + max(len(lesson.title) for lesson in LESSONS.values())
HEADINGS = {
    Group.BUNDLED: "Bundled mazes",
    Group.OTHER: "Other files",
    Group.REVIEW: "The maze that is open now",
}  # the other groups stand under their folder's name

Row = str | int  # a heading, or the place of an entry


class ListView:
    """It remembers only how far the list has scrolled."""

    def __init__(self) -> None:
        self.top = 0  # the first row in view

    def lines(
        self, entries: list[Entry], cursor: int, folder: str, width: int, height: int
    ) -> list[Text]:
        if not entries:
            return [Text("Nothing in the list fits that.", MUTED)]
        rows = rows_of(entries, printable(folder))
        room = height if len(rows) <= height else max(1, height - 1)  # one line counts the rest
        at = rows.index(cursor)
        furthest = min(at - 1, len(rows) - room)  # so that a heading above the cursor shows too
        self.top = max(0, at + 1 - room, min(self.top, furthest))

        lines = []
        for row in rows[self.top : self.top + room]:
            if isinstance(row, str):
                lines.append(heading_line(row, width))
            else:
                lines.append(entry_line(entries[row], row == cursor, width))
        if below := sum(isinstance(row, int) for row in rows[self.top + room :]):
            lines.append(Text(f"     ↓ {below:,} more", MUTED))
        return lines


def rows_of(entries: list[Entry], folder: str) -> list[Row]:
    rows: list[Row] = []
    last_heading = None
    for at, entry in enumerate(entries):
        heading = HEADINGS.get(entry.group, folder)
        if heading != last_heading:
            rows += ["", heading] if rows else [heading]
            last_heading = heading
        rows.append(at)
    return rows


def heading_line(words: str, width: int) -> Text:
    """A long path keeps its end, which says the most."""
    return Text(words if len(words) <= width else "…" + words[1 - width :], "bold")


def entry_line(entry: Entry, has_cursor: bool, width: int) -> Text:
    name = Text(printable(entry.name), ACCENT if entry.group is Group.FOLDER else "")
    if entry.group is Group.BUNDLED and entry.name in LESSONS and width >= FULL_WIDTH:
        name = Text.assemble(entry.name.ljust(NAME_WIDTH), (LESSONS[entry.name].title, MUTED))
    line = Text.assemble("›" if has_cursor else " ", (f"{entry.key:>3} ", KEY), name)
    line.truncate(width, overflow="ellipsis", pad=True)
    return Text(line.plain, LIT) if has_cursor else line
