"""The menu loop: show a page and the menu, read a choice, run its action, and start again.

An action is a function that takes the `Session`, which holds the maze and the solver in use, and
returns the next page. The actions of items 1 to 3 are in `ui/views.py`. A feature adds its item in
`features/table.py`.
"""

import gc
import sys
from contextlib import suppress
from functools import cache, partial

from rich.text import Text

from .errors import FAILURE, MazeError
from .features.table import ITEMS, KINDS, Item, item_for_paste
from .render.page import Page
from .render.pages import HelpPage, first_page
from .render.panels import MenuEntry, MenuPanel
from .render.tables import verdict_text
from .render.theme import BAD, MUTED, WARNING
from .signals import uninterrupted
from .ui import views
from .ui.dialogs import choose_solver, choose_what_to_save, settle_unsaved_edits
from .ui.keyboard import Prompt
from .ui.prompts import BackToMenu, Pasted, is_a_whole_text
from .ui.rescue import rescue
from .ui.session import Session

EXIT, HELP = "0", "?"
OTHER_WORDS = {"q": EXIT, "quit": EXIT, "exit": EXIT, "help": HELP, "h": HELP}


def choose_maze(session: Session) -> Page | None:
    from .ui.loading import choosing  # only now, so that the menu starts quickly

    return choosing.choose_maze(session)


class Menu:
    """The numbered items, and the loop that serves them until the user leaves."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.terminal = session.terminal
        self.keyboard = session.prompter.keyboard
        self.is_open = True
        self.page: Page | None = None  # to show above the menu
        self.was_cancelled = False  # the last action, by Ctrl-C
        # fmt: off
        originals = [  # the menu of the classic stack program, which comes first
            Item("1", "Show map", "map", views.show_map,
                 "See the maze as large as it fits, with its entrance and its exit."),
            Item("2", "Show path coordinates", "coordinates", views.show_path,
                 "List the row and col of each move of the path, beside the map."),
            Item("3", "Show path simulation", "simulation", views.show_simulation,
                 "Watch the search step by step, or take its next step yourself."),
            Item(EXIT, "Exit", "exit", self.close,
                 "Leave the app.", discards=True),
        ]
        others = [
            Item("4", "Load a maze", "load", choose_maze,
                 "Open a bundled maze, or a text file or picture of your own.", discards=True),
            Item("5", "Choose or race solvers", "solvers", choose_solver,
                 "Compare nine searches, read what each is, and choose or race them."),
            Item("9", "Save", "save", partial(choose_what_to_save, kinds=KINDS),
                 "Save the maze, its path, a picture or a worksheet."),
            *ITEMS,
        ]
        # fmt: on
        others.sort(key=lambda item: int(item.key))
        self.last = others[-1].key
        help_item = Item(HELP, "Help", "help", self.show_help, "Show this page.")
        self.items = {item.key: item for item in [*originals, *others, help_item]}

    def run(self) -> bool:
        """Serve the user. Return False if there was no maze to start with, and none was picked."""
        session = self.session
        if session.has_maze and self.terminal.shows_pages:
            self.page = first_page(session.bare_scene, session.document.remarks)
        elif session.has_maze:
            views.show_new_maze(session)
        with suppress(BackToMenu, EOFError):
            while self.terminal.can_ask and not session.has_maze:
                self.page = choose_maze(session)
        if not session.has_maze:
            return False
        try:
            while self.is_open:
                with suppress(KeyboardInterrupt):  # a second Ctrl-C must not cost any edits
                    self.serve_one_choice()
        finally:
            if self.is_open:  # the user did not choose to leave
                rescue(session.document)
        return True

    def serve_one_choice(self) -> None:
        """Go round the loop once. Whatever stops an action, the user is back at the menu."""
        try:
            item = self.choose()
            if item.discards:
                settle_unsaved_edits(self.session)
            self.page = item.action(self.session)
        except (BackToMenu, EOFError):
            pass
        except KeyboardInterrupt:
            self.was_cancelled = True
            self.terminal.note("Cancelled.", MUTED)
        except MazeError as error:
            self.terminal.report(error, style=BAD)
        except MemoryError:
            self.terminal.note("There is not enough free memory for that.", BAD)
        if self.is_open:
            with uninterrupted():  # a signal that acted inside a `__del__` would be lost
                gc.collect()  # a closed screen is a cycle of references, and can hold a huge log
                gc.freeze()  # so that the next collection looks only at what is new

    def panel(self) -> MenuPanel:
        """Return the menu: the maze's name, how the solver does on it, and the items."""
        session, document = self.session, self.session.document
        try:
            result = verdict_text(session.outcome)
        except (KeyboardInterrupt, MemoryError):
            result = Text("The search was stopped before it had an answer.", WARNING)
        entries = [MenuEntry(item.key, item.label, item.word) for item in self.items.values()]
        size = session.maze.size
        return MenuPanel(document.name, size, document.has_unsaved_edits, result, entries)

    def choose(self) -> Item:
        """Show the page and the menu, and ask until the answer is an item."""
        panel, console = self.panel(), self.terminal.console
        lines_at = cache(lambda size: panel.lines(console))  # it changes only with the window
        prompt = Prompt(f"Choose 0-{self.last} › ", lambda _: lines_at(console.size), self.page)
        self.page = None
        self.keyboard.open(prompt)
        complaint = None
        while (answer := self.read(prompt, complaint)) not in self.items:
            if is_a_whole_text(answer):
                return item_for_paste(Pasted(answer))
            advice = f"Type a number from 0 to {self.last} and press Enter, or {HELP} for help."
            complaint = MazeError(advice) if answer else None
        self.terminal.lines_below_page = console.height - prompt.room_for_page(self.terminal)
        return self.items[answer]

    def read(self, prompt: Prompt, complaint: MazeError | None) -> str:
        """Return what the user types. Ctrl-C, or the end of the input, means Exit."""
        was_cancelled, self.was_cancelled = self.was_cancelled, False
        try:
            text = self.keyboard.read(prompt, complaint)
        except BackToMenu:
            return ""
        except KeyboardInterrupt:
            # One more Ctrl-C than it took to get back here is no wish to leave.
            if was_cancelled and self.terminal.can_ask:
                return self.read(prompt, MazeError(f"This is the menu. {EXIT} leaves the app."))
            return EXIT
        except EOFError:
            if self.terminal.can_ask and not sys.stdin.isatty():  # it has closed, under `nohup`
                raise SystemExit(FAILURE) from None
            return EXIT
        answer = text if is_a_whole_text(text) else text.strip().lower()
        return OTHER_WORDS.get(answer, answer)

    def show_help(self, session: Session) -> Page:
        items = sorted(self.items.values(), key=lambda item: item.key in (EXIT, HELP))
        return HelpPage("Help", [(item.key, item.help) for item in items])

    def close(self, session: Session) -> None:
        """The action of Exit. It takes a session only because every action does."""
        self.is_open = False
