"""The menu loop: show the menu, read a choice, run its action, and start again.

An action is a function that takes the `Session`, which holds the maze and the solver in use. The
actions of items 1 to 3 are in `ui/views.py`. A feature adds its item in `features/table.py`.
"""

import gc
import sys
from contextlib import suppress
from functools import partial

from rich.text import Text

from .errors import FAILURE, MazeError
from .features.table import ITEMS, KINDS, Item, item_for_paste
from .render import messages
from .render.tables import PANEL_WIDTH, menu_panel, verdict_text
from .render.theme import BAD, MUTED, WARNING
from .signals import uninterrupted
from .ui import views
from .ui.dialogs import choose_maze, choose_solver, choose_what_to_save
from .ui.prompts import BackToMenu, Pasted
from .ui.rescue import rescue
from .ui.session import Session

SHORTEST_NAME = 12  # characters to which the title may cut the maze's name
BESIDE_THE_NAME = 50  # characters for the size, "unsaved edits" and the corners


class Menu:
    """The numbered items, and the loop that serves them until the user leaves."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.terminal = session.terminal
        self.prompter = session.prompter
        self.is_open = True
        originals = [  # the menu of the classic stack program, which comes first
            Item(1, "Show map", views.show_map),
            Item(2, "Show path coordinates", views.show_path),
            Item(3, "Show path simulation", views.show_simulation),
            Item(0, "Exit", self.close, discards=True),
        ]
        others = [
            Item(4, "Load a maze", choose_maze, discards=True),
            Item(5, "Choose or race solvers", choose_solver),
            Item(9, "Save", partial(choose_what_to_save, kinds=KINDS)),
            *ITEMS,
        ]
        others.sort(key=lambda item: item.number)
        self.items = {str(item.number): item for item in originals + others}  # by what is typed
        self.last = others[-1].number

    def run(self) -> bool:
        """Serve the user. Return False if there was no maze to start with, and none was picked."""
        if self.session.has_maze:
            views.show_if_it_fits(self.session)
        with suppress(BackToMenu, EOFError):
            while self.terminal.can_ask and not self.session.has_maze:
                choose_maze(self.session)
        if not self.session.has_maze:
            return False
        try:
            while self.is_open:
                with suppress(KeyboardInterrupt):  # a second Ctrl-C must not cost any edits
                    self.serve_one_choice()
        finally:
            if self.is_open:  # the user did not choose to leave
                rescue(self.session.document)
        return True

    def serve_one_choice(self) -> None:
        """Go round the loop once. Whatever stops an action, the user is back at the menu."""
        try:
            self.show()
            item = self.choose()
            if not item.discards or self.may_discard():
                item.action(self.session)
        except (BackToMenu, EOFError):
            pass
        except KeyboardInterrupt:
            self.terminal.note("Cancelled.", MUTED)
        except MazeError as error:
            self.terminal.report(error, style=BAD)
        except MemoryError:
            self.terminal.note("There is not enough free memory for that.", BAD)
        if self.is_open:
            with uninterrupted():  # a signal that acted inside a `__del__` would be lost
                gc.collect()  # a closed screen is a cycle of references, and can hold a huge log

    def show(self) -> None:
        """Print the panel: the maze's name and ends, how the solver does on it, and the items."""
        session, console = self.session, self.terminal.console
        try:
            result = verdict_text(session.outcome)
        except (KeyboardInterrupt, MemoryError):
            result = Text(f"{session.solver}: stopped before it had an answer", WARNING)
        name = Text(session.document.name, "bold")
        room = min(console.width, PANEL_WIDTH) - BESIDE_THE_NAME
        name.truncate(max(SHORTEST_NAME, room), overflow="ellipsis")
        title = Text.assemble(name, f" ─ {session.maze.size}")
        if session.document.has_unsaved_edits:
            title.append(" ─ ").append("unsaved edits", f"bold {WARNING}")
        header = [Text(messages.ends_of(session.maze)), result]
        labels = [(key, item.label) for key, item in self.items.items()]
        console.print(menu_panel(title, header, labels, console.width))

    def choose(self) -> Item:
        """Ask until the answer is an item. Ctrl-C, or the end of the input, means Exit."""
        question = f"Choose 0-{self.last}"
        hint = f"a number from 0 to {self.last}"
        try:
            while (answer := self.prompter.read(question, takes_paste=True)) not in self.items:
                if answer.lower() in ("q", "quit", "exit"):
                    return self.items["0"]
                if answer:
                    self.terminal.note(f"Please answer with {hint}.", WARNING)
        except KeyboardInterrupt:
            answer = "0"
        except EOFError:
            if self.terminal.can_ask and not sys.stdin.isatty():  # it has closed, under `nohup`
                raise SystemExit(FAILURE) from None
            answer = "0"
        except Pasted as paste:
            return item_for_paste(paste)
        return self.items[answer]

    def may_discard(self) -> bool:
        """Return whether the maze may be put aside. With unsaved edits, the user decides."""
        if not self.session.document.has_unsaved_edits:
            return True
        return self.prompter.confirm("There are unsaved edits (9 saves them). Discard them?")

    def close(self, session: Session) -> None:
        """The action of Exit. It takes a session only because every action does."""
        self.is_open = False
