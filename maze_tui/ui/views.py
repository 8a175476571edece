"""The views that the menu and `--show` share, such as the map, the path and the simulation.

A view asks the session for the maze or its solution, and makes one choice:

- If the output goes to a file or a pipe, or `--plain` was given, it prints bare text.
- Otherwise it returns a `Page`, which the menu shows. Where the terminal can fill the screen, a
  full screen may come first, such as the player.

What needs rich or prompt_toolkit is imported as it is used, so that plain text comes at once.
"""

from typing import TYPE_CHECKING

from ..loader.forms.saved import digits
from ..maze import Grid
from ..render import messages, plain
from ..render.descriptions import lesson_of
from ..render.scene import Scene, bare_scene
from ..render.viewport import Viewport
from ..solver.solve import SOLVERS, Solution, solve
from .session import Session
from .terminal import Terminal

if TYPE_CHECKING:
    from ..render.page import MapPage, Page

SPARE_LINES = 2  # for a heading or a legend, and for the prompt
MOST_COORDINATES = 1000  # that are printed at the menu with `--plain`; more get the pager
LOWEST_OVERVIEW = 8  # lines
LINES_FOR_A_VERDICT = 12  # and for the menu below it


def show_map(session: Session) -> "Page | None":
    """Item 1. A maze that is too large for its page first opens on a screen that pans and zooms."""
    terminal, maze = session.terminal, session.maze
    if wants_digits(terminal, maze):
        terminal.write([digits(maze).decode()])
        return None
    page = map_page(session)
    if terminal.can_fill_screen and page.viewport(terminal.console, *room(terminal)).zoom > 0:
        from .viewer import MapScreen

        MapScreen(terminal, session.document.name, page.scene).run()
    return page


def show_path(session: Session) -> "Page | None":
    """Item 2. A path that is too long for its page first opens in the pager."""
    terminal, solution = session.terminal, session.solution
    if wants_coordinates(terminal, solution):
        terminal.write(plain.path_text(solution.path))
        if solution.directions:
            terminal.write([f"Directions: {solution.directions}\n"])
        print_conclusions(session)
        return None

    from ..render.moves import AllMovesPage, PathPage
    from ..render.pages import solved_page

    heading = "Path coordinates"
    if not solution.path or not session.outcome.has_path:
        return solved_page(heading, session.outcome)
    page = PathPage(heading, solution)
    if page.columns(*room(terminal)):
        return page
    if not terminal.can_fill_screen:
        return AllMovesPage(heading, solution)
    from .pager import Pager

    Pager(session).run()
    return page


def show_simulation(session: Session) -> "Page | None":
    """Item 3. The player shows the search step by step, and the page how it ended."""
    terminal = session.terminal
    if wants_digits(terminal, session.maze):
        terminal.write(plain.simulation_text(session.maze, session.solution.path))
        print_conclusions(session)
        return None

    from ..render.pages import solved_page

    if terminal.can_fill_screen:
        from .player import play

        if not play(session):
            return map_page(session)
    return solved_page("Path simulation", session.outcome)


def show_new_maze(session: Session) -> "Page | None":
    """Show a maze that has just been loaded, made or edited. As digits, only if it is small."""
    if not session.terminal.plain:
        return map_page(session)
    return show_map(session) if fits(session.terminal, session.maze) else None


def show_steps(session: Session) -> None:
    """Print each step of the search, such as a push or a pop, as a row of a table."""
    session.terminal.write(plain.steps_text(session.solution))
    session.terminal.note(messages.verdict(session.outcome))


def show_comparison(session: Session) -> "Page | None":
    """Run every solver on the maze, and show their results as a table."""
    from ..render.pages import ComparisonPage
    from ..render.tables import comparison

    in_use = session.solution
    solutions = []
    with session.terminal.working("Solving") as progress:
        for name in SOLVERS:
            is_in_use = name == session.solver
            solutions.append(in_use if is_in_use else solve(session.maze, name, session.order))
            progress(len(solutions) / len(SOLVERS))
    if not session.terminal.plain:
        return ComparisonPage(f"The solvers on {session.document.name}", solutions, session.solver)
    console = session.terminal.console
    console.print(comparison(solutions, session.solver, console.width))
    return None


def map_page(session: Session) -> "MapPage":
    from ..render import pages

    document, scene = session.document, session.bare_scene
    if document.has_unsaved_edits:  # what was said of the maze may no longer hold
        return pages.map_page(scene, document.name, None, [])
    return pages.map_page(scene, document.name, lesson_of(document.path), document.remarks)


def room(terminal: Terminal) -> tuple[int, int]:
    """Return the width and the height that a page has below its heading."""
    width, height = terminal.console.size
    return width, height - terminal.lines_below_page - 1


def wants_digits(terminal: Terminal, grid: Grid) -> bool:
    """Return whether to print a map as bare text. At the menu, that must not flood the screen."""
    return terminal.plain and (not terminal.can_ask or fits(terminal, grid))


def wants_coordinates(terminal: Terminal, solution: Solution) -> bool:
    """Return the same for a path."""
    if not terminal.plain or not terminal.can_fill_screen:
        return terminal.plain
    return len(solution.path) <= MOST_COORDINATES


def fits(terminal: Terminal, grid: Grid) -> bool:
    """Return whether the whole grid can be printed without zooming out."""
    width, height = terminal.console.size
    return Viewport(grid, width, height - SPARE_LINES).whole_zoom == 0


def print_conclusions(session: Session) -> None:
    """Print what follows a path or its picture as bare text: the verdict, and remarks on it."""
    terminal, outcome = session.terminal, session.outcome
    if not terminal.has_menu:  # whose header, just below, gives the verdict
        terminal.say(messages.verdict(outcome))
    for line in messages.remarks(outcome):
        terminal.say(line)


def print_scene(terminal: Terminal, scene: Scene) -> None:
    """Print a map and its legend as part of a longer report, zoomed out if it must be."""
    from ..render.grid import GridView, Pen, legend

    console = terminal.console
    viewport = Viewport(scene.grid, console.width, console.height - SPARE_LINES)
    viewport.zoom = viewport.whole_zoom
    if viewport.zoom > 1 and terminal.can_ask:  # only an overview, so let the rest fit below it
        viewport.resize(console.width, max(LOWEST_OVERVIEW, console.height - LINES_FOR_A_VERDICT))
    console.print(GridView(scene, viewport))
    console.print(legend([scene], viewport.zoom, Pen.of(console), console.width))


def print_grid(terminal: Terminal, grid: Grid) -> None:
    if wants_digits(terminal, grid):
        terminal.write([digits(grid).decode()])
    else:
        print_scene(terminal, bare_scene(grid))
