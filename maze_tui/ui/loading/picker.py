"""The full screen of item 4: a list that typing narrows, beside the maze under the cursor."""

import os
from functools import partial

from rich.text import Text

from ...errors import printable
from ...loader.file import Source, bundled
from ...loader.interpret import Answers
from ...render import theme
from ...render.grid import Pen
from ...render.tables import GAP, Line, beside, cut_to, fitted, heading, padded, wrapped_text
from ...saver import is_same
from ..answers import parse_path, quoted
from ..prompts import is_a_whole_text, source_of
from ..screen import ENTER, Key, Screen
from ..session import Document
from ..terminal import Terminal
from .list_view import FULL_WIDTH, ListView
from .listing import (
    Entry,
    Group,
    entries_in,
    folder_above,
    narrowed,
    near_misses,
    numbered_list,
    review_entry,
    tidied,
)
from .preview import Request
from .previewer import Previewer

MESSAGE_LINES = 3
NARROWEST_PREVIEW = 30  # characters; to keep those, the list leaves out what each maze teaches
LEAP = 10  # entries, for Page Up and Page Down
INVITATION = "Type a number, a name or a path, or paste a maze"
ABOUT_THE_REVIEW = (
    "See which symbols were taken as wall, floor, entrance and exit, and change them."
)


