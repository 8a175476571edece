"""Menu item 6: the paths one at a time."""

from functools import partial
from itertools import islice

from rich.text import Text

from ...maze import Cell, Cells
from ...render import messages, plain
from ...render.page import MapPage, Page
from ...render.scene import path_scene
from ...ui.screen import Key, first_and_last
from ...ui.session import Session
from ...ui.viewer import MapScreen
from . import paths
from .paths import BACKTRACK_ORDER, PathCount, all_paths, big_number, path_after, path_total

MOST_CELLS = 40  # of one path, on a terminal
FIRST_FEW = 5  # paths listed where they cannot be browsed


class Browser(MapScreen):
    """A screen that steps from one path to the next. It holds only the path that is shown."""

    def __init__(self, session: Session, count: PathCount) -> None:
        self.count = count
        self.order = session.order or BACKTRACK_ORDER
        self.path = next(all_paths(session.maze, self.order))
        self.number = 1
        self.fork: Cell | None = None  # where this path leaves the one shown before
        self.session = session
        scene = path_scene(session.maze, self.path)
        super().__init__(session.terminal, session.document.name, scene)

    def own_keys(self) -> list[Key]:
        back, onward = partial(self.turn, -1), partial(self.turn, 1)
        turns = {"left": back, "p": back, "right": onward, "n": onward}
        first, last = partial(self.go_to_end, 1), partial(self.go_to_end, -1)
        return [
            Key(turns, "previous/next", "previous path, next path (also p and n)", "←/→"),
            first_and_last(first, last, "first path, last path"),
            *self.view_keys(),
        ]

    @property
    def focus(self) -> Cell | None:
        return self.fork

    def turn(self, change: int) -> None:
        """Show the next path for 1, and the one before for -1."""
        path = path_after(self.session.maze, self.path, self.order[::change])
        if path is None:
            self.message = f"This is the {'last' if change > 0 else 'first'} path."
        else:
            pairs = enumerate(zip(path.indices, self.path.indices, strict=False))
            parting = next(move for move, (new, old) in pairs if new != old)
            self.show(path, self.number + change, path[parting - 1])

    def go_to_end(self, direction: int) -> None:
        """Show the first path; or the last, which is the first in the reversed order."""
        if direction < 0 and not self.count.exact:
            self.message = "Without an exact count, the last path has no number."
        else:
            path = next(all_paths(self.session.maze, self.order[::direction]))
            self.show(path, 1 if direction > 0 else self.count.paths, None)

    def show(self, path: Cells, number: int, fork: Cell | None) -> None:
        self.path = path
        self.number = number
        self.fork = fork
        self.follows = True
        self.scene = path_scene(self.session.maze, path)

    def status(self, width: int) -> list[Text]:
        return [*super().status(width), self.place()]

    def place(self) -> Text:
        place = f"Path {big_number(self.number)} of {path_total(self.count)}"
        moves = messages.counted(len(self.path) - 1, "move")
        fork = f", branching off at {self.fork}" if self.fork else ""
        return Text.assemble((place, "bold"), f": {moves}{fork}")


def explore_paths(session: Session) -> Page | None:
    """Count the paths; then browse them, or list the first few."""
    terminal = session.terminal
    count = paths.count_with_progress(session)
    if count.paths and terminal.can_fill_screen:
        browser = Browser(session, count)
        browser.run()
        words = [Text(paths.count_in_words(count), "bold"), browser.place()]
        return MapPage("All paths", browser.scene, words)
    terminal.say(paths.count_in_words(count))
    for number, path in enumerate(islice(all_paths(session.maze, session.order), FIRST_FEW), 1):
        terminal.write([f"Path {number}, {messages.counted(len(path) - 1, 'move')}: "])
        terminal.write(plain.path_line(path, MOST_CELLS if terminal.can_ask else None))
    return None
