"""The menu loop."""

import gc
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from rich.text import Text

from ..errors import MazeError
from ..render import phrases
from ..render.palette import BAD, MUTED, WARNING
from ..render.reports import PANEL_WIDTH, menu_panel, verdict_text
from . import views
from .dialogs.generate import generate_maze
from .dialogs.load import choose_maze, load_paste, show_if_it_fits
from .dialogs.save import save
from .dialogs.solver import choose_solver
from .prompts import BackToMenu, Pasted, Prompter
from .rescue import rescue, signals_as_exits
from .session import Session

SHORTEST_NAME = 12  # characters to which the title may cut the maze's name
BESIDE_THE_NAME = 50  # characters for the size, "unsaved edits" and the corners


class Item(NamedTuple):
    label: str
    action: Callable[[], object]
    discards: bool = False  # whether it puts the maze in hand aside


class Menu:
    def __init__(self, session: Session) -> None:
        self.session, self.terminal = session, session.terminal
        self.prompter = prompter = Prompter(session.terminal)
        self.is_open = True
        self.items = {  # the original program's four come first
            "1": Item("Show map", lambda: views.show_map(session)),
            "2": Item("Show path coordinates", lambda: views.show_path(session)),
            "3": Item("Show path simulation", lambda: views.show_simulation(session)),
            "0": Item("Exit", self.close, discards=True),
            "4": Item("Load a maze", lambda: choose_maze(session, prompter), discards=True),
            "5": Item("Choose or race solvers", lambda: choose_solver(session, prompter)),
            "6": Item("Show all paths", lambda: views.explore_paths(session)),
            "7": Item("Edit maze", self.edit),
            "8": Item("Generate maze", lambda: generate_maze(session, prompter), discards=True),
            "9": Item("Save", lambda: save(session, prompter)),
            "10": Item("Check a path", self.check),
        }

    def run(self) -> bool:
        """Serve the user; return False if there is no maze, and the user picks none."""
        with signals_as_exits():
            if self.session.has_maze:
                show_if_it_fits(self.session)
            while not self.session.has_maze:
                if not self.terminal.can_ask or not self.pick_first_maze():
                    return False
            try:
                while self.is_open:
                    with suppress(KeyboardInterrupt):  # a second Ctrl-C must not cost any edits
                        self.serve_one_choice()
            finally:
                if self.is_open:  # the user did not choose to leave
                    rescue(self.session.document)
        return True

    def pick_first_maze(self) -> bool:
        """Offer the list of files; return False if the user wants none of them."""
        try:
            choose_maze(self.session, self.prompter)
        except (BackToMenu, EOFError):
            return False
        return True

    def serve_one_choice(self) -> None:
        try:
            self.show()
            item = self.choose()
            if not item.discards or self.may_discard():
                item.action()
        except (BackToMenu, EOFError):
            pass
        except KeyboardInterrupt:
            self.terminal.note("Cancelled.", MUTED)
        except MazeError as error:
            self.terminal.report(error, style=BAD)
        except MemoryError:
            self.terminal.note("There is not enough free memory for that.", BAD)
        if self.is_open:
            gc.collect()  # a closed screen is a cycle of references, and can hold a huge log

    def show(self) -> None:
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
        header = [Text(phrases.ends_of(session.maze)), result]
        labels = [(key, item.label) for key, item in self.items.items()]
        console.print(menu_panel(title, header, labels, console.width))

    def choose(self) -> Item:
        try:
            while (answer := self.prompter.read("Choose 0-10", takes_paste=True)) not in self.items:
                if answer:
                    self.terminal.note("Please answer with a number from 0 to 10.", WARNING)
        except (KeyboardInterrupt, EOFError):
            answer = "0"
        except Pasted as paste:
            return self.item_for(paste)
        return self.items[answer]

    def item_for(self, paste: Pasted) -> Item:
        from ..files.paths.runs import holds_only_a_path
        from .dialogs.check import show_check

        session, source = self.session, paste.source
        if holds_only_a_path(paste.text):
            return Item("Check the paste", lambda: show_check(session, self.prompter, [source]))
        return Item("Load the paste", lambda: load_paste(session, source), discards=True)

    def may_discard(self) -> bool:
        if not self.session.document.has_unsaved_edits:
            return True
        return self.prompter.confirm("There are unsaved edits (9 saves them). Discard them?")

    def check(self) -> None:
        from .dialogs.check import check_path

        check_path(self.session, self.prompter)

    def edit(self) -> None:
        if not self.terminal.can_fill_screen:
            raise MazeError("the editor needs a terminal that can show a full screen")
        from .screens.editor import Editor

        Editor(self.session).run()
        show_if_it_fits(self.session)

    def close(self) -> None:
        self.is_open = False
