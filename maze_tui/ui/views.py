"""The views that the menu and `--show` share, such as the map, the path and the simulation.

A view asks the session for the maze or its solution, and shows that as well as the terminal allows:

- `terminal.plain`: the output goes to a file or a pipe, or `--plain` was given. Print bare text.
- `terminal.can_ask`: a person is at the menu. Cut a long list short, so that it does not flood.
- `terminal.can_fill_screen`: the terminal can also show a full screen, such as the player.

What needs rich or prompt_toolkit is imported as it is used, so that plain text comes at once.
"""

from ..loader.forms.saved import digits
from ..maze import Cells, Grid
from ..render import messages, plain
from ..render.scene import Scene, bare_scene, outcome_scene
from ..render.theme import STATUS_STYLES
from ..render.viewport import Viewport
from ..solver.solve import SOLVERS, solve
from .prompts import Prompter
from .session import Session
from .terminal import Terminal

MOST_CELLS = 40  # of one list, on a terminal
MOST_DIRECTIONS = 200
MENU_HEIGHT = 12  # with the prompt, a legend and a verdict
LOWEST_OVERVIEW = 8  # lines
SPARE_LINES = 2  # for a heading or a legend, and for the prompt


def whole_view(terminal: Terminal, grid: Grid) -> Viewport:
    """Return a viewport that is zoomed out just enough to print all of `grid`."""
    width, height = terminal.console.size
    viewport = Viewport(grid, width, height - SPARE_LINES)
    viewport.zoom = viewport.whole_zoom
    return viewport


def fits(terminal: Terminal, grid: Grid) -> bool:
    """Return whether the whole grid can be printed without zooming out."""
    return whole_view(terminal, grid).zoom == 0


def print_scene(terminal: Terminal, scene: Scene) -> None:
    """Print the whole scene and its legend, zoomed out if it must be."""
    from ..render.grid import GridView, Pen, legend

    console = terminal.console
    viewport = whole_view(terminal, scene.grid)
    if viewport.zoom > 1 and terminal.can_ask:  # only an overview, so let the menu fit below it
        viewport.resize(console.width, max(LOWEST_OVERVIEW, console.height - MENU_HEIGHT))
    console.print(GridView(scene, viewport))
    console.print(legend([scene], viewport.zoom, Pen.of(console), console.width))
    if viewport.zoom > 1 and not terminal.can_ask:
        zoom = messages.zoom_name(viewport.zoom)
        terminal.note(f"Zoomed out to {zoom}. The menu zooms in, and --plain prints every square.")


def is_plain(terminal: Terminal, grid: Grid) -> bool:
    """Return whether to print digits. On a menu's terminal, they must not flood it."""
    return terminal.plain and (not terminal.can_ask or fits(terminal, grid))


def print_grid(terminal: Terminal, grid: Grid) -> None:
    if is_plain(terminal, grid):
        terminal.write([digits(grid).decode()])
    else:
        print_scene(terminal, bare_scene(grid))


def print_conclusions(session: Session) -> None:
    """Print what follows a path or its picture: the verdict, and any remarks on it."""
    terminal, outcome = session.terminal, session.outcome
    if not terminal.has_menu:  # whose header, just below, gives the verdict
        terminal.say(messages.verdict(outcome), STATUS_STYLES[outcome.solution.status])
    for line in messages.remarks(outcome, None if terminal.plain else MOST_CELLS):
        terminal.say(line)


def show_map(session: Session) -> None:
    """Print the maze. One that is too large first opens on a screen that pans and zooms."""
    if session.terminal.can_fill_screen and not fits(session.terminal, session.maze):
        from .viewer import MapScreen

        MapScreen(session.terminal, session.document.name, bare_scene(session.maze)).run()
    print_grid(session.terminal, session.maze)


def show_path(session: Session) -> None:
    """Print the path as coordinates, and then as a letter for each move."""
    terminal, outcome = session.terminal, session.outcome
    path = outcome.solution.path
    if not outcome.has_path and not terminal.plain:
        print_scene(terminal, outcome_scene(outcome))
    if terminal.plain and not terminal.can_fill_screen:
        terminal.write(plain.path_text(path))
    elif path:
        print_columns(session, path)
    print_directions(terminal, outcome.solution.directions)
    print_conclusions(session)


def print_directions(terminal: Terminal, directions: str) -> None:
    if terminal.can_ask and len(directions) > MOST_DIRECTIONS:
        more = len(directions) - MOST_DIRECTIONS
        directions = f"{directions[:MOST_DIRECTIONS]}… and {more:,} more"
    if directions:
        terminal.write([f"Directions: {directions}\n"])


def print_columns(session: Session, path: Cells) -> None:
    """Print a path on a terminal, or page through one that is too long for it."""
    from ..render.tables import PathColumns

    terminal = session.terminal
    width, height = terminal.console.size
    if terminal.can_fill_screen and PathColumns(path, width).height + SPARE_LINES > height:
        from .viewer import Pager

        Pager(session).run()
    elif terminal.plain:
        terminal.write(plain.path_text(path))
    else:
        terminal.console.print(PathColumns(path, width))


def show_simulation(session: Session) -> None:
    """Play the search step by step, if there is a screen to fill. Then print the solved map."""
    terminal = session.terminal
    if is_plain(terminal, session.maze):
        terminal.write(plain.simulation_text(session.maze, session.solution.path))
    else:
        if terminal.can_fill_screen:
            from .player import play

            play(session)
        print_scene(terminal, outcome_scene(session.outcome))
    print_conclusions(session)


def show_steps(session: Session) -> None:
    """Print each step of the search, such as a push or a pop, as a row of a table."""
    session.terminal.write(plain.steps_text(session.solution))
    session.terminal.note(messages.verdict(session.outcome))


def show_comparison(session: Session) -> None:
    """Run every solver on the maze, and print their results as a table."""
    from ..render.tables import comparison

    in_use = session.solution
    solutions = []
    with session.terminal.working("Solving") as progress:
        for name in SOLVERS:
            is_in_use = name == session.solver
            solutions.append(in_use if is_in_use else solve(session.maze, name, session.order))
            progress(len(solutions) / len(SOLVERS))
    console = session.terminal.console
    console.print(comparison(solutions, session.solver, console.width))


def is_confirmed(terminal: Terminal, maze: Grid) -> bool:
    """Show a maze that was read with a doubt, and return whether the user takes it."""
    print_grid(terminal, maze)
    try:
        return Prompter(terminal).confirm("Take this reading?", default="yes")
    except EOFError:
        return False


def show_if_it_fits(session: Session) -> None:
    if fits(session.terminal, session.maze):
        print_grid(session.terminal, session.maze)
