"""What the menu's pages say. Item 2's is in `moves.py`, and the layout in `page.py`."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console
from rich.text import Text

from ..solver.solve import Outcome, Solution
from . import messages
from .descriptions import Lesson, description_of
from .messages import Remark
from .page import MapPage, Page
from .scene import Scene, outcome_scene
from .tables import PANEL_WIDTH, Line, comparison, flowed, hanging, line_of, wrapped
from .theme import KEY, MUTED

MOST_WALLS = 6  # that are named, of those to remove
WHAT_THE_COUNTS_MEAN = (
    "A cell is visited when the search reaches it, and expanded when it is taken to look at its "
    "neighbours. A backtrack is a pop at a dead end."
)
HOW_TO_GO_BACK = (
    "Esc goes back from every question and every full screen. Ctrl-C stops long work. "
    "Earlier pages stay above: scroll up to see them."
)


def first_page(scene: Scene, remarks: Sequence[Remark]) -> MapPage:
    """Return the page on which the app opens."""
    purpose = Text("See how a search finds its way through a maze.", "bold")
    first_steps = Text.assemble(
        "Type ",
        ("3", KEY),
        " and press Enter to watch a search, or ",
        ("4", KEY),
        " to choose another maze.",
    )
    return MapPage("maze-tui", scene, [purpose, first_steps, *styled(remarks)])


def map_page(scene: Scene, name: str, lesson: Lesson | None, remarks: Sequence[Remark]) -> MapPage:
    words = [Text.assemble((name, "bold"), f" has {scene.grid.size}.")]
    if lesson:
        words.append(lesson_text(lesson))
    words += styled(remarks)
    words.append(Text("Cells are (row, col), from (0, 0) at the top left.", MUTED))
    return MapPage("Map", scene, words)


def lesson_text(lesson: Lesson) -> Text:
    return Text(f"{lesson.title}. {lesson.detail}")


def styled(remarks: Sequence[Remark]) -> list[Text]:
    return [Text(remark.sentence, remark.style) for remark in remarks]


def solver_text(solver: str) -> Text:
    name, _, about = description_of(solver)
    return Text.assemble((messages.capitalised(name), "bold"), "\n", about)


def solver_page(scene: Scene, solver: str) -> MapPage:
    """Return the page for a solver that has just been chosen. It does not give the path away."""
    next_step = Text.assemble("Type ", ("3", KEY), " and press Enter to watch it.")
    return MapPage("Solver", scene, [solver_text(solver), next_step])


def solved_page(heading: str, outcome: Outcome) -> MapPage:
    """Return the map with all that the solver tried, beside what it did and what it is."""
    solution = outcome.solution
    words = [Text(remark) for remark in messages.remarks(outcome, MOST_WALLS)]
    if outcome.has_path:
        words = [solver_text(solution.solver), Text(messages.effort(solution)), *words]
    return MapPage(heading, outcome_scene(outcome), words)


@dataclass
class ComparisonPage(Page):
    """Every solver's result on one maze. A low window has room only for their keys."""

    solutions: list[Solution]
    chosen: str

    def view(self, console: Console, width: int, height: int) -> list[Line]:
        if height > len(self.solutions):
            table = comparison(self.solutions, self.chosen, width, with_names=True)
            lines = console.render_lines(table, pad=False)
            counts = wrapped(Text(WHAT_THE_COUNTS_MEAN, MUTED), console, min(width, PANEL_WIDTH))
            return lines + counts if len(lines + counts) <= height else lines
        numbered = enumerate(self.solutions, 1)
        keys = [Text.assemble((str(number), KEY), f" {it.solver}") for number, it in numbered]
        return [line_of(line, console) for line in flowed(keys, width)]


@dataclass
class HelpPage(Page):
    """A line for each item. In a window that is too low for them all, it scrolls."""

    items: Sequence[tuple[str, str]]  # what to type, and what that does

    def view(self, console: Console, width: int, height: int) -> list[Line]:
        lines = [line_of(line, console) for line in hanging(self.items, console, width)]
        return [*lines, [], *wrapped(Text(HOW_TO_GO_BACK), console, min(width, PANEL_WIDTH))]