class Picker(Screen):
    """It ends with a `choice`, or with none if the user goes back. It opens no file itself."""

    def __init__(self, terminal: Terminal, in_hand: Document | None) -> None:
        super().__init__(terminal, "Load a maze")
        self.in_hand = in_hand
        self.pen = Pen.of(self.console)
        self.previewer = Previewer()
        self.choice: Entry | Source | None = None
        self.complaint = ""  # about the last choice, until the next key
        self.typed: str = ""
        self.view = ListView()
        self.typed_folders: dict[str, list[Entry]] = {}  # those that a typed path has led through
        path = in_hand.path if in_hand else None
        is_own_file = path is not None and path not in bundled()
        self.enter(os.path.dirname(path) if path and is_own_file else "", path)

    def enter(self, folder: str, in_hand: str | None = None) -> None:
        """List a folder. The cursor goes to `in_hand`, or else to the top."""
        self.folder = tidied(folder)
        self.listed, _ = numbered_list(self.folder, in_hand)
        if self.in_hand and self.in_hand.source:
            self.listed.append(review_entry(self.in_hand.name))
        self.type("")
        if in_hand:
            self.put_cursor_on(in_hand)

    def put_cursor_on(self, path: str) -> None:
        name = os.path.basename(path)
        for at, entry in enumerate(self.entries):
            if entry.path.endswith(name) and is_same(entry.path, path):  # the first is quicker
                self.cursor = at

    def type(self, text: str) -> None:
        """Narrow the list to what fits `text`, and put the cursor on what fits best."""
        self.typed = text
        self.entries, self.cursor, self.rivals = self.listed, 0, 0
        if text.strip():
            candidates, name = self.candidates()
            self.entries, self.cursor, self.rivals = narrowed(candidates, name)

    def candidates(self) -> tuple[list[Entry], str]:
        """Return the entries among which the typed name is looked for, and that name.

        A path leads from the folder that is listed, or else from the current one.
        """
        typed = parse_path(self.typed.strip())
        start, name = os.path.split(typed)
        places = [os.path.join(self.folder, typed), typed]
        entries = self.listed
        if start:
            folders = [os.path.dirname(place) for place in places]
            entries = self.entries_along_the_path(next(filter(os.path.isdir, folders), None))
        # A file that is not listed, as it is hidden or elsewhere, is still found by its whole name.
        path = next(filter(os.path.exists, places), None)
        if path and not any(entry.name.rstrip(os.sep) == name for entry in entries):
            is_folder = os.path.isdir(path)
            group, slash = (Group.FOLDER, os.sep) if is_folder else (Group.MAZE, "")
            entries = [Entry(group, name + slash, path), *entries]
        return entries, name

    def entries_along_the_path(self, folder: str | None) -> list[Entry]:
        if folder is None:
            return []
        if folder not in self.typed_folders:
            self.typed_folders[folder] = entries_in(folder)
        return self.typed_folders[folder]

    @property
    def chosen(self) -> Entry | None:
        return self.entries[self.cursor] if self.entries else None

    @property
    def keys(self) -> list[Key]:
        """Return no letter and no `?`, as those are typed."""
        steps = {"up": -1, "c-p": -1, "down": 1, "c-n": 1, "pageup": -LEAP, "pagedown": LEAP}
        moves = {key: partial(self.move, step) for key, step in steps.items()}
        moves |= {"home": partial(self.move_to, 0), "end": partial(self.move_to, len(self.entries))}
        erase = {"c-h": self.typed[:-1], "c-u": "", "c-w": self.typed.rpartition(" ")[0]}
        return [
            Key(moves, "choose", "", "↑/↓"),
            Key({"c-i": self.complete}, "complete", ""),
            Key({key: partial(self.type, text) for key, text in erase.items()}, "", ""),
            Key(dict.fromkeys(ENTER, self.open), "open", "", "enter"),
            Key(dict.fromkeys(["escape", "c-c", "c-d"], self.close), "back", "", "esc"),
        ]

    def press(self, pressed: str) -> None:
        self.complaint = ""
        if len(pressed) == 1 and pressed.isprintable():  # any other key has a longer name
            self.type(self.typed + pressed)
        else:
            super().press(pressed)

    def paste(self, text: str) -> None:
        if is_a_whole_text(self.typed + text):
            self.choice = source_of(self.typed + text)
            self.close()
        else:
            self.type(self.typed + text.strip("\n"))

    def move(self, step: int) -> None:
        """A single step goes round the ends of the list."""
        place = self.cursor + step
        self.move_to(place % max(1, len(self.entries)) if abs(step) == 1 else place)

    def move_to(self, place: int) -> None:
        self.cursor = max(0, min(place, len(self.entries) - 1))
        self.rivals = 0

    def complete(self) -> None:
        if (entry := self.chosen) and entry.group is not Group.REVIEW:
            start = os.path.dirname(parse_path(self.typed.strip())) if self.typed.strip() else ""
            self.type(os.path.join(start, entry.name.lstrip(os.sep)))

    def open(self) -> None:
        """Take what is under the cursor. Where that may not be what was typed, say so first."""
        entry = self.chosen
        if not entry and self.typed.strip().lower() == "q":
            self.close()
        elif not entry:
            self.offer_near_misses()
        elif self.rivals:
            self.complaint = f"{self.rivals + 1} files have that name. Choose one, and press Enter."
            self.rivals = 0
        elif entry.group is Group.FOLDER:
            self.open_folder(entry.path)
        else:
            self.choice = entry
            self.close()

    def open_folder(self, folder: str) -> None:
        before = self.folder
        self.enter(folder)
        groups = [entry.group for entry in self.entries]
        self.cursor = min(groups.count(Group.BUNDLED), len(groups) - 1)
        if folder_above(before) == self.folder:
            self.put_cursor_on(os.path.abspath(before))
        self.view.top = self.cursor  # so that as much of the folder shows as there is room for

    def offer_near_misses(self) -> None:
        candidates, name = self.candidates()
        self.entries = near_misses(candidates, name)
        self.complaint = f"There is no file named {quoted(printable(self.typed.strip()))}."
        if self.entries:
            self.complaint += f" Did you mean {printable(self.entries[0].name)}? Enter opens it."

    def run(self) -> None:
        self.choice = None
        try:
            super().run()
        finally:
            self.previewer.close()

    def tick(self, seconds: float) -> bool:
        return self.previewer.tick()

    def title(self) -> Text:
        return heading(self.name, self.console.width)

    def body(self, width: int, height: int) -> list[Line]:
        list_width = FULL_WIDTH if width >= FULL_WIDTH + NARROWEST_PREVIEW else width // 2
        listing = self.view.lines(self.entries, self.cursor, self.folder_name(), list_width, height)
        preview = self.preview_lines(max(1, width - list_width - GAP), height)
        lines = beside([self.line(text) for text in listing], list_width, preview)
        return fitted(padded(lines, height), width)  # so that nothing moves as the preview changes

    def preview_lines(self, width: int, height: int) -> list[Line]:
        entry = self.chosen
        if not entry or entry.group is Group.REVIEW:
            self.previewer.want(None)
            words = wrapped_text(Text(ABOUT_THE_REVIEW if entry else ""), self.console, width)
            return [self.line(text) for text in words]
        answers = self.in_hand.answers_for(entry.path) if self.in_hand else Answers()
        self.previewer.want(Request(entry.path, answers, width, height, self.pen))
        return self.previewer.lines

    def folder_name(self) -> str:
        typed_folder = os.path.dirname(self.typed.strip().strip("'\""))
        if not self.folder and not typed_folder:
            return "This folder"
        return os.path.join(typed_folder or self.folder, "")

    def status(self, width: int) -> list[Text]:
        complaint = wrapped_text(Text(self.complaint, theme.WARNING), self.console, width)
        prompt = Text.assemble(("Maze › ", "bold"))
        typed = printable(self.typed)[len(prompt) + 1 - width :]  # its end, if it is too long
        prompt.append(typed).append("_", theme.KEY)
        if not self.typed:
            prompt.append(f"  {INVITATION}", theme.MUTED)
        return [*cut_to(MESSAGE_LINES, complaint), prompt]
